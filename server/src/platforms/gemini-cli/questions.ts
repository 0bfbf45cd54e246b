import type { Json } from "../../questions/model";
import { objectsAt, textAt } from "../json";

/** A question of a call, as the dialog holds it. */
export interface Question {
  readonly kind: "single" | "multi" | "text";
  readonly text: string;
  readonly header: string;
  readonly placeholder: string;
  readonly options: readonly { readonly label: string; readonly description: string }[];
}

export type Row = number | "all" | "custom" | "done";

export function questionsOf(input: Json): Question[] {
  return objectsAt(input, "questions").map((question) => {
    const written = objectsAt(question, "options").map((option) => ({
      label: withLineEnds(textAt(option, "label")),
      description: withLineEnds(textAt(option, "description").trim()),
    }));
    const choice = question.multiSelect === true && question.type === "choice" ? "multi" : "single";
    return {
      kind: question.type === "text" ? "text" : choice,
      text: withLineEnds(textAt(question, "question")),
      header: withLineEnds(textAt(question, "header")),
      placeholder: withLineEnds(textAt(question, "placeholder")),
      options: question.type === "yesno" ? ["Yes", "No"].map((label) => ({ label, description: "" })) : written,
    };
  });
}

/** An option's index, or a row that the agent adds. A text question is its field alone. */
export function rowsOf({ kind, options }: Question): Row[] {
  if (kind === "text") return ["custom"];
  return kind === "multi" ? [...options.keys(), "all", "custom", "done"] : [...options.keys(), "custom"];
}

/** A backslash and an `n` become a line end, except in code and in a Windows path. */
function withLineEnds(text: string): string {
  if (!text.includes("\\n")) return text;
  return text.replace(/`[^`]*`|(?<![\w./\\:-])[A-Za-z]:\\\S*|\\\\|(?:\\r)?\\n/g, (found) =>
    /^\\[rn]/.test(found) ? "\n" : found,
  );
}
