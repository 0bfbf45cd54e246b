import type { Style } from "../dialog";

export const ACCENT: Style = { color: "#63A8F8" };
export const RULE: Style = { color: "#808080" };
export const DIM: Style = { dim: true };
export const BOLD: Style = { bold: true };

/** Both dialogs leave this many columns free on each side. */
export const MARGIN = 2;
