import type { Edit } from "../questions/span";

/** Past this, one edit for the whole stretch is lighter on the server and on the editor. */
const MOST_EDITS = 10_000;

/** Edits from one text to another, a line at a time where no line was added, so that the cursor stays where it is. */
export function differences(before: string, after: string): Edit[] {
  if (before === after) return [];
  const edits: Edit[] = [];
  // Line by line and with no array of them, since a file may have millions.
  let [old, fresh] = [0, 0];
  while (old < before.length && fresh < after.length) {
    const [oldEnd, freshEnd] = [nextLine(before, old), nextLine(after, fresh)];
    edits.push(...difference(before.slice(old, oldEnd), after.slice(fresh, freshEnd), old));
    if (edits.length > MOST_EDITS) break;
    [old, fresh] = [oldEnd, freshEnd];
  }
  return old === before.length && fresh === after.length ? edits : difference(before, after, 0);
}

function nextLine(text: string, from: number): number {
  return text.indexOf("\n", from) + 1 || text.length;
}

function difference(before: string, after: string, offset: number): Edit[] {
  if (before === after) return [];
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  if (isInsideOne(before, head) || isInsideOne(after, head)) head--;
  let tail = 0;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (isInsideOne(before, before.length - tail) || isInsideOne(after, after.length - tail)) tail--;
  return [{ start: offset + head, end: offset + before.length - tail, text: after.slice(head, after.length - tail) }];
}

/** An editor has no position between CR and LF, or inside a surrogate pair. */
function isInsideOne(text: string, offset: number): boolean {
  return offset > 0 && (text.startsWith("\r\n", offset - 1) || (text.codePointAt(offset - 1) ?? 0) > 0xffff);
}
