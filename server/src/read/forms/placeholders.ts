import { PORTABLE } from "../../platforms";

const SLOT =
  "\\[[^[\\]]{1,200}\\]|\\$?\\{\\{?[^{}]{1,200}\\}\\}?|<[^<>]{1,200}>|\\$[A-Z_][A-Z_\\d]+|\\$\\([^()]{1,200}\\)";
const HAS_SLOT = new RegExp(SLOT);
const IS_SLOT = new RegExp(`^(?:${SLOT}|\\.{3}|…|etc\\.?)(?: ?\\([^()]{0,80}\\))?$`);

/** The whole text is for the model to fill in, as `[Area]` or `...` is. */
export function isPlaceholder(text: string): boolean {
  return !isReserved(text) && IS_SLOT.test(text);
}

export function hasPlaceholder(text: string): boolean {
  return !isReserved(text) && (HAS_SLOT.test(text) || IS_SLOT.test(text));
}

/** The brackets of a label that an agent keeps for itself mark no slot. */
function isReserved(text: string): boolean {
  return PORTABLE.reservedLabels.includes(text);
}
