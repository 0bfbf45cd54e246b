import { FIELD_RECIPE } from "../call-building";
import { CODEX } from "../codex/facts";
import { type AskedSet, optionLosses, optionTool } from "../option-tool";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { rejection } from "./call";
import { SCHEMA } from "./schema";

export const codexPlan: Platform = {
  ...CODEX,
  id: "codex-plan",
  name: "Codex (Plan mode)",
  unattended: "Outside Plan mode, and so in `codex exec`, the tool is refused.",
  tool: optionTool({
    ...SCHEMA,
    agent: "Codex",
    recipe: {
      query: `${shapeOf(SCHEMA)}. Ask a multi-choice as text.`,
      gather: `${FIELD_RECIPE} Typed text comes back as a note.`,
    },
    questionInput: ({ id, header, source, options }) => ({ id, header, question: source.text, options }),
    rejection,
    losses,
  }),
};

function losses(asking: AskedSet): string[] {
  const { batches, asked } = asking;
  const lost = optionLosses(asking);
  if (asked.some(({ kind }) => kind === "multi-choice")) lost.push("Codex has no multi-select: one row is picked.");
  if (batches.some(({ length }) => length > 1)) lost.push("The model gets the answers in any order, by id.");
  if (asked.some(({ header }) => header)) lost.push("The header is never shown.");
  if (asked.some(({ kind }) => kind === "text")) {
    lost.push(
      `Plan mode has no free-text question: a field becomes options, and text is a note on "${SCHEMA.limits.addedRow}".`,
    );
  }
  return lost;
}
