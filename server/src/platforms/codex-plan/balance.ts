import { codexCells } from "../codex/cells";
import { withoutPadding, unbrokenPieces } from "../codex/wrap";

/** What a row costs, what each column of overflow does, and a lone short word on the last row. */
const ROW = 1000;
const OVERFLOW = 2500;
const WIDOW = 25;

/** Plan mode does not fill a question's rows one by one: it picks the breaks that leave the evenest right edge. */
export function balancedRows(text: string, columns: number): string[] {
  const pieces = unbrokenPieces(text, columns);
  const widths = pieces.map(codexCells);
  const best = [{ cost: 0, start: 0 }];
  pieces.forEach((last, index) => {
    let cheapest = { cost: Infinity, start: index };
    let width = withoutPadding(last).length - last.length;
    for (let start = index; start >= 0 && index - start <= 2 * columns; start--) {
      width += widths[start] ?? 0;
      const spare = columns - width;
      const widow = start === index && width < columns / 4 ? WIDOW : 0;
      const ragged = spare < 0 ? -spare * OVERFLOW : index + 1 < pieces.length ? spare ** 2 : widow;
      const cost = (best[start]?.cost ?? 0) + ROW + ragged;
      if (cost <= cheapest.cost) cheapest = { cost, start };
      if (width > 2 * columns) break;
    }
    best.push(cheapest);
  });

  const rows: string[] = [];
  for (let end = pieces.length; end > 0;) {
    const start = best[end]?.start ?? 0;
    rows.push(withoutPadding(pieces.slice(start, end).join("")));
    end = start;
  }
  return rows.reverse();
}
