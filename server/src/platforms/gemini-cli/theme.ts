import type { Style } from "../dialog";

export const GREEN: Style = { color: "#D7FFD7" };
export const FOCUS_BACKGROUND = "#005F00";
export const SECONDARY: Style = { color: "#AFAFAF" };
export const WARNING: Style = { color: "#FFFFAF" };
export const CODE: Style = { color: "#D7AFFF" };
export const LINK: Style = { color: "#87AFFF" };
