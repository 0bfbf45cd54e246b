import { namesIn } from "./tools";

const ARRAY = /QUESTIONS[ \t]*[=:]/;

/**
 * False means that the text holds no call, widget array, list or menu, so its Markdown need not be parsed.
 * It also holds for UTF-8 that is read as Latin-1.
 */
export function mayHoldForms(text: string): boolean {
  if (text.includes("QUESTIONS") && ARRAY.test(text)) return true;
  return namesIn(text).length > 0;
}
