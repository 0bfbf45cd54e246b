import type { Control, Line, Screen } from "../../../../server/src/platforms/dialog";
import { graphemes } from "../../../../server/src/platforms/screen/text";
import { columnsOf } from "../../../../server/src/questions/width";

/** Text that is given a box of its own, so that no font's idea of its width can push the rest of the line. */
export interface Piece {
  text: string;
  columns: number;
  /** The sides that a box-drawing character reaches. Fonts leave gaps between these, so the page draws them. */
  readonly box?: string;
}

const BOXES = new Map([
  ["─", "across"],
  ["│", "upright"],
  ["╭", "down right"],
  ["╮", "down left"],
  ["╰", "up right"],
  ["╯", "up left"],
]);

const ASCII = /^[ -~]*$/;

/** The page gives an emoji both its columns, and so needs no filler after one. */
export function withoutFillers(line: Line): Line {
  return line.filter(({ filler }) => !filler);
}

export function piecesOf(text: string): Piece[] {
  if (ASCII.test(text)) return [{ text, columns: text.length }];
  const pieces: Piece[] = [];
  let openKind: string | undefined;
  for (const segment of graphemes(text)) {
    const kind = segment === "─" ? "rule" : ASCII.test(segment) ? "ascii" : undefined;
    const last = pieces.at(-1);
    if (last && kind && kind === openKind) {
      last.text += segment;
      last.columns += 1;
    } else {
      pieces.push({ text: segment, columns: columnsOf(segment), box: BOXES.get(segment) });
    }
    openKind = kind;
  }
  return pieces;
}

/** The cells that a control covers. The bottom and right edges are excluded. */
export interface Area {
  readonly control: Control;
  readonly top: number;
  bottom: number;
  left: number;
  right: number;
}

export function areasOf(screen: Screen): Area[] {
  const areas = new Map<string, Area>();
  screen.forEach((line, row) => {
    let column = 0;
    for (const { text, control } of withoutFillers(line)) {
      const left = column;
      column += columnsOf(text);
      if (!control) continue;
      const area = areas.get(control.id) ?? { control, top: row, bottom: row, left, right: column };
      area.bottom = row + 1;
      area.left = Math.min(area.left, left);
      area.right = Math.max(area.right, column);
      areas.set(control.id, area);
    }
  });
  return evened([...areas.values()]);
}

/** A short row is as easy to click as the longest, unless something stands beside it. */
function evened(areas: readonly Area[]): Area[] {
  const isRow = ({ control, top, bottom }: Area, index: number) =>
    ["radio", "checkbox", "textbox"].includes(control.role) &&
    (areas[index - 1]?.bottom ?? top) <= top &&
    (areas[index + 1]?.top ?? bottom) >= bottom;
  const right = areas.filter(isRow).reduce((most, area) => Math.max(most, area.right), 0);
  return areas.map((area, index) => (isRow(area, index) ? { ...area, right } : area));
}
