import type { Lines } from "../../questions/lines";
import type { Edit, Span } from "../../questions/span";
import type { Fault } from "../../questions/block-faults";
import type { Opening } from "../markdown/comments";
import { marginOf } from "./rows";

/** Under a paragraph an indented comment stays hidden, until a blank line in it starts code. */
export function showsAsCode(lines: Lines, { indented }: Opening, { start, end }: Span): boolean {
  return indented === "text"
    ? /(?:\r\n|\r(?!\n)|\n)[ \t>]*[\r\n]/.test(lines.text.slice(start, end))
    : indented === "code";
}

/** Takes the opener's own indent off it, and as much of that as they all have off the fields. */
export function codeFault(lines: Lines, { prefix, margin }: Opening, head: Span, span: Span): Fault {
  const excess = prefix.slice(margin);
  const first = lines.lineAt(span.start);
  const cuts = [{ start: span.start - excess.length, end: span.start, text: "" }];
  let shared = excess.length;
  for (let line = first + 1; line < lines.count && lines.start(line) < span.end; line++) {
    const start = lines.start(line) + margin;
    let end = start;
    while (end < lines.end(line) && lines.text[end] === excess[end - start]) end++;
    if (end < lines.end(line) && !/[#\s]|-->/y.test(lines.text.slice(end, end + 3)))
      shared = Math.min(shared, end - start);
    if (end > start) cuts.push({ start, end, text: "" });
  }
  const repair = cuts.map((cut, index) =>
    index === 0 || lines.text.startsWith("-->", cut.end) ? cut : { ...cut, end: Math.min(cut.end, cut.start + shared) },
  );
  return { cause: "shown-as-code", span: head, repair: repair.filter(({ start, end }) => start < end) };
}

/** A closed block whose fields or `-->` stand outside its opener's quote or list item, which then ends the comment. */
export function strayFault(lines: Lines, { prefix, margin }: Opening, head: Span, span: Span): Fault[] {
  const [first, last] = [lines.lineAt(span.start), lines.lineAt(span.end)];
  // An opener within a sentence is not tied to its container.
  if (lines.text.slice(lines.start(first), span.start).replace("\uFEFF", "").length !== prefix.length) return [];
  const container = prefix.slice(0, margin);
  const leadOf = (line: number) => /^[ \t>]*/.exec(lines.content(line))?.[0] ?? "";
  const isBlank = (line: number) => leadOf(line) === lines.content(line);
  const replaced = (line: number, lead: string): Edit => {
    const start = lines.start(line);
    return isBlank(line)
      ? { start, end: lines.end(line), text: prefix.trimEnd() }
      : { start, end: start + lead.length, text: prefix };
  };

  let top = first + 1;
  while (top < last && isBlank(top)) top++;
  const lead = leadOf(top);
  const isAlone = lines.start(last) + leadOf(last).length === span.end - "-->".length;
  const repair: Edit[] = [];
  if (top < last && isOutside(lead, container)) {
    for (let line = first + 1; line <= (isAlone ? last - 1 : last); line++) {
      if (isBlank(line) || lines.content(line).startsWith(lead)) repair.push(replaced(line, lead));
    }
  }
  if (isAlone && isOutside(leadOf(last), container)) repair.push(replaced(last, leadOf(last)));
  return repair.length > 0 ? [{ cause: "left-container", span: head, repair }] : [];
}

/** The one space after a quote's mark may be left out, and how far a tab reaches is not worth a false alarm. */
function isOutside(lead: string, container: string): boolean {
  if (lead.split(">").length < container.split(">").length) return true;
  const needed = marginOf(container).length;
  return needed > 1 && marginOf(lead).length < needed && !lead.includes("\t");
}
