import { type Node, Parser } from "commonmark";

export type LineKind =
  "text" | "html" | "indented" | "heading" | "underline" | "fence-open" | "fenced" | "fence-close" | "other";

/** What CommonMark makes of one line. */
export interface LineFacts {
  readonly kind: LineKind;
  /** Where it is past the marks and indent of its quotes and list items. */
  readonly margin: number;
  /** It begins a paragraph or other leaf, and does not continue one. */
  readonly began: boolean;
  /** The quotes, lists and list items around it. */
  readonly depth: number;
  /** It is in a block of HTML, which a later line may close. */
  readonly inHtml: boolean;
  /** What it leaves open for the next line. */
  readonly open: Open;
}

/** The fewest lines that open the same blocks as all the text so far, and what is known to come of a line after them. */
interface Open {
  readonly lines: readonly string[];
  readonly next: Map<string, LineFacts>;
}

/**
 * Reads the line after `above`, or a text's first. A line at a time lets the caller step over comments and code. Lines
 * come in few shapes, so commonmark is asked once for each shape in each place.
 */
export function readLine(line: string, above?: LineFacts): LineFacts {
  const shape = lineShape(line, above?.inHtml);
  const { lines, next } = above?.open ?? opened([]);
  let facts = next.get(shape);
  if (!facts) {
    if (++remembered > MOST_REMEMBERED) forget();
    // A copy, since a slice would keep its whole file alive.
    next.set(structuredClone(shape), (facts = parseLine(lines, shape)));
  }
  return facts;
}

const MOST_REMEMBERED = 10_000;
const OPENED = new Map<string, Open>();
let remembered = 0;

function opened(lines: readonly string[]): Open {
  const key = JSON.stringify(lines);
  if (!OPENED.has(key)) OPENED.set(key, { lines: JSON.parse(key), next: new Map() });
  return OPENED.get(key) as Open;
}

function forget(): void {
  for (const { next } of OPENED.values()) next.clear();
  OPENED.clear();
  remembered = 0;
}

/** A line's start settles its kind, and some of commonmark's patterns are quadratic in a line's length. */
const LOOKED_AT = 160;
/** The marks of quotes and list items, and then those of a heading, a fence, a rule or an underline. */
const LINE_MARKS = /(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?![^ \t]))*(?:#{1,6}(?:[ \t]|$)|`{3,}|~{3,}|[-*_= \t]+$)?/y;
const HTML_END = /<\/(?:script|pre|textarea|style)>|\?>|\]\]>/i;
/** Most lines begin with no mark. */
const PLAIN = /^(?:[A-Za-z|]|\*\*\w)/;
/** A name with an underscore, such as `<success_criteria>`, is no tag to CommonMark. */
const HTML_TAG = /^<(?![\w/-]*_)/;

/** A line's marks, and of its words only what can open or close a block. */
function lineShape(line: string, inHtml = false): string {
  if (line === "") return line;
  if (!inHtml && PLAIN.test(line)) return "x";
  const head = line.slice(0, LOOKED_AT);
  LINE_MARKS.lastIndex = 0;
  LINE_MARKS.test(head);
  const end = LINE_MARKS.lastIndex;
  // Only the number 1 may break into a paragraph, and of any other only the width counts.
  const marks = end < 2 ? head.slice(0, end) : head.slice(0, end).replace(/[3-9]/g, "2");
  if (end === line.length || (line.charCodeAt(end) <= 32 && line.slice(end).trim() === "")) return marks;
  // Where a comment ends is the caller's to say.
  if (line.startsWith("<!--", end)) return `${marks}<!---->`;
  const isTag = line[end] === "<" && HTML_TAG.test(head.slice(end));
  if (isTag && head === line) return marks + line.slice(end).replace(/="[^"<>]*"/g, '=""');
  const spoilsFence = marks.endsWith("```") && line.includes("`", end);
  const closer = (inHtml || isTag) && line.includes(">", end) ? (HTML_END.exec(line)?.[0] ?? ">") : "";
  return marks + (isTag ? head.slice(end) : spoilsFence ? "x`" : "x") + closer;
}

const PARSER = new Parser();
const CONTAINERS = new Set(["document", "block_quote", "list", "item"]);

function parseLine(above: readonly string[], shape: string): LineFacts {
  const line = withoutTabs(shape);
  const lines = [...above, line];
  const path: Node[] = [];
  let node = PARSER.parse(`${lines.join("\n")}\n`);
  for (; CONTAINERS.has(node.type) && node.lastChild; node = node.lastChild) path.push(node.lastChild);

  const [[first], [last]] = node.sourcepos;
  const isLeaf = !CONTAINERS.has(node.type);
  const kind = isLeaf && last === lines.length ? leafKind(node) : "other";
  const column = leafColumn(node, kind, line);
  let margin = 0;
  while (margin < shape.length && withoutTabs(shape.slice(0, margin + 1)).length <= column) margin++;
  const depth = path.length - (isLeaf ? 1 : 0);
  const open = opened(stillOpen(lines, path, !isLeaf || last < lines.length));
  return { kind, margin, began: first === lines.length, depth, inHtml: node.type === "html_block", open };
}

/** The kind of a leaf's last line. */
function leafKind(leaf: Node): LineKind {
  const [[first], [last]] = leaf.sourcepos;
  if (leaf.type === "paragraph") return "text";
  if (leaf.type === "html_block") return "html";
  if (leaf.type === "heading") return first === last ? "heading" : "underline";
  if (leaf.type !== "code_block") return "other";
  if (leaf.info === null) return "indented";
  const codeLines = (leaf.literal ?? "").split("\n").length - 1;
  return first === last ? "fence-open" : codeLines < last - first ? "fence-close" : "fenced";
}

function leafColumn(leaf: Node, kind: LineKind, line: string): number {
  const [[first, column], [last]] = leaf.sourcepos;
  const own = (leaf.literal ?? "").replace(/\n$/, "").split("\n").at(-1) ?? "";
  if (kind === "html") return line.length - own.length;
  if (kind === "indented") return line.length - own.length - 4;
  if (first === last) return column - 1;
  // A paragraph's later line may be indented further, or lazily leave out its containers.
  const lead = /^[ >]*/.exec(line)?.[0] ?? "";
  return Math.max(lead.lastIndexOf(">") + 1, Math.min(lead.length, column - 1));
}

/** Any other HTML ends at a blank line, so one tag can stand for all of it. */
const HAS_OWN_END = /^ *<(?:script|pre|textarea|style|[!?])/i;

/** The lines that open the blocks on the path. A bare `#` stands for what they held that is finished. */
function stillOpen(lines: readonly string[], path: readonly Node[], isBlank: boolean): string[] {
  const kept = new Map<number, string>();
  const keep = (line: number) => kept.set(line, lines[line - 1] ?? "");
  const replace = ({ sourcepos: [[line, column]] }: Node, text: string) =>
    kept.set(line, (lines[line - 1] ?? "").slice(0, column - 1) + text);
  for (const node of path.filter(({ type }) => type !== "list")) {
    const [[first], [last]] = node.sourcepos;
    const kind = CONTAINERS.has(node.type) ? undefined : leafKind(node);
    keep(first);
    if (kind === "html" && !HAS_OWN_END.test(node.literal ?? "")) replace(node, "<p>");
    else if (kind === "html") keep(lines[last - 1]?.includes(">") ? last : first);
    else if (kind === "text" || kind === "indented") replace(node, "x");
    else if (kind && kind !== "fence-open" && kind !== "fenced") replace(node, "#");
    else if (node.firstChild?.sourcepos[0][0] === first) replace(node.firstChild, "#");
  }
  // A blank line, which closes some of them.
  if (isBlank) keep(lines.length);
  return [...kept.values()];
}

/** For the structure, a tab is the spaces up to the next fourth column. */
function withoutTabs(line: string): string {
  return line.replace(/([^\t]*)\t/g, (_, text: string) => text + " ".repeat(4 - (text.length % 4)));
}
