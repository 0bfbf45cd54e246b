import { overlap, type Span } from "../../questions/span";
import type { Node, Scalar } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { roleOf } from "../../read/prose/words";

/** Some of a set's source that the model of its questions has no place for. */
export interface Leftover {
  readonly start: number;
  readonly lines: readonly string[];
}

/**
 * Comments, unknown keys, computed values and asides, as written. It takes away what is known to be carried over and
 * keeps the rest, so that something unforeseen is kept too.
 */
export function leftovers(document: QuestionDocument, set: WrittenSet): Leftover[] {
  const texts = new Set(carriedTexts(set));
  // A list's first key stays with any remark that follows it.
  const carried: Span[] = set.node ? [set.marker] : [];
  const strange: Span[] = [];
  const nodes = set.questions.flatMap(({ textNode, headerNode, keyNode, options }) => [
    ...[textNode, headerNode, keyNode],
    ...options.flatMap(({ labelNode, descriptionNode }) => [labelNode, descriptionNode]),
  ]);
  const bare = set.questions.flatMap(({ options }) => options.map(({ node }) => node));
  const known = new Set<Node | undefined>([...nodes, ...bare.filter((node) => set.dialect && node?.kind === "scalar")]);
  for (const node of known) if (node) carried.push(textSpanOf(document, node));

  /** Sorts a node's parts into the two lists, and says whether any of it is carried. */
  const sort = (node: Node): boolean => {
    if (node.kind === "unknown") return false;
    if (node.kind === "scalar") return known.has(node);
    if (node.kind === "list") return node.items.map(sort).includes(true);
    let holdsAny = false;
    for (const { span, key, value } of node.entries) {
      const before = strange.length;
      if (isSetting(set, key.text, value, texts)) {
        carried.push(...(value.kind === "list" ? value.items : [value]).map((item) => textSpanOf(document, item)));
      } else if (!sort(value) && !holdsOptions(set, value)) {
        // One note for the whole entry, not one for each key inside it.
        strange.length = before;
        strange.push(span);
        continue;
      }
      holdsAny ||= key.text !== "type";
      carried.push(key.span);
    }
    return holdsAny;
  };
  // A keyed list has no tree, though an option in it may be written in braces.
  for (const node of set.node ? [set.node] : bare) if (node) sort(node);

  const whole = set.block?.body ?? set.span;
  const taken = [...carried, ...strange].sort((a, b) => a.start - b.start);
  const found: Leftover[] = strange.map((span) => ({ start: span.start, lines: sourceLines(document, set, span) }));
  let at = whole.start;
  for (const { start, end } of [...taken, { start: whole.end, end: whole.end }]) {
    if (at < start) found.push(...asidesIn(document, set, { start: at, end: Math.min(start, whole.end) }));
    at = Math.max(at, end);
  }
  return found.sort((a, b) => a.start - b.start);
}

/** A span's lines without the container's prefix, and without the indent of the line that it starts on. */
function sourceLines(document: QuestionDocument, set: WrittenSet, { start, end }: Span): string[] {
  const { lines, text } = document;
  const indent = /^[\s>]*/.exec(lines.content(lines.lineAt(start)))?.[0].length ?? 0;
  return text
    .slice(start, end)
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line, index) => {
      if (index === 0) return line;
      const inner = withoutPrefix(line, set.prefix);
      return inner.slice(Math.min(Math.max(0, indent - set.prefix.length), inner.length - inner.trimStart().length));
    });
}

/** As a sketch's `"Oak" | "Elm"` does, which is no value of any language. */
function holdsOptions({ questions }: WrittenSet, { kind, span }: Node): boolean {
  return kind === "unknown" && questions.some(({ options }) => options.some((option) => overlap(option.span, span)));
}

/** A node's span, without the first line of a `|` or `>` text, which may hold a comment. */
function textSpanOf({ lines }: QuestionDocument, node: Node): Span {
  const { start, end } = node.span;
  const isLong = node.kind === "scalar" && (node.style === "literal" || node.style === "folded");
  return isLong ? { start: Math.min(end, lines.end(lines.lineAt(start))), end } : node.span;
}

function carriedTexts({ prompt, fallback, questions }: WrittenSet): (string | undefined)[] {
  return questions
    .flatMap(({ text, header, key, example, options }) => [
      ...[text, header, key, example],
      ...options.flatMap(({ label, description, letter }) => [label, description, letter]),
    ])
    .concat(prompt, fallback);
}

const TEXT_KEY =
  /^(?:question|header|label|description|title|const|key|id|prompt|message|fallback|example|placeholder)$/;

/** No block can say that an answer must be a number or a date. */
const CARRIED_TYPE = /^(?:choice|text|yesno|string|boolean|array|object|(?:single|multi)_select)$/;

/** An entry whose meaning the model holds, though not as a text with a place. */
function isSetting(set: WrittenSet, key: string, value: Node, texts: ReadonlySet<string | undefined>): boolean {
  if (key === "default") return set.questions.some(({ span, defaults }) => defaults && overlap(span, value.span));
  if (value.kind === "list") return value.items.length === 0 && !value.open;
  if (value.kind !== "scalar") return false;
  if (/^(?:multi[-_ ]?select|required|recommended)$/i.test(key)) return /^(?:true|false|yes|no)$/i.test(value.text);
  if (key === "type") return set.block !== undefined || CARRIED_TYPE.test(value.text);
  return TEXT_KEY.test(key) && texts.has(value.text);
}

const COMMENT = /(?:^|[\s,[\]{}()])((?:#|\/\/|\/\*|--\s).*)/;
const LIST_KEY =
  /^[\s>*_`",;|—–+-]*(?:\d+[.)])?[\s*_`"]*(?:type\W*(?:choice|text|yes.?no)\b|multi.?select\W*(?:true|false|yes|no)\b|(?:[\p{L}_]+(?: text| ?\d+)?)(?=[*_`" ]*[:：=(]))?/iu;

/** The words that stand between the carried parts, a line at a time. */
function asidesIn(document: QuestionDocument, set: WrittenSet, span: Span): Leftover[] {
  const { lines, text } = document;
  const asides: Leftover[] = [];
  for (let line = lines.lineAt(span.start); line < lines.count && lines.start(line) < span.end; line++) {
    const start = Math.max(span.start, lines.start(line));
    const end = Math.min(span.end, lines.end(line));
    const piece =
      start === lines.start(line) ? withoutPrefix(text.slice(start, end), set.prefix) : text.slice(start, end);
    const comment = set.node ? (COMMENT.exec(piece)?.[1] ?? "") : "";
    const words = tokensOf(set.node ? piece.slice(0, piece.length - comment.length) : withoutKey(piece));
    const said = words.length > 0 ? wordsAround(document, set, { start, end }) : undefined;
    const isAside = words.some((word) => !said?.has(word));
    const kept = (isAside ? withoutLead(piece) : comment).trimEnd();
    if (kept) asides.push({ start, lines: [kept] });
  }
  return asides;
}

/** Without a key that the model has read, or all of a setting. */
function withoutKey(piece: string): string {
  const [lead = ""] = LIST_KEY.exec(piece) ?? [];
  const isKnown =
    /(?:type|select)\W+\w|^[^\p{L}]*$/iu.test(lead) || roleOf(lead.replace(/^[^\p{L}]+/u, ""), "?") !== undefined;
  return isKnown ? piece.slice(lead.length).replace(/\(multi.?select(?:: ?true)?\)/i, "") : piece;
}

/** The words of the option or question here whose place the reader does not give, as with a placeholder. */
function wordsAround({ lines }: QuestionDocument, set: WrittenSet, piece: Span): Set<string> {
  const question = set.questions.find(({ span }) => overlap(span, piece));
  const wholeLine = { start: piece.start, end: lines.end(lines.lineAt(piece.end)) };
  const options = question?.options.filter(({ span }) => overlap(span, wholeLine)) ?? [];
  const unplaced = (text: string | undefined, node: Scalar | undefined) => (text === node?.text ? "" : (text ?? ""));
  const texts = options.flatMap((option) => [
    option.letter ?? "",
    unplaced(option.label, option.labelNode),
    unplaced(option.description, option.descriptionNode),
  ]);
  if (question) texts.push(unplaced(question.text, question.textNode), unplaced(question.header, question.headerNode));
  if (question) texts.push(question.example ?? "", question.key ?? "");
  return new Set(set.block ? [] : texts.flatMap(tokensOf));
}

/** The bullet, the separator, and any quote that only closes the text before. */
function withoutLead(piece: string): string {
  return piece.replace(/^(?:[\s,:]|- |["'*]+(?=[\s,:]))+/, "");
}

function tokensOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}|\.{3}|…/gu) ?? [];
}

function withoutPrefix(line: string, prefix: string): string {
  let length = 0;
  while (length < prefix.length && line[length] === prefix[length]) length++;
  return line.slice(length);
}
