import type { PlatformId } from "../../questions/model";
import { applyEdits, type Edit, type Span } from "../../questions/span";
import type { Node, Scalar } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { yamlScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import type { Finding, Rule, RuleContext } from "../rule";
import { quote } from "../wording";
import { fileKind } from "./file-kind";
import { EVERY_FORM } from "./judges";
import { perFile } from "./per-file";

export const substitutedText: Rule = {
  name: "substituted-text",
  severity: "warning",
  forms: EVERY_FORM,
  summary: "The agent replaces or runs part of a question before the model reads it.",
  explanation:
    "In a SKILL.md or a command, Copilot CLI puts an argument or nothing in place of `$5`, so `$5 plan` can reach " +
    "the model as ` plan`. Claude Code replaces it only when that argument is given, so for it alone `$10` and up " +
    "are not reported. Claude Code also runs `` !`cmd` ``. In GEMINI.md, Gemini CLI reads ` @name` as a file to " +
    "import. All of this happens inside a block too. `$ARGUMENTS` is taken as meant, and so is the number of an " +
    "argument that `argument-hint` names.",
  fix: "Writes `\\$5`, in single quotes where YAML needs them; puts a space after the `!`; puts `@name` in backticks.",
  example: { text: queryExample({ labels: ["Free", "$5 plan"] }), file: { path: "skills/plans/SKILL.md" } },
  check(set, context) {
    const { document } = context;
    const kinds = substitutionsIn(context);
    if (kinds.length === 0 || !/\$\d|!`|@/.test(document.text.slice(set.span.start, set.span.end))) return [];
    const findings: Finding[] = [];
    for (const node of scalarsOf(set)) {
      const source = document.text.slice(node.span.start, node.span.end);
      for (const kind of kinds) {
        // Gemini CLI leaves code alone.
        if (kind.skipsCode && set.fence) continue;
        const found = kind
          .find(source)
          .map(({ start, end }) => ({ start: node.span.start + start, end: node.span.start + end }));
        const [first] = found;
        if (!first) continue;
        const fixes = () => {
          const edits = kind.escape(found, document, set, node);
          return edits.length > 0 ? [{ title: kind.title, edits }] : [];
        };
        findings.push({
          span: first,
          message: kind.message(quote(document.text.slice(first.start, first.end))),
          fixes,
        });
      }
    }
    return findings;
  },
};

interface Substitution {
  readonly title: string;
  readonly skipsCode?: boolean;
  find(source: string): Span[];
  message(quoted: string): string;
  escape(found: readonly Span[], document: QuestionDocument, set: WrittenSet, node: Scalar): Edit[];
}

const substitutionsIn = perFile((context: RuleContext): Substitution[] => {
  const { takesArguments, hintedArguments, isGeminiMemory } = fileKind(context);
  const isTarget = (id: PlatformId) => context.targets.includes(id);
  const isReplaced = takesArguments && (isTarget("claude-code") || isTarget("copilot-cli"));
  return [
    ...(isReplaced ? [argument(isTarget("copilot-cli"), hintedArguments)] : []),
    ...(takesArguments && isTarget("claude-code") ? [COMMAND] : []),
    ...(isGeminiMemory && isTarget("gemini-cli") ? [IMPORT] : []),
  ];
});

/** Claude Code replaces only the number of an argument that was given, and no skill is given this many. */
const MOST_ARGUMENTS = 10;

function argument(always: boolean, hinted: number): Substitution {
  const find = (source: string) =>
    [...source.matchAll(/(?<!\\)\$(\d+)([.,]\d+|[kKM]\b|\/\w| (?:per|a) (?:day|month|year|seat|user)\b)?/g)]
      .filter(([, number, price]) => price || hinted === 0 || Number(number) > hinted)
      .filter(([, number]) => always || Number(number) < MOST_ARGUMENTS)
      .map(({ index, 1: number = "" }) => ({ start: index, end: index + 1 + number.length }));
  const backslashes = (found: readonly Span[]) => found.map(({ start }) => insert(start, "\\"));
  return {
    title: "Escape the dollar sign",
    find,
    message: (quoted) =>
      always
        ? `Copilot CLI replaces ${quoted} with one of the skill's arguments, or with nothing, before the model reads it. Put a backslash before the "$".`
        : `Claude Code replaces ${quoted} before the model reads it, when the skill is given that many arguments. Put a backslash before the "$".`,
    escape(found, _, set, node) {
      if (!set.block || node.style !== "double") return backslashes(found);
      // In double quotes YAML knows no `\$`, and a doubled backslash would not be the agent's escape.
      const escaped = applyEdits(node.text, backslashes(find(node.text)));
      const text = yamlScalar(escaped, "single");
      return text.startsWith("'") ? [{ ...node.span, text }] : [];
    },
  };
}

const COMMAND: Substitution = {
  title: 'Put a space after the "!"',
  find: (source) => spansOf(source, /(?<![\p{L}\p{N}$\\])!`[^`\r\n]+`|`[^`\r\n]*`/gu),
  message: (quoted) =>
    `Claude Code runs ${quoted} as a shell command when it loads this file, and the model reads its output instead. Put a space after the "!".`,
  escape: (found) => found.map(({ start }) => insert(start + 1, " ")),
};

const IMPORT: Substitution = {
  title: "Put it in backticks",
  skipsCode: true,
  find: (source) => spansOf(source, /(?<=\s)@[A-Za-z./](?:[^\s"'`]*[\w/])?|`[^`\r\n]*`/g),
  message: (quoted) =>
    `Gemini CLI takes ${quoted} for a file to import, and replaces it before the model reads it. Put it in backticks.`,
  escape: (found, _, __, node) =>
    node.style === "template" ? [] : found.flatMap(({ start, end }) => [insert(start, "`"), insert(end, "`")]),
};

/** The matches of a pattern whose last branch passes over code spans. */
function spansOf(source: string, pattern: RegExp): Span[] {
  const matches = [...source.matchAll(pattern)].filter(([found]) => !found.startsWith("`"));
  return matches.map(({ index, 0: found }) => ({ start: index, end: index + found.length }));
}

function scalarsOf(set: WrittenSet): Scalar[] {
  const within = (node?: Node): Node[] =>
    node?.kind === "list"
      ? node.items.flatMap(within)
      : node?.kind === "mapping"
        ? node.entries.flatMap(({ value }) => within(value))
        : node
          ? [node]
          : [];
  const named = set.questions.flatMap(({ textNode, headerNode, options }) => [
    textNode,
    headerNode,
    ...options.flatMap(({ labelNode, descriptionNode }) => [labelNode, descriptionNode]),
  ]);
  const nodes = set.form === "list" || set.form === "menu" ? named : within(set.node);
  // An alias stands for a text that is written, and reported, once.
  return [
    ...new Map(nodes.flatMap((node) => (node?.kind === "scalar" ? [[node.span.start, node] as const] : []))).values(),
  ];
}

function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}
