import type stringWidth from "string-width";

let libraryWidth: typeof stringWidth | undefined;

/** How many terminal columns a text takes. */
export function columnsOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  const rest = text.replace(WIDE, "");
  if (NARROW.test(rest)) return 2 * text.length - rest.length;
  // The segmenter takes time in the square of a text's length.
  if (text.length > 2000) return (text.match(/[^]{1,500}/gu) ?? []).reduce((sum, part) => sum + columnsOf(part), 0);
  // Loading it builds an Intl.Segmenter, which would slow every start.
  libraryWidth ??= (require("string-width") as { default: typeof stringWidth }).default;
  return libraryWidth(withNarrowSymbols(text).replace(VIRAMA, ""));
}

/** Latin, Greek and Cyrillic letters, punctuation, arrows and box lines: one column each, with no mark among them. */
const NARROW = /^[ -~\u00A0-\u00AC\u00AE-\u024F\u0391-\u0482\u2010-\u2027\u2190-\u21FF\u2500-\u25FC✓✔❯⚠]*$/;

/** Chinese, Japanese and Korean letters and punctuation: two columns each, and none joins another. */
const WIDE = /[\u3001-\u3011\u3041-\u3096\u30A1-\u30FF\u4E00-\u9FFF\uAC00-\uD7A3\uFF01-\uFF60]+/g;

/** The library takes a symbol such as ✔ for a wide emoji, even without the selector that makes it one. */
function withNarrowSymbols(text: string): string {
  return text.replace(
    /(?<!\u200D)(?=\p{Extended_Pictographic})[^\p{Emoji_Presentation}\u3000-\u33FF\u{1F200}-\u{1F2FF}](?!\uFE0F|\u200D|\p{Emoji_Modifier})/gu,
    "x",
  );
}

/** It joins two Indic consonants into one character, but a terminal still gives each a column. */
const VIRAMA = /\u094D|\u09CD|\u0ACD|\u0B4D|\u0C4D|\u0D4D/g;
