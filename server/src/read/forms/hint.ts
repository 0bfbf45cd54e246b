import { TOOL_NAME } from "./tools";

const ARRAY = /QUESTIONS[ \t]*[=:]/;
const NAME = new RegExp(TOOL_NAME);
/** Every form has one of these: a call's bracket, a key, a first letter, or a quoted answer under the tool's name. */
const CUE = new RegExp(
  [
    `${TOOL_NAME}(?: ?\\(|[^\\r\\n:]{0,12}:)`,
    "(?:uestion|UESTION|eader|EADER|ptions|PTIONS|hoices|HOICES|requestedSchema)" +
      "(?:s| [Tt]ext| TEXT)?(?: ?\\d{1,2})?[*_`\"']{0,3}(?: ?\\([^()\\r\\n]{0,600}\\))?[*_`]{0,3} ?[:=\\x80-\\uffff]",
    "\\bA\\)",
  ].join("|"),
);

/**
 * False means that the text holds no call, widget array, list or menu, so its Markdown need not be parsed.
 * It also holds for UTF-8 that is read as Latin-1.
 */
export function mayHoldForms(text: string): boolean {
  // Most files end here, and a search for plain words is several times quicker than a pattern.
  if (text.includes("QUESTIONS") && ARRAY.test(text)) return true;
  return (text.includes("Question") || text.includes("_user")) && NAME.test(text) && CUE.test(text);
}
