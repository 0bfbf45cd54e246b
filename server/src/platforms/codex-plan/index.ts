import type { QuestionSet } from "../../questions/model";
import { FIELD_RECIPE, uniqueKeys } from "../call-building";
import { CODEX } from "../codex/facts";
import { batchesOf, optionLosses } from "../option-losses";
import { optionParts, type OptionTool } from "../option-parts";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { planRejection } from "./call";
import { SCHEMA } from "./schema";

const PLAN: OptionTool = {
  ...SCHEMA,
  agent: "Codex",
  input(questions) {
    const ids = uniqueKeys(questions.map(({ source }) => source));
    return {
      questions: questions.map(({ source, header, options }, index) => ({
        id: ids[index] ?? "",
        header,
        question: source.text,
        options,
      })),
    };
  },
};

export const codexPlan: Platform = {
  ...CODEX,
  id: PLAN.platform,
  name: "Codex (Plan mode)",
  unattended: "Outside Plan mode, and so in `codex exec`, the tool is refused.",
  tool: {
    ...SCHEMA,
    recipe: {
      query: `${shapeOf(SCHEMA)}. Ask a multi-choice as text.`,
      gather: `${FIELD_RECIPE} Typed text comes back as a note.`,
    },
    parts: (set) => optionParts(set, PLAN),
    rejection: planRejection,
    losses,
  },
};

function losses(set: QuestionSet): string[] {
  const parts = optionParts(set, PLAN);
  const asked = batchesOf(set, parts).flat();
  const lost = optionLosses(set, parts, PLAN.agent);
  if (asked.some(({ kind }) => kind === "multi-choice")) lost.push("Codex has no multi-select: one row is picked.");
  if (batchesOf(set, parts).some(({ length }) => length > 1))
    lost.push("The model gets the answers in any order, by id.");
  if (asked.some(({ header }) => header)) lost.push("The header is never shown.");
  if (asked.some(({ kind }) => kind === "text")) {
    lost.push(
      `Plan mode has no free-text question: a field becomes options, and text is a note on "${SCHEMA.limits.addedRow}".`,
    );
  }
  return [...new Set(lost)];
}
