/** Control characters, line ends and the marks that reorder text, all of which a terminal would obey. */
const OBEYED = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** A text on one line, with each character that a terminal would obey made visible, such as `␛` for Escape. */
export function printable(text: string): string {
  return text.replace(OBEYED, (character) => {
    const code = character.charCodeAt(0);
    if (character === "\t") return " ";
    if (code < 0x20) return String.fromCharCode(0x2400 + code);
    return code === 0x7f ? "␡" : "�";
  });
}

/** A text on one line, with one space between its words and none around it. */
export function singleSpaced(text = ""): string {
  return text.replace(/\s+/g, " ").trim();
}

/** JSON that is safe to print. `JSON.stringify` alone leaves the upper control characters as they are. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(OBEYED, (character) =>
    character === "\n" ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
