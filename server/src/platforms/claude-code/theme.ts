import type { Style } from "../dialog";

export const FOCUS: Style = { color: "#B1B9F9" };
export const QUIET: Style = { color: "#A8A8A8" };
export const TICK: Style = { color: "#4EBA65" };
