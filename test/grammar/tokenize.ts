// The real TextMate engine, with the real Markdown, HTML and YAML grammars around ours.
import { readFileSync } from "node:fs";
import path from "node:path";
import * as oniguruma from "vscode-oniguruma";
import { INITIAL, Registry } from "vscode-textmate";

const root = path.join(__dirname, "../..");
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));
const ours = ["skill-questions", "mentions"].map((name) =>
  readJson(path.join(root, `syntaxes/${name}.tmLanguage.json`)),
);

export const MARKDOWN = "text.html.markdown";
export const PROMPT = "text.html.markdown.prompt";

/** VS Code's grammar for skill and prompt files is Markdown under another name. */
const prompt = { scopeName: PROMPT, patterns: [{ include: MARKDOWN }] };

const hosts = ["markdown", "html", "html-derivative", "yaml"].map((name) =>
  readJson(path.join(root, `node_modules/tm-grammars/grammars/${name}.json`)),
);

const onigLib = oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"))).then(() => ({
  createOnigScanner: (patterns) => new oniguruma.OnigScanner(patterns),
  createOnigString: (text) => new oniguruma.OnigString(text),
}));

/** Gives a function from a text to its tokens, each with its line, text and scopes. */
export async function tokenizer(scope, { injected }) {
  const grammars = [...ours, prompt, ...hosts];
  const registry = new Registry({
    onigLib,
    loadGrammar: async (name) => grammars.find((grammar) => grammar.scopeName === name),
    getInjections: (name) => (injected && name === scope ? ours.map(({ scopeName }) => scopeName) : []),
  });
  const grammar = await registry.loadGrammar(scope);
  return (text) => {
    let state = INITIAL;
    return text.split("\n").flatMap((content, line) => {
      const { tokens, ruleStack } = grammar.tokenizeLine(content, state);
      state = ruleStack;
      return tokens.map(({ startIndex, endIndex, scopes }) => ({
        line,
        text: content.slice(startIndex, endIndex),
        scopes: scopes.join(" "),
      }));
    });
  };
}
