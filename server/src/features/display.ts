/** Texts as the editor shows them: in a hover, a list of completions, a title or a hint. */
import type { Field } from "../questions/fields";
import { backticksAround } from "../write/prose";

/** An author's text for a title or a hint: on one line, and cut to at most `length` characters. */
export function oneLine(text: string, length: number): string {
  const spaced = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const characters = [...spaced.slice(0, 2 * length + 1)];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

/**
 * An author's text for a hover, on one line, where none of it can become a tag, a link, an image or an icon. Escapes
 * would not do: a renderer that finds bare addresses still links those.
 */
export function literal(text: string): string {
  const shown = oneLine(text, 200);
  if (!shown) return "";
  const marks = backticksAround(shown);
  const gap = marks.length > 1 ? " " : "";
  return marks + gap + shown + gap + marks;
}

/** A field's meaning, limits and example, as Markdown. `notes` go above the example, where a short hover still shows them. */
export function fieldDocs({ meaning, limits, values = [], example }: Field, notes = ""): string {
  const words = values.map((value) => `- \`${value.name}\`: ${value.meaning}`).join("\n");
  const sample = example && `\`\`\`yaml\n${example}\n\`\`\``;
  return [limits ? `${meaning} ${limits}` : meaning, words, notes, sample].filter(Boolean).join("\n\n");
}
