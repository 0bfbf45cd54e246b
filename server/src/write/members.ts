import type { Span } from "../questions/span";
import type { List, Mapping } from "../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { endOf, isBlank, lineEndIn, textBefore, writtenSpan } from "./layout";

/** Where a list's item or a mapping's entry stands, with the comments that belong to it. */
export interface Member extends Span {
  /** Its dash or bullet, or else its start. */
  readonly mark: number;
  /** The offset of the comma after it. */
  readonly comma?: number;
  /** The lines that it has to itself, from the comments above it to the end of its last, without that line end. */
  readonly lines?: Span;
}

export function membersOf(document: QuestionDocument, set: WrittenSet, parent: List | Mapping): Member[] {
  const spans =
    parent.kind === "list"
      ? parent.items.map((item) => writtenSpan(document, item))
      : parent.entries.map(({ span, value }) => ({
          start: span.start,
          end: value.span.start < span.start ? span.end : endOf(document, value),
        }));
  return membersAt(document, set, spans, parent.kind === "list" && !parent.flow);
}

/** The same for bare spans, as a menu's options are. `bulleted` says that each follows a dash, a number or a letter. */
export function membersAt(
  document: QuestionDocument,
  set: WrittenSet,
  spans: readonly Span[],
  bulleted: boolean,
): Member[] {
  const { text, lines } = document;
  // A menu begins at its first option, whose bullet and mark stand before that.
  const lead = textBefore(document, set.span.start);
  const isMarked = bulleted && !set.block && isOnlyMarks(lead);
  const top = set.span.start - (isMarked ? lead.length : 0);
  return spans.map(({ start, end }, index) => {
    const floor = spans[index - 1]?.end ?? top - 1;
    const ceiling = spans[index + 1]?.start ?? Math.max(end, set.span.end);
    const comma = set.block && bulleted ? undefined : commaAfter(text, end, ceiling);
    const mark = bulleted ? markOf(document, set, start, floor) : start;
    let first = lines.lineAt(mark);
    const lineEnd = lineEndIn(document, set, end);
    const isAlone =
      lines.start(first) > floor &&
      (index === spans.length - 1 || lineEnd < ceiling) &&
      isBlank(textBefore(document, mark)) &&
      (bulleted || /^[ \t]*(?:,[ \t]*)?(?:$|#|\/\/|--\s|\/\*.*\*\/\s*$)/.test(text.slice(end, lineEnd)));
    if (!isAlone) return { start, end, mark, comma };
    const comment = set.block ? /^[\s>]*#/ : set.dialect && /^[\s>]*(?:#|\/\/|--\s)/;
    while (first > 0 && lines.start(first - 1) > floor && comment?.test(lines.content(first - 1))) first--;
    return { start, end, mark, comma, lines: { start: lines.start(first), end: lineEnd } };
  });
}

function markOf(document: QuestionDocument, set: WrittenSet, start: number, floor: number): number {
  const { text, lines } = document;
  // In YAML the dash may have a line of its own, above the item.
  for (let line = lines.lineAt(start); line >= 0 && lines.start(line) > floor; line--) {
    const lead = text.slice(lines.start(line), Math.min(start, lines.end(line)));
    const at = lead.search(/[^\s>]/);
    if (at >= 0 && (set.block ? lead[at] === "-" : isOnlyMarks(lead))) return lines.start(line) + at;
    if (!set.block) break;
  }
  return start;
}

/** Bullets, a number, a letter or "Option 2:", but no key or sentence, which must outlast the option after it. */
function isOnlyMarks(lead: string): boolean {
  return !/\p{L}{2}/u.test(lead.replace(/(?:option|choice) /i, ""));
}

function commaAfter(text: string, from: number, limit: number): number | undefined {
  const filler = /[\s>]+|(?:#|\/\/|--\s).*|\/\*.*?\*\//y;
  let at = from;
  while (at < limit && text[at] !== ",") {
    filler.lastIndex = at;
    if (!filler.test(text)) return undefined;
    at = filler.lastIndex;
  }
  return at < limit ? at : undefined;
}
