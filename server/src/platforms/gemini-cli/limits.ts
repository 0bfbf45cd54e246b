import type { Limits } from "../platform";

export const LIMITS = {
  maxQuestions: 4,
  minOptions: 2,
  maxOptions: 4,
  advisedHeader: 16,
  multiSelect: true,
  freeText: true,
  addedRow: "Enter a custom value",
} as const satisfies Limits;

/** The list scrolls past this many rows. */
export const VISIBLE_ROWS = 3;

/** A header is cut to this in any tab but the open one. */
export const TAB_COLUMNS = 16;
