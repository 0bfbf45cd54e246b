import type { Edit } from "../questions/span";
import type { Node, Scalar } from "../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { endOf, insertAt, writtenSpan } from "./layout";

export type Quoting = Scalar["style"];

/** A text as one line of YAML that cannot end its comment: in the quoting asked for, or in double quotes if it must. */
export function yamlScalar(text: string, quoting: Quoting = "plain", inFlow = false): string {
  if (quoting !== "double" && !needsEscape(text)) {
    if (quoting === "single") return `'${text.replaceAll("'", "''")}'`;
    if (!NEEDS_QUOTES.test(text) && !(inFlow && /[,[\]{}]/.test(text))) return text;
  }
  return doubleQuoted(text)
    .replace(/(--!?)>/g, "$1\\x3E")
    .replaceAll("<!--", "\\x3C!--");
}

/** A text as a string of JavaScript, Python or JSON. */
export function codeScalar(text: string, quoting: Quoting = "double"): string {
  const quoted = doubleQuoted(text);
  if (quoting !== "single") return quoted;
  return `'${quoted.slice(1, -1).replace(/\\.|'/g, (found) => (found === "'" ? "\\'" : found === '\\"' ? '"' : found))}'`;
}

/** A text in the language of a set, quoted as its author quotes. */
export function scalarFor(set: WrittenSet, text: string, quoting = quotingOf(set), inFlow = false): string {
  if (set.block) return yamlScalar(text, quoting, inFlow);
  if (set.form === "call" || set.form === "widget") return codeScalar(text, quoting);
  // Bullets are prose, where a backslash escapes nothing.
  const quote = quoting === "double" ? '"' : quoting === "single" ? "'" : "";
  return quote + text + quote;
}

/** Gives a scalar another text and keeps its quoting. It also fills a key that has no value. */
export function replaceScalar(document: QuestionDocument, set: WrittenSet, node: Scalar, text: string): Edit {
  const { start, end } = writtenSpan(document, node);
  if (start === end) return { start, end, text: (document.text[start - 1] === ":" ? " " : "") + scalarFor(set, text) };
  const isLong = node.style === "literal" || node.style === "folded";
  const comment = isLong ? /^\S*[ \t]+(#.*)/.exec(document.text.slice(start, end))?.[1] : undefined;
  // After one space a comment would look like more of a bare text.
  const remark = comment ? `  ${comment}` : "";
  const quoting = isLong ? quotingOf(set) : node.style;
  return { start, end, text: scalarFor(set, text, quoting, isInFlow(set.node, start)) + remark };
}

/** Adds harmless words to the end of a text, and leaves its quoting, escapes and line breaks as they are. */
export function appendText(document: QuestionDocument, set: WrittenSet, node: Node, words: string): Edit {
  const end = endOf(document, node);
  if (node.kind !== "scalar") return insertAt(end, ` + ${scalarFor(set, words)}`);
  const source = document.text.slice(node.span.start, end);
  const closer = CLOSING_QUOTES[node.style]?.exec(source.slice(1).slice(-3))?.[0] ?? "";
  return insertAt(node.span.start + source.slice(0, source.length - closer.length).trimEnd().length, words);
}

const CLOSING_QUOTES: { readonly [style in Quoting]?: RegExp } = {
  single: /['’]$/,
  double: /["”]$/,
  triple: /^(?:"""|''')$/,
  template: /`$/,
};

/** How the author quotes this set's texts: the way used most. */
export function quotingOf(set: WrittenSet): Quoting {
  const counts = { double: 0, single: 0, plain: 0 };
  for (const question of set.questions) {
    for (const node of [question.textNode, ...question.options.map((option) => option.labelNode)]) {
      const style = node?.text ? node.style : undefined;
      if (style === "double" || style === "single" || style === "plain") counts[style]++;
    }
  }
  if (counts.plain > Math.max(counts.double, counts.single)) return "plain";
  return counts.single > counts.double ? "single" : "double";
}

export function isInFlow(node: Node | undefined, offset: number): boolean {
  if (node?.kind !== "list" && node?.kind !== "mapping") return false;
  if (offset < node.span.start || offset > node.span.end) return false;
  const children = node.kind === "list" ? node.items : node.entries.map((entry) => entry.value);
  return node.flow || children.some((child) => isInFlow(child, offset));
}

function needsEscape(text: string): boolean {
  return /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF]|--!?>|<!--/u.test(text);
}

/** Curly quotes are here too: at the start of a bare value they look like a slip of the keyboard. */
const NEEDS_QUOTES = /^$|^[\s,[\]{}#&*!|>'"%@`“‘]|^[-?:](?:\s|$)|:(?:\s|$)|\s#|\s$|^(?:~|null)$/i;

function doubleQuoted(text: string): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\uFEFF]/g, escape);
}
