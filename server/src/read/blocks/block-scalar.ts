import type { Scalar } from "../../questions/syntax";
import type { Body } from "./body";
import { readDash, readKey, startsField } from "./keys";
import { yaml } from "./library";
import type { Row } from "./rows";
import type { Slot } from "./values";

const HEADER = /^([|>])(?:([-+])([1-9])?|([1-9])([-+])?)?(?=$|[ \t]+#)/;

/** Reads the text under a `|` or `>`. Nothing, where the mark is only the first character of a text. */
export function readBlockScalar(body: Body, row: Row, at: number, { column, wanted }: Slot): Scalar | undefined {
  const { text } = body;
  const header = HEADER.exec(text.slice(at, row.end));
  if (!header) return undefined;
  const stated = header[3] ?? header[4];
  let indent = stated === undefined ? undefined : column + Number(stated);
  let end = at + header[0].length;
  const lines: string[] = [];

  for (let next; (next = body.rows[body.index]); body.index++) {
    if (next.at === next.end) {
      // The last row is only the start of the line that holds `-->`.
      if (next.odd !== undefined && next.odd - next.from > column) indent ??= next.odd - next.from;
      const kept = indent === undefined ? "" : text.slice(next.from + indent, next.lineEnd);
      if (body.index < body.rows.length - 1) lines.push(kept && ` ${kept}`);
      continue;
    }
    const isShallow = next.indent < (indent ?? column + 1);
    const isOutside = next.indent <= column && (indent !== undefined || readKey(text, next) || readDash(text, next));
    if (isShallow && (isOutside || text[next.at] === "#" || startsField(text, next))) break;
    // After enough spaces, a tab is part of the text.
    const spaces = next.odd === undefined ? 0 : next.odd - next.from;
    indent ??= isShallow ? column + 2 : spaces > column && wanted === column ? spaces : next.indent;
    const isOdd = next.odd !== undefined && next.odd - next.from < indent;
    if (isShallow || isOdd || wanted !== column) body.place(next, wanted - column + Math.max(next.indent, indent));
    const from = isShallow || isOdd ? next.at : Math.min(next.from + indent, next.at);
    lines.push(` ${text.slice(from, next.lineEnd)}`);
    end = next.end;
  }

  const source = `${header[1]}1${header[2] ?? header[5] ?? ""}`;
  const props = [{ type: "block-scalar-header" as const, offset: 0, indent: 0, source }];
  const token = {
    type: "block-scalar" as const,
    offset: 0,
    indent: 0,
    props,
    source: lines.map((line) => `${line}\n`).join(""),
  };
  const { value } = yaml().CST.resolveAsScalar(token, false, () => undefined);
  return { kind: "scalar", span: { start: at, end }, text: value, style: header[1] === "|" ? "literal" : "folded" };
}
