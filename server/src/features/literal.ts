import { oneLine } from "./one-line";

/**
 * An author's text for a hover, on one line, where none of it can become a tag, a link, an image or an icon. Escapes
 * would not do: a renderer that finds bare addresses still links those.
 */
export function literal(text: string): string {
  const shown = oneLine(text, 200);
  if (!shown) return "";
  const longest = (shown.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const marks = "`".repeat(longest + 1);
  const gap = longest > 0 ? " " : "";
  return marks + gap + shown + gap + marks;
}
