import type { Fault } from "../../questions/block-faults";
import type { Node } from "../../questions/syntax";
import { TAG, bodyOf, leadOf, withoutSteering } from "./body";
import { checkIndent } from "./line-slips";
import { Mender } from "./mend";
import type { BlockForm, Opener } from "./opener";
import { formOfBody } from "./ownership";
import { type BlockRow, isWritten, marginOf, resemblesFieldName, rowOf, rowsOf } from "./rows";
import { FAULT_WEIGHT, OverLimit } from "./tree";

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
  readonly values: number;
}

/** `source` runs from `<!--` to the end of the YAML. */
export function parseBlock(source: string, opener: Opener, prefix: string): Parsed {
  const rows = [...rowsOf(source, opener.end, source.length, prefix)];
  const rest = rowOf(
    source
      .slice(opener.end)
      .split(/[\r\n]/, 1)
      .join(),
    opener.end,
  );
  const hasField = rest.key !== undefined && rest.colon !== "" && resemblesFieldName(rest.key.toLowerCase());
  const form = formOfBody(hasField ? [rest, ...rows] : rows, opener);
  if (form === undefined || form === "draft") return { kind: form ?? "foreign" };

  // After a failed merge both sides are in the block, so nothing more can be said of it.
  const conflict = source.search(/(?<=[\r\n])<{7}(?:\s|$)/);
  if (conflict >= 0) {
    const faults: Fault[] = [{ cause: "conflict", span: { start: conflict, end: conflict + 7 } }];
    return { kind: "block", form, faults, partial: true, values: FAULT_WEIGHT };
  }

  const lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? "\n";
  const spell = (text: string) => text.replaceAll("\n", lineEnd + leadOf(prefix));
  const below = rows.find(isWritten);
  const newLine = `\n${(below?.key !== undefined && !below.dash ? below.indent : marginOf(prefix)).slice(marginOf(leadOf(prefix)).length)}`;
  const faults = [...source.matchAll(/-->/g)].map(({ index }): Fault => ({
    cause: "early-close",
    span: { start: index, end: index + 3 },
  }));
  if (!opener.exact || form !== opener.form) {
    const remark = hasField || rest.content.startsWith("#") ? "" : "# ";
    faults.push(markerFault(source, opener, form, rest, rest.content && spell(newLine) + remark));
  }
  try {
    checkIndent(prefix.length);
    const head = { start: 0, end: hasField ? rest.at : rest.lineEnd, text: hasField ? newLine : "" };
    const written = bodyOf(source, head, rows, prefix);
    const body = TAG.test(source) ? withoutSteering(written) : written;
    const mender = new Mender(body, form, spell);
    mender.mendErrors();
    // Which of its lines a template keeps is not known, so none of them is out of place.
    if (body === written) mender.mendMisfits();
    mender.mendLosses();
    const values = mender.values + FAULT_WEIGHT * faults.length + (rows.length >> 3);
    const partial = mender.partial || body !== written;
    return { kind: "block", form, node: mender.node, faults: [...faults, ...mender.faults], partial, values };
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return { kind: "overrun", reason: error.message, values: source.length >> 4 };
  }
}

/** `parting` puts the rest of the opener's line on a line of its own. */
function markerFault(source: string, opener: Opener, form: BlockForm, rest: BlockRow, parting: string): Fault {
  const { marker } = opener;
  const lead = source.slice("<!--".length, marker.start);
  const isPlain = /^[ \t]*$/.test(lead);
  const repair = [
    { start: isPlain ? marker.start : "<!--".length, end: rest.at, text: (isPlain ? "" : " ") + form + parting },
  ];
  // An opener that only has an unusual space looks right, so its message must name that space.
  const odd = /^[ \t]*([^\S \t\r\n]|\u200b)[^\S\r\n]*$/.exec(lead)?.[1];
  const cause = form === opener.form ? "near-marker" : "wrong-marker";
  return { cause, span: { start: marker.start, end: opener.end }, detail: parting ? "rest" : odd, repair };
}
