import { columnsOf } from "../../questions/width";
import type { Line, Run } from "../dialog";
import type { Item } from "../screen/flex";
import { graphemes, safe } from "../screen/text";
import { wrap } from "../screen/wrap";

/** Text as Gemini CLI lays it out. Here alone, a run may still hold line ends, tabs and control characters. */
export function paragraph(line: Line, columns: number): Line[] {
  const lines: Run[][] = [[]];
  for (const each of line) {
    each.text.split(/\r?\n/).forEach((text, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push({ ...each, text: safe(text.replaceAll("\t", "    "), "") });
    });
  }
  return lines.flatMap((each) => wrap(each, columns, breakAtSpaces));
}

export function textItem(text: Run): Item {
  return { draw: (columns) => paragraph([text], columns) };
}

/** A word that does not fit starts a new row, and is split only when it is wider than a whole one. */
function breakAtSpaces(text: string, columns: number): string[] {
  const rows: string[] = [];
  let row = "";
  let used = 0;
  let begun = false;
  const finish = (kept: string) => {
    rows.push(kept);
    [row, used] = ["", 0];
  };
  for (const word of text.match(/ |[^ ]+/g) ?? []) {
    const width = columnsOf(word);
    if (used > 0 && used + width > columns) {
      if (word === " " && begun) continue;
      finish(row.trimEnd());
    }
    begun ||= word !== " ";
    for (const piece of width > columns ? graphemes(word) : [word]) {
      const size = columnsOf(piece);
      if (used > 0 && used + size > columns) finish(row);
      row += piece;
      used += size;
    }
  }
  return [...rows, row];
}
