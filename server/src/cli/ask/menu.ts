import type { Answer } from "../../answers/answer";
import type { Question } from "../../questions/model";

/** A question's options as the arrow keys and the space bar have left them. */
export interface Menu {
  /** Absent until a key is pressed, where there is no default to start on. */
  readonly focus?: number;
  readonly ticked: readonly number[];
  /** A key has changed what Enter gives, so the answer is a choice and no longer the default. */
  readonly touched: boolean;
}

export function openMenu({ defaults = [] }: Question): Menu {
  return { focus: defaults[0], ticked: defaults, touched: false };
}

export function move(menu: Menu, { kind, options }: Question, by: 1 | -1): Menu {
  if (options.length === 0) return menu;
  const focus = ((menu.focus ?? (by > 0 ? -1 : 0)) + by + options.length) % options.length;
  return kind === "multi-choice" ? { ...menu, focus } : { focus, ticked: [focus], touched: true };
}

export function toggle({ focus = 0, ticked }: Menu): Menu {
  const toggled = ticked.includes(focus) ? ticked.filter((row) => row !== focus) : [...ticked, focus];
  return { focus, ticked: toggled.sort((a, b) => a - b), touched: true };
}

/** What Enter gives when nothing is typed. With no default, the row in focus stands for a first tick. */
export function menuAnswer({ focus, ticked, touched }: Menu, { defaults }: Question): Answer | undefined {
  if (touched) return { source: "chosen", picked: ticked };
  return !defaults && focus !== undefined ? { source: "chosen", picked: [focus] } : undefined;
}
