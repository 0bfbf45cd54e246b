import type { Edit } from "../questions/span";

/** Edits from one text to another, a line at a time where no line was added, so that the cursor stays where it is. */
export function differences(before: string, after: string): Edit[] {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  if (old.length !== fresh.length) return difference(before, after, 0);
  let offset = 0;
  return old.flatMap((line, index) => {
    offset += line.length;
    return difference(line, fresh[index] ?? "", offset - line.length);
  });
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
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
