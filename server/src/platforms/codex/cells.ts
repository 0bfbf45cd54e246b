import { eastAsianWidth } from "get-east-asian-width";
import type { Line, Run, Style } from "../dialog";
import { DIM, gap, mark, packed, slice, textOf, widthOf, withFillers } from "../screen/runs";
import { graphemes } from "../screen/text";

export const ACCENT: Style = { color: "#63A8F8" };

/** Both dialogs leave this many columns free on each side. */
const MARGIN = 2;

/** The columns that Codex draws a text in. */
export function codexCells(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const emoji = /\p{Emoji}[\uFE0F\u200D\p{Emoji_Modifier}]/u;
  return graphemes(text).reduce((sum, each) => sum + (emoji.test(each) ? 2 : codePointCells(each)), 0);
}

function codePointCells(text: string): number {
  let sum = 0;
  for (const each of text) {
    if (!/[\p{Cc}\p{Mn}\p{Me}\p{DI}]/u.test(each)) sum += eastAsianWidth(each.codePointAt(0) ?? 0);
  }
  return sum;
}

/** Cuts a line off at the edge. */
export function cutAtEdge(line: Line, columns: number): Line {
  let used = 0;
  const kept = graphemes(textOf(line)).filter((each) => (used += codexCells(each)) <= columns);
  return slice(line, 0, kept.join("").length);
}

/** The row under the cursor, as a bar across the whole width. What was dim, such as a description, is not bold. */
export function highlighted(lines: readonly Line[], columns: number): Line[] {
  return lines.map((line) =>
    [...line, gap(columns - codexCells(textOf(line)))].map((each) => ({
      ...each,
      style: { inverse: true, bold: !each.style?.dim },
    })),
  );
}

/** The width that is left between the margins. */
export function innerWidth(columns: number): number {
  return Math.max(1, columns - 2 * MARGIN);
}

/** Puts lines between the margins, without the control characters and invisible marks that Codex leaves out. */
export function inset(lines: readonly Line[], columns: number): Line[] {
  return lines.map((line) => [gap(MARGIN), ...withFillers(cutAtEdge(line.map(withoutUnseen), innerWidth(columns)))]);
}

function withoutUnseen(each: Run): Run {
  return { ...each, text: each.text.replace(/[\p{Cc}\u00AD\u200B\u200E\u200F\u2028-\u202E\u2060-\u2069\uFEFF]/gu, "") };
}

/** A footer breaks between hints, and cuts one that is wider than the row after a whole word. */
export function drawHints(hints: readonly (Line | false)[], separator: string, columns: number): Line[] {
  const shown = hints.filter((line) => line !== false);
  return packed(shown, mark(separator, DIM), columns).map((line) => {
    if (widthOf(line) <= columns) return line;
    const space = textOf(line).lastIndexOf(" ", columns - 2);
    return [...slice(line, 0, space > 0 ? space : columns - 1), mark("…", DIM)];
  });
}
