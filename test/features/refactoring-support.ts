import assert from "node:assert/strict";
import { refactorings } from "../../server/src/features/refactorings";
import { PLATFORM_IDS } from "../../server/src/questions/model";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { guarded } from "../support/guard";
import { withCursor } from "../support/marks";

export function offered(marked) {
  const { text, offset } = withCursor(marked);
  const document = readQuestions(text);
  return guarded(document, refactorings(document, { start: offset, end: offset }, PLATFORM_IDS));
}

export const titles = (marked) => offered(marked).map(({ title }) => title);

export function applied(marked, title) {
  const fix = offered(marked).find((each) => title.test(each.title));
  assert.ok(fix, `${title} is not among: ${titles(marked).join("; ")}`);
  return applyEdits(withCursor(marked).text, fix.edits);
}

export const pair = (label, description = label) => `  - label: "${label}"\n    description: "${description}"\n`;
