import type { Tag } from "../../questions/host";
import { applyEdits, type Edit, firstWhere, lastBefore } from "../../questions/span";
import { type BlockRow, isWritten, marginOf, rowsOf } from "./rows";

/** These stand in for each character of a template's tags: those that stand for text, and those that steer. */
const [VALUE_TAG, STEERING_TAG] = ["\uFDD0", "\uFDD1"];
export const TAG = /[\uFDD0\uFDD1]/;

/** The text that `yaml` is given. It starts with a line end, and knows where each of its offsets is in the comment. */
export class Body {
  #rows?: BlockRow[];

  constructor(
    readonly text: string,
    readonly origin: (offset: number) => number = (offset) => offset,
  ) {}

  /** Without blank lines and comments. */
  get rows(): BlockRow[] {
    return (this.#rows ??= [...rowsOf(this.text, 0, this.text.length)].filter(isWritten));
  }

  /** The edits must be in the order of the text. */
  with(edits: readonly Edit[]): Body {
    if (edits.length === 0) return this;
    let growth = 0;
    const placed = edits.map((edit) => {
      const at = edit.start + growth;
      growth += edit.text.length - (edit.end - edit.start);
      return { ...edit, at };
    });
    return new Body(applyEdits(this.text, edits), (offset) => {
      const edit = placed[lastBefore(placed, offset, ({ at }) => at)];
      if (!edit) return this.origin(offset);
      const past = offset - edit.at - edit.text.length;
      return this.origin(past < 0 ? edit.start : edit.end + past);
    });
  }
}

/** What starts each line but is no indent of the YAML: the marks of quotes, and a margin that is made of tabs. */
export function leadOf(prefix: string): string {
  const margin = marginOf(prefix);
  return margin.includes("\t") ? prefix : prefix.slice(0, prefix.length - margin.length);
}

/** A comment's rows alone, with plain line ends. `head` takes the place of the opener. */
export function bodyOf(source: string, head: Edit, rows: readonly BlockRow[], prefix: string): Body {
  const margin = marginOf(leadOf(prefix));
  const edits = [head];
  let end = head.end + source.slice(head.end).search(/[\r\n]|$/);
  for (const row of rows) {
    const start = row.start + (row.indent.startsWith(margin) ? margin.length : 0);
    if (source.slice(end, start) !== "\n") edits.push({ start: end, end: start, text: "\n" });
    // YAML's marks for a document count only in the first column.
    if (/^(?:---|\.\.\.)$/.test(row.content) && row.indent === marginOf(prefix))
      edits.push({ start, end: row.at, text: "" });
    end = row.lineEnd;
  }
  return new Body(source).with(edits);
}

/** The text from `start` to `end`, with a stand-in of the same length for each tag, so that none is read as YAML. */
export function withTagsMasked(text: string, start: number, end: number, tags: readonly Tag[]): string {
  if (tags.length === 0) return text.slice(start, end);
  const within = tags.slice(
    firstWhere(tags, (tag) => tag.start >= start),
    firstWhere(tags, (tag) => tag.end > end),
  );
  const masks = within.map((tag) => {
    const mask = (tag.isValue ? VALUE_TAG : STEERING_TAG).repeat(tag.end - tag.start);
    return { start: tag.start - start, end: tag.end - start, text: mask };
  });
  return applyEdits(text.slice(start, end), masks);
}

/** A tag that is a whole line, or steers at a line's edge, is left out. One that steers within a value hides all of it. */
export function withoutSteering(body: Body): Body {
  const edges = /(?<=\n) *(?:\uFDD0+ *)+$|(?<=\n *)\uFDD1+|(?<!\uFDD1)\uFDD1+(?= *$)/gm;
  const cut = body.with(cutsOf(body.text, edges));
  const steered = cut.rows.filter(({ value }) => value.includes(STEERING_TAG));
  return cut.with(steered.map(({ valueAt, end }) => ({ start: valueAt, end, text: VALUE_TAG })));
}

export function cutsOf(text: string, pattern: RegExp): Edit[] {
  return [...text.matchAll(pattern)].map(({ 0: cut, index }) => ({ start: index, end: index + cut.length, text: "" }));
}
