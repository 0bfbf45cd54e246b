// Writes the rule and language references from the tables that the checks, completion and hover read.
import { writeFileSync } from "node:fs";
import { languagePage } from "./reference/language";
import { rulesPage } from "./reference/rules";

const NOTICE = "<!-- Written by `npm run generate`. Change the tables in server/src, or scripts/reference. -->";

/** Each page's text under its path. */
export function referencePages(): Record<string, string> {
  const page = (paragraphs: readonly string[]) => `${[NOTICE, ...paragraphs].join("\n\n")}\n`;
  return { "docs/rules.md": page(rulesPage()), "docs/language.md": page(languagePage()) };
}

if (require.main === module) {
  for (const [path, text] of Object.entries(referencePages())) writeFileSync(path, text);
}
