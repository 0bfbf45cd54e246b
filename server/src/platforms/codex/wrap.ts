import { columnsOf } from "../../questions/width";
import type { Line } from "../dialog";
import { wrap } from "../screen/wrap";

export function wrapText(line: Line, columns: number): Line[] {
  return wrap(line, columns, (text) => {
    const rows = [""];
    for (const word of text.match(/[^ ]+ *| +/g) ?? []) {
      if (rows.at(-1) && columnsOf(rows.at(-1) + word.trimEnd()) > columns) rows.push("");
      rows[rows.length - 1] += word;
    }
    return rows.map((row) => row.trimEnd());
  });
}
