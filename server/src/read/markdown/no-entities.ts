/**
 * The bundler puts this in the place of the `entities` package. commonmark needs it only for inline text, which we
 * never parse, and its tables would slow every start.
 */
export function decodeHTMLStrict(text: string): string {
  return text;
}
