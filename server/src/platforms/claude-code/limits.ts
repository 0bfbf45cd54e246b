import type { Limits } from "../platform";

export const LIMITS = {
  maxQuestions: 4,
  minOptions: 2,
  maxOptions: 4,
  advisedHeader: 12,
  maxHeaderColumns: 48,
  maxQuestionLength: 2000,
  maxOptionLength: 2000,
  uniqueLabels: true,
  uniqueQuestions: true,
  reservedLabels: ["[No preference]"],
  keys: { call: ["questions", "answers", "annotations", "metadata"], option: ["label", "description"] },
  unportableOptionKeys: ["preview"],
  multiSelect: true,
  freeText: false,
  addedRow: "Type something else",
} as const satisfies Limits;

/** A header is cut to this in a tab. */
export const TAB_COLUMNS = 24;

/** Its own name for the typed row. An option with this label is taken for that row, and pushes it out of view. */
export const TYPED_ROW_ID = "__other__";
