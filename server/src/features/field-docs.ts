import type { Field } from "../questions/fields";

/** A field's meaning, limits and example, as Markdown. */
export function fieldDocs({ meaning, limits, values = [], example }: Field): string {
  return [
    limits ? `${meaning} ${limits}` : meaning,
    values.map((value) => `- \`${value.name}\`: ${value.meaning}`).join("\n"),
    example && `\`\`\`yaml\n${example}\n\`\`\``,
  ]
    .filter(Boolean)
    .join("\n\n");
}
