import type { Substitution } from "../../platforms/loading";
import { tagsAt } from "../../questions/host";
import { applyEdits, type Edit, type Span } from "../../questions/span";
import type { Node, Scalar } from "../../questions/syntax";
import type { WrittenSet } from "../../questions/written";
import { insertAt } from "../../write/layout";
import { yamlScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import { WORDING } from "../guard";
import { type Finding, perFile, type Rule, type RuleContext } from "../rule";
import { agentsThat, quote } from "../wording";
import { fileKind, type Loader, severityFor } from "./file-kind";
import { EVERY_FORM } from "./judges";

export const substitutedText: Rule = {
  name: "substituted-text",
  severity: "warning",
  forms: EVERY_FORM,
  summary: "The agent replaces or runs part of a question before the model reads it.",
  explanation:
    "In a SKILL.md or a command, Copilot CLI puts an argument or nothing in place of `$5`, so `$5 plan` can reach " +
    "the model as ` plan`. Claude Code replaces it only when that argument is given, so for it alone `$10` and up " +
    "are not reported. Both take `\\$5` for an escape. OpenCode has none, and makes `\\` of that in a skill that is " +
    "started as `/name`. Claude Code also runs `` !`cmd` `` after a space, and OpenCode anywhere: what only OpenCode " +
    "runs is an info until `platforms` names it. Gemini CLI reads ` @name` in GEMINI.md as " +
    "a file to import, and in a TOML command it replaces `{{args}}`, runs `!{…}` and reads `@{…}`. All of this " +
    "happens inside a block too. `$ARGUMENTS` is taken as meant, and so is the number of an argument that " +
    "`arguments` or `argument-hint` names.",
  fix:
    "Writes `$ 5` where OpenCode would load the file, and else `\\$5`, in single quotes where YAML needs them; puts a " +
    "space after the `!`; puts `@name` in backticks.",
  example: { text: queryExample({ labels: ["Free", "$5 plan"] }), file: { path: "skills/plans/SKILL.md" } },
  check(set, context) {
    const { hazards, tagReaders } = hazardsIn(context);
    const tags = tagReaders.length > 0 ? tagFindings(set, context, tagReaders) : [];
    const isSuspect = hazards.length > 0 && /\$\d|!`|@/.test(context.document.text.slice(set.span.start, set.span.end));
    return isSuspect ? [...tags, ...hazardFindings(set, context, hazards)] : tags;
  },
};

function* hazardFindings(set: WrittenSet, { document }: RuleContext, hazards: readonly Hazard[]): Iterable<Finding> {
  const { text } = document;
  for (const node of textNodesOf(set)) {
    for (const hazard of hazards) {
      if (hazard.skipsCode && set.fence) continue;
      const found = hazard.find(text, node.span);
      const [first] = found;
      if (!first) continue;
      const fixes = () => {
        const edits = hazard.escape(found, text, set, node);
        return edits.length > 0 ? [{ title: hazard.title, edits, changes: WORDING }] : [];
      };
      const message = hazard.message(quote(text.slice(first.start, first.end)));
      yield { span: first, message, severity: hazard.severity, fixes };
    }
  }
}

/** A text that stands in no question yet, spelled so that it reaches the model of the target agents as it is meant. */
export function unsubstituted(text: string, context: RuleContext): string {
  const escape = (before: string, hazard: Hazard) =>
    applyEdits(before, hazard.escape(hazard.find(before, { start: 0, end: before.length }, true), before));
  const { hazards, takesArguments } = hazardsIn(context);
  // The space stands for what will come before it. An agent that replaces nothing would pass an escape on.
  return hazards.reduce(escape, ` ${takesArguments ? text : withoutEscapes(text)}`).slice(1);
}

export function withoutEscapes(text: string): string {
  return text.replace(/(?<!\\)\\(?=\$\d)/g, "");
}

/** One kind of substitution, as the target agents make it in this file. */
interface Hazard {
  readonly title: string;
  readonly skipsCode?: boolean;
  readonly severity?: Finding["severity"];
  /** With `evenUnlikely`, also what is not worth a warning. */
  find(text: string, within: Span, evenUnlikely?: boolean): Span[];
  message(quoted: string): string;
  escape(found: readonly Span[], text: string, set?: WrittenSet, node?: Scalar): Edit[];
}

const hazardsIn = perFile((context: RuleContext) => {
  const { role, loaders, frontMatter } = fileKind(context);
  const who = (test: (substitution: Substitution) => boolean) =>
    loaders.filter(({ loading }) =>
      loading.substitutions.some((each) => each.in.some((name) => name === role) && test(each)),
    );
  const replacing = who((each) => each.syntax === "argument");
  const always = who((each) => each.syntax === "argument" && each.always);
  const noEscape = who((each) => each.syntax === "argument" && each.noEscape === true);
  const running = who((each) => each.syntax === "shell");
  const anywhere = who((each) => each.syntax === "shell" && !each.needsSpace);
  const importing = who((each) => each.syntax === "import");
  const count = (key: string, item: RegExp) => frontMatter?.fields.get(key)?.value.match(item)?.length ?? 0;
  const named = Math.max(count("argument-hint", /\[[^[\]]*\]|<[^<>]*>|\S+/g), count("arguments", /\w[\w-]*/g));
  const hazards = [
    ...(replacing.length > 0 ? [argument(replacing, always, named, noEscape.length > 0 ? SPACE : BACKSLASH)] : []),
    ...(noEscape.length > 0 ? [escapedArgument(noEscape)] : []),
    ...(running.length > 0 ? [shell(running, SHELL_AFTER_SPACE)] : []),
    ...(anywhere.length > 0 ? [{ ...shell(anywhere, SHELL_ELSEWHERE), severity: severityFor(anywhere, context) }] : []),
    ...(importing.length > 0 ? [fileImport(importing)] : []),
  ];
  return { hazards, takesArguments: replacing.length > 0, tagReaders: who((each) => each.syntax === "tag") };
});

/** An agent that replaces only the number of an argument that was given is never given this many. */
const MOST_ARGUMENTS = 10;

/** One backslash is the escape, and two are none. The last group tells a price. */
const ARGUMENT = /(?<!\\)(?:\\\\)?\$(\d+)(?=([.,]\d+|[kKM]\b|\/\w| (?:per|a) (?:day|month|year|seat|user)\b)?)/g;

/** What to write in place of a dollar sign and its backslashes, so that no agent takes it for an argument. */
interface Remedy {
  readonly title: string;
  readonly advice: string;
  readonly dollar: string;
}

const BACKSLASH: Remedy = {
  title: "Escape the dollar sign",
  advice: 'Put one backslash before the "$".',
  dollar: "\\$",
};
const SPACE: Remedy = { title: 'Put a space after the "$"', advice: 'Put a space after the "$".', dollar: "$ " };

function remedied({ dollar }: Remedy, text: string, found: readonly Span[]): Edit[] {
  return found.map(({ start }) => ({ start, end: text.indexOf("$", start) + 1, text: dollar }));
}

function argument(agents: readonly Loader[], always: readonly Loader[], named: number, remedy: Remedy): Hazard {
  const find = (text: string, within: Span, evenUnlikely = false) =>
    matchesIn(text, within, ARGUMENT, ([, number, price]) => {
      const isMeant = !price && named > 0 && Number(number) <= named;
      return !isMeant && (evenUnlikely || always.length > 0 || Number(number) < MOST_ARGUMENTS);
    });
  return {
    title: remedy.title,
    find,
    message: (quoted) =>
      always.length > 0
        ? `${agentsThat(always, "replace")} ${quoted} with one of the skill's arguments, or with nothing, before the model reads it. ${remedy.advice}`
        : `${agentsThat(agents, "replace")} ${quoted} before the model reads it, when the skill is given that many arguments. ${remedy.advice}`,
    escape(found, text, set, node) {
      if (remedy === SPACE || !set?.block || node?.style !== "double") return remedied(remedy, text, found);
      // In double quotes YAML knows no `\$`, and a doubled backslash would not be the agent's escape.
      const inValue = find(node.text, { start: 0, end: node.text.length });
      const quoted = yamlScalar(applyEdits(node.text, remedied(remedy, node.text, inValue)), "single");
      return quoted.startsWith("'") ? [{ ...node.span, text: quoted }] : [];
    },
  };
}

function escapedArgument(agents: readonly Loader[]): Hazard {
  return {
    title: 'Put a space after the "$" in place of the backslash',
    find: (text, within) => matchesIn(text, within, /(?<!\\)\\\$\d+/g, () => true),
    message: (quoted) =>
      `${agentsThat(agents, "know")} no escape for "$", so of ${quoted} only the backslash reaches the model. Leave that out, and put a space after the "$".`,
    escape: (found, text) => remedied(SPACE, text, found),
  };
}

/** The last branch of each pattern passes over a code span. */
const isNoCode = ([found]: RegExpMatchArray) => !found.startsWith("`");

/** Any that is not after a space, and even one that ends a code span, as in "`print!` or `write!`". */
const SHELL_ELSEWHERE = /(?<=\S)!`[^`\r\n]+`/g;
const SHELL_AFTER_SPACE = /(?<!\S)!`[^`\r\n]+`|`[^`\r\n]*`/g;

function shell(agents: readonly Loader[], pattern: RegExp): Hazard {
  return {
    title: 'Put a space after the "!"',
    find: (text, within) => matchesIn(text, within, pattern, isNoCode),
    message: (quoted) =>
      `${agentsThat(agents, "run")} ${quoted} as a shell command on loading this file, and the model reads its output instead. Put a space after the "!".`,
    escape: (found) => found.map(({ start }) => insertAt(start + 1, " ")),
  };
}

function fileImport(agents: readonly Loader[]): Hazard {
  return {
    title: "Put it in backticks",
    skipsCode: true,
    find: (text, within) => matchesIn(text, within, /(?<=\s)@[A-Za-z./](?:[^\s"'`]*[\w/])?|`[^`\r\n]*`/g, isNoCode),
    message: (quoted) =>
      `${agentsThat(agents, "take")} ${quoted} for a file to import, and the model reads that instead. Put it in backticks.`,
    escape: (found, _, __, node) =>
      node?.style === "template" ? [] : found.flatMap(({ start, end }) => [insertAt(start, "`"), insertAt(end, "`")]),
  };
}

/** These have no escape, so there is no fix. */
function tagFindings(set: WrittenSet, { document }: RuleContext, agents: readonly Loader[]): Finding[] {
  const { text, host } = document;
  return tagsAt(host, set.span).map(({ start, end }) => {
    const tag = text.slice(start, end);
    const put = tag.startsWith("!")
      ? "a shell command's output"
      : tag.startsWith("@")
        ? "a file's text"
        : "the command's arguments, or nothing,";
    const message = `${agentsThat(agents, "put")} ${put} in place of ${quote(tag)} before the model reads it. Reword it, or silence this if it is meant.`;
    return { span: { start, end }, message };
  });
}

/** A pattern may look at the character before the span. */
function matchesIn(text: string, { start, end }: Span, pattern: RegExp, counts: (match: RegExpMatchArray) => boolean) {
  const from = Math.max(0, start - 1);
  const search = new RegExp(pattern);
  search.lastIndex = start - from;
  const matches = [...text.slice(from, end).matchAll(search)].filter(counts);
  return matches.map(({ index, 0: found }) => ({ start: from + index, end: from + index + found.length }));
}

function textNodesOf(set: WrittenSet): Scalar[] {
  const named = set.questions.flatMap(({ textNode, headerNode, options }) => [
    textNode,
    headerNode,
    ...options.flatMap(({ labelNode, descriptionNode }) => [labelNode, descriptionNode]),
  ]);
  const nodes = set.form === "list" || set.form === "menu" ? named : leavesIn(set.node);
  // An alias stands for a text that is written, and reported, once.
  const scalars = nodes.filter((node) => node?.kind === "scalar");
  return [...new Map(scalars.map((node) => [node.span.start, node])).values()];
}

function leavesIn(node: Node | undefined): (Node | undefined)[] {
  if (node?.kind === "list") return node.items.flatMap(leavesIn);
  return node?.kind === "mapping" ? node.entries.flatMap(({ value }) => leavesIn(value)) : [node];
}
