import type { Color, Control, Run, Screen, Style } from "../../../../server/src/platforms/dialog";
import { runsBy } from "../../../../server/src/questions/collections";
import { type Area, piecesOf, withoutFillers } from "./cells";

/** A screen's characters, cell by cell. With `controlled`, a screen reader gets the controls in place of their text. */
export function Grid({ screen, controlled }: { screen: Screen; controlled: boolean }) {
  return (
    <div class="grid">
      {screen.map((line) => (
        <div class="row">{withoutFillers(line).map((run) => spansOf(run, controlled))}</div>
      ))}
    </div>
  );
}

function spansOf({ text, style = {}, control, decoration }: Run, controlled: boolean) {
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

interface Props {
  id: string;
  areas: readonly Area[];
  onClick(control: Control): void;
}

/** Lies over the grid, and gives each row, tab and input of a dialog a role, a name and a place to click. */
export function Controls({ id, areas, onClick }: Props) {
  const groupOf = ({ control }: Area) => (control.role === "tab" ? null : control.group);
  return (
    <div id={id} class="controls">
      {runsBy(areas, (area, first) => groupOf(first) === groupOf(area)).map((group) => {
        const roles = group.map(({ control }) => control.role);
        const role = roles.includes("tab") ? "tablist" : roles.includes("radio") ? "radiogroup" : "group";
        return (
          <div role={role} aria-label={role === "tablist" ? "Questions" : group[0].control.group}>
            {group.map((area) => (
              <Spot key={area.control.id} id={spotId(id, area.control)} area={area} onClick={onClick} />
            ))}
          </div>
        );
      })}
    </div>
  );
}

export function spotId(parent: string, control: Control): string {
  return `${parent}-${encodeURIComponent(control.id)}`;
}

function Spot({ id, area, onClick }: { id: string; area: Area; onClick: Props["onClick"] }) {
  const { control, top, bottom, left, right } = area;
  const { role, checked = false } = control;
  return (
    <div
      id={id}
      class="spot"
      role={role}
      aria-label={control.name}
      aria-description={control.description}
      aria-checked={role === "radio" || role === "checkbox" ? checked : undefined}
      aria-selected={role === "tab" ? checked : undefined}
      style={{
        top: `calc(${top} * var(--row))`,
        height: `calc(${bottom - top} * var(--row))`,
        left: `${left}ch`,
        width: `${Math.max(right - left, 1)}ch`,
      }}
      onClick={() => onClick(control)}
    >
      {control.value && <span class="unseen">{control.value}</span>}
    </div>
  );
}
