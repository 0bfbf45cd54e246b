import type { Color, Run, Screen, Style } from "../../../../server/src/platforms/dialog";
import { piecesOf, runsOf } from "./cells";

/** A screen's characters, cell by cell. With `controlled`, a screen reader gets the controls in place of their text. */
export function Grid({ screen, controlled }: { screen: Screen; controlled: boolean }) {
  return (
    <div class="grid">
      {screen.map((line) => (
        <div class="row">{runsOf(line).map((run) => cellsOf(run, controlled))}</div>
      ))}
    </div>
  );
}

function cellsOf({ text, style = {}, control, decoration }: Run, controlled: boolean) {
  const flags = (["bold", "dim", "italic", "underline"] as const).filter((flag) => style[flag]);
  return piecesOf(text).map((piece) => (
    <span
      class={[...flags, ...(piece.box ? ["box", piece.box] : [])].join(" ") || undefined}
      style={{ width: `${piece.columns}ch`, ...colorsOf(style) }}
      aria-hidden={decoration || (controlled && control) ? true : undefined}
    >
      {piece.text}
    </span>
  ));
}

function colorsOf({ color, background, inverse }: Style) {
  const [ink, paper] = [cssOf(color), cssOf(background)];
  return inverse
    ? { color: paper ?? "var(--paper)", background: ink ?? "var(--ink)" }
    : { color: ink, background: paper };
}

function cssOf(color: Color | undefined): string | undefined {
  return color === undefined || color.startsWith("#") ? color : `var(--ansi-${color})`;
}
