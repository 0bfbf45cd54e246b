import type { Control } from "../../../../server/src/platforms/dialog";
import type { Area } from "./cells";

interface Props {
  id: string;
  areas: readonly Area[];
  onClick(control: Control): void;
}

/** Lies over the grid, and gives each row, tab and input of a dialog a role, a name and a place to click. */
export function Controls({ id, areas, onClick }: Props) {
  return (
    <div id={id} class="controls">
      {groupsOf(areas).map((group) => {
        const roles = group.map(({ control }) => control.role);
        const role = roles.includes("tab") ? "tablist" : roles.includes("radio") ? "radiogroup" : "group";
        return (
          <div role={role} aria-label={role === "tablist" ? "Questions" : group[0]?.control.group}>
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

function groupsOf(areas: readonly Area[]): Area[][] {
  const nameOf = (area?: Area) => (area?.control.role === "tab" ? null : area?.control.group);
  const groups: Area[][] = [];
  for (const area of areas) {
    const last = groups.at(-1);
    if (last && nameOf(last[0]) === nameOf(area)) last.push(area);
    else groups.push([area]);
  }
  return groups;
}
