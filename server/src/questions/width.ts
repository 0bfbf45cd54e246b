import type stringWidth from "string-width";

let measure: typeof stringWidth | undefined;

/** How many terminal columns a text takes. */
export function columnsOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  // Loading it builds an Intl.Segmenter, which would slow every start.
  measure ??= (require("string-width") as { default: typeof stringWidth }).default;
  return measure(text);
}
