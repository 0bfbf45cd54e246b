import { columnsOf } from "../../questions/width";
import type { Key, Line, Style } from "../dialog";
import { floor, roundedOutward, sum } from "../screen/flex";
import { button, gap, mark, run, slice, tabControl, textOf, widthOf } from "../screen/runs";
import { fit } from "../screen/text";
import { steps } from "../screen/text-input";
import type { State } from "./state";
import { measure, paintText } from "./wrap";

const OPEN_TAB: Style = { bold: true, color: "white", background: "blue" };

/** A text with its place in the row, in fractions of a column. */
interface PlacedTab {
  readonly text: Line;
  readonly left: number;
  readonly width: number;
  readonly height: number;
}

/** The tabs around the open one, with an arrow on each side that hides some. Tabs that still overflow wrap. */
export function drawTabs({ fields, tab }: State, columns: number): Line[] {
  const widths = fields.map(({ title }) => columnsOf(title) + 2);
  const { start, end } = shownTabs(widths, tab, columns - 2);
  const tabs = fields.slice(start, end).map(({ title }, index): Line => {
    const checked = start + index === tab;
    const control = tabControl(start + index, title, checked, steps(tab, start + index, "BTab", "Tab"));
    return [checked ? { text: `[${title}]`, style: OPEN_TAB, control } : { text: ` ${title} `, control }];
  });
  const arrow = (text: string, name: string, key: Key) => [button(run(text), `arrow-${key}`, name, key)];
  const before = start > 0 ? arrow("← ", "Previous field", "BTab") : [];
  const after = end < fields.length ? arrow(" →", "Next field", "Tab") : [];
  return layOutTabs(before, tabs, [after, [mark("  ")]], columns);
}

/** The count comes from the tabs that fit beside the open one, but the window is centred on it, so it may overflow. */
function shownTabs(widths: readonly number[], tab: number, room: number): { start: number; end: number } {
  const windowIn = (columns: number) => {
    const count = fitting(widths, tab, columns);
    const start = Math.max(0, Math.min(tab - Math.floor(count / 2), widths.length - count));
    return { start, end: start + count };
  };
  const { start, end } = windowIn(room);
  return windowIn(room - (start > 0 ? 2 : 0) - (end < widths.length ? 2 : 0));
}

/** Takes tabs from each side in turn, the right first, until neither side's next one fits. */
function fitting(widths: readonly number[], tab: number, columns: number): number {
  let used = widths[tab] ?? 0;
  let count = 1;
  const take = (index: number) => {
    const needed = used + 1 + (widths[index] ?? Infinity);
    if (needed <= columns) [used, count] = [needed, count + 1];
    return needed <= columns;
  };
  for (let away = 1, right = true, left = true; right || left; away++) {
    right &&= take(tab + away);
    left &&= take(tab - away);
  }
  return count;
}

/** Two nested flex rows: the tabs share one box, which gives up width along with the arrows. */
function layOutTabs(before: Line, tabs: readonly Line[], after: readonly Line[], columns: number): Line[] {
  const naturals = new Map([before, ...tabs, ...after].map((text) => [text, measure(text, columns).width]));
  const natural = (text: Line) => naturals.get(text) ?? 0;
  const total = (texts: readonly Line[]) => sum(texts.map(natural));
  const gaps = tabs.length - 1;
  const scale = Math.min(1, columns / (total([before, ...tabs, ...after]) + gaps));
  const boxLeft = natural(before) * scale;
  const boxWidth = (total(tabs) + gaps) * scale;
  const place = (texts: readonly Line[], from: number, share: number, between: number) => {
    let left = from;
    return texts.map((text): PlacedTab => {
      const width = natural(text) * share;
      const placed = { text, left, width, height: measure(text, width).height };
      left += placed.width + between;
      return placed;
    });
  };
  const leading = place([before], 0, scale, 0);
  const boxed = place(tabs, boxLeft, Math.max(0, boxWidth - gaps) / total(tabs), 1);
  const trailing = place(after, boxLeft + boxWidth, scale, 0);

  const heightOf = (item: PlacedTab) => item.height;
  const boxHeight = Math.max(...boxed.map(heightOf));
  const height = Math.max(boxHeight, ...[...leading, ...trailing].map(heightOf));
  const rows: Line[] = Array.from({ length: height }, () => []);
  const put = (item: PlacedTab, column: number, top: number, lines: number, most = Infinity) => {
    paintText(item.text, Math.min(roundedOutward(item.left, item.width), most), lines).forEach((line, row) => {
      if (textOf(line)) rows[top + row] = overwrite(rows[top + row] ?? [], column, line);
    });
  };
  const centred = (item: PlacedTab) => put(item, floor(item.left), floor((height - item.height) / 2), item.height);
  leading.forEach(centred);
  const boxTop = Math.round((height - boxHeight) / 2);
  const boxColumns = Math.round(boxLeft + boxWidth) - Math.round(boxLeft);
  for (const item of boxed) put(item, Math.round(boxLeft) + floor(item.left - boxLeft), boxTop, boxHeight, boxColumns);
  trailing.forEach(centred);
  return rows;
}

function overwrite(line: Line, column: number, text: Line): Line {
  const kept = slice(line, 0, fit(textOf(line), column).length);
  return [...kept, gap(column - widthOf(kept)), ...text];
}
