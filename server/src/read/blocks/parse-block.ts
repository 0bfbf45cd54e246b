import type { Node } from "../../questions/syntax";
import type { Fault } from "../../questions/block-faults";
import { Body, FAULT_WEIGHT, OverLimit } from "./body";
import { readKey, resemblesFieldName } from "./keys";
import { mergeConflict, takeFence } from "./leftovers";
import type { BlockForm, Opener } from "./opener";
import { Outline } from "./outline";
import { formOfBody } from "./ownership";
import { type Row, endOfLine, isEmpty, marginOf, rowsOf, skipSpace, trimmed, widthOf } from "./rows";

/** What a comment's text says, in offsets from its `<!--`. */
export type Parsed =
  | { readonly kind: "foreign" | "draft" }
  | { readonly kind: "overrun"; readonly reason: string; readonly values: number }
  | ParsedBlock;

export interface ParsedBlock {
  readonly kind: "block";
  readonly form: BlockForm;
  readonly node?: Node;
  readonly faults: readonly Fault[];
  readonly partial: boolean;
  readonly identity: object;
  readonly values: number;
}

/** `source` runs from `<!--` to the end of the YAML. */
export function parseBlock(source: string, opener: Opener, prefix: string): Parsed {
  const rows = [...rowsOf(source, opener.end, source.length, prefix)];
  const fence = takeFence(source, rows, opener.end);
  const rest = restOfOpener(source, opener, rows, prefix);
  const key = rest.at < rest.end ? readKey(source, rest)?.node.text : undefined;
  const hasField = key !== undefined && resemblesFieldName(key.toLowerCase());
  if (hasField) rows.unshift(rest);
  const form = formOfBody(source, rows, opener);
  if (form === undefined || form === "draft") return { kind: form ?? "foreign" };

  const conflict = mergeConflict(source);
  if (conflict) return { kind: "block", form, faults: [conflict], partial: true, identity: {}, values: FAULT_WEIGHT };

  const body = new Body(source, rows, prefix);
  body.report(fence);
  try {
    body.checkIndent(prefix.length);
    if (!opener.exact || form !== opener.form) body.report(markerFault(body, opener, form, rest, hasField));
    for (let at = source.indexOf("-->"); at >= 0; at = source.indexOf("-->", at + 3)) {
      body.report({ cause: "early-close", span: { start: at, end: at + 3 } });
    }
    const node = new Outline(body, form).read();
    return {
      kind: "block",
      form,
      node,
      faults: body.faults.map(inOrder),
      partial: body.partial,
      identity: {},
      values: body.values + (rows.length >> 3),
    };
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return { kind: "overrun", reason: error.message, values: body.values };
  }
}

/** What follows the marker on its line, as a row in line with the fields below. */
function restOfOpener(source: string, opener: Opener, rows: readonly Row[], prefix: string): Row {
  const lineEnd = endOfLine(source, opener.end, source.length);
  const at = skipSpace(source, opener.end, lineEnd);
  const below = rows.find((row) => !isEmpty(source, row));
  const indent = below && readKey(source, below) ? below.indent : widthOf(marginOf(prefix));
  return { from: at, at, end: trimmed(source, at, lineEnd), lineEnd, indent, inline: true };
}

function markerFault(body: Body, opener: Opener, form: BlockForm, rest: Row, hasField: boolean): Fault {
  const { marker } = opener;
  const lead = body.text.slice("<!--".length, marker.start);
  const isPlain = /^[ \t]*$/.test(lead);
  const hasRest = rest.at < rest.end;
  const remark = hasField || body.text[rest.at] === "#" ? "" : "# ";
  const text = (isPlain ? "" : " ") + form + (hasRest ? body.newLine(rest.indent) + remark : "");
  const repair = [{ start: isPlain ? marker.start : "<!--".length, end: rest.at, text }];
  // An opener that only has an unusual space looks right, so its message must name that space.
  const odd = /^<!--[ \t]*([^\S \t\r\n]|\u200b)[^\S\r\n]*$/.exec(body.text.slice(0, marker.start))?.[1];
  const span = { start: marker.start, end: opener.end };
  return {
    cause: form === opener.form ? "near-marker" : "wrong-marker",
    span,
    detail: hasRest ? "rest" : odd,
    repair,
  };
}

/** An insertion must come before a replacement that starts at the same place. */
function inOrder(fault: Fault): Fault {
  return { ...fault, repair: fault.repair?.slice().sort((a, b) => a.start - b.start || a.end - b.end) };
}
