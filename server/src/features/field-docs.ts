import type { Field } from "../questions/fields";

/** A field's meaning, limits and example, as Markdown. `notes` go above the example, where a short hover still shows them. */
export function fieldDocs({ meaning, limits, values = [], example }: Field, notes = ""): string {
  return [
    limits ? `${meaning} ${limits}` : meaning,
    values.map((value) => `- \`${value.name}\`: ${value.meaning}`).join("\n"),
    notes,
    example && `\`\`\`yaml\n${example}\n\`\`\``,
  ]
    .filter(Boolean)
    .join("\n\n");
}
