import type { Question } from "../../questions/model";
import type { Platform } from "../platform";

/** What holds for Codex whichever of its two tools asks. */
export const CODEX: Pick<Platform, "verified" | "modes" | "prescribed"> = {
  verified: { version: "0.177.3", date: "2026-12-25" },
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "text", gather: "unattended" },
};

export const NO_MULTI_SELECT = "Codex has no multi-select, so a multi-choice is asked as text.";

/** The losses that both tools share. */
export function choiceLosses(questions: readonly Question[]): string[] {
  const lost = questions.some(({ kind }) => kind === "multi-choice") ? [NO_MULTI_SELECT] : [];
  for (const { kind, defaults: [index] = [], options } of questions) {
    const label = kind === "choice" && index ? options[index]?.label : undefined;
    if (label !== undefined) lost.push(`The default, "${label}", is ignored: the cursor starts on row 1.`);
  }
  return lost;
}
