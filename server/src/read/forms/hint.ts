import { namesIn } from "./tools";

const ARRAY = /QUESTIONS[ \t]*[=:]/;
/** After the tool's name: its arguments, or the colon above its options. */
const OPENING =
  /^(?: ?\(|[^\r\n:]{0,12}:|[*`]{0,3}(?: tool)?[*`]{0,3} to (?:ask|offer|let|determine|choose|pick|select)\b[^\r\n:.]{0,360}:)/;
/** A key of a question, or a menu's first letter. A wide colon is any character beyond ASCII. */
const CUE = new RegExp(
  "(?:uestion|UESTION|eader|EADER|ptions|PTIONS|hoices|HOICES|requestedSchema)(?:s| [Tt]ext| TEXT)?(?: ?\\d{1,2})?" +
    "[*_`\"']{0,3}(?: ?\\([^()\\r\\n]{0,600}\\))?[*_`]{0,3}(?: are| to the user)? ?[:=\\x80-\\uffff]|\\bA\\)",
);

/**
 * False means that the text holds no call, widget array, list or menu, so its Markdown need not be parsed.
 * It also holds for UTF-8 that is read as Latin-1.
 */
export function mayHoldForms(text: string): boolean {
  if (text.includes("QUESTIONS") && ARRAY.test(text)) return true;
  const names = namesIn(text);
  return names.length > 0 && (names.some(({ end }) => OPENING.test(text.slice(end, end + 400))) || CUE.test(text));
}
