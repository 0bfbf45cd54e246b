import type { Edit } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import type { Body } from "./body";
import { readDash, readKey } from "./keys";
import { widthOf } from "./rows";

/** Steps over rows that are no field and no item, as one fault. `previous` is the value that they may go on from. */
export function skipStray(body: Body, column: number, previous?: Node): void {
  const { text } = body;
  const first = body.peek();
  if (!first) return;
  const isItem = readDash(text, first) !== undefined;
  const rows = [];
  for (let row = body.peek(); row; row = body.peek()) {
    const isMore = readDash(text, row) ? isItem : !readKey(text, row) || (isItem && row.indent > first.indent);
    if (row !== first && !isMore) break;
    rows.push(row);
    body.index++;
  }
  const line = text.slice(first.at, first.end);
  // YAML's own mark for the end of a document.
  if (line === "..." && first.indent <= widthOf(body.margin) && rows.length === 1 && !body.peek()) return;
  body.partial = true;

  const isNextTo = previous !== undefined && /^[ \t]*(?:\r\n?|\n)[\s>]*$/.test(text.slice(previous.span.end, first.at));
  const isWrapped =
    isNextTo &&
    !isItem &&
    !line.startsWith("//") &&
    previous.kind === "scalar" &&
    previous.style === "plain" &&
    /\s/.test(previous.text) &&
    /[\s.?!]/.test(line);
  const repair = rows.map(({ from, at }) =>
    isWrapped ? { start: from, end: at, text: body.indentTo(column + 2) } : commentOut(text, at),
  );
  body.report({
    cause: isWrapped ? "unindented-text" : "stray-line",
    span: { start: first.at, end: first.end },
    detail: line,
    repair,
  });
}

function commentOut(text: string, at: number): Edit {
  return text.startsWith("//", at) ? { start: at, end: at + 2, text: "#" } : { start: at, end: at, text: "# " };
}
