/** What the server and the client both do with text and problems before showing them. */
import type { FileQuestions, ShownProblem } from "./protocol";

export function problemsOf(file: FileQuestions): ShownProblem[] {
  return [...file.problems, ...file.entries.flatMap((entry) => entry.problems)];
}

/** A notification turns `[text](command:…)` into a link, and a message may quote what an author wrote. */
export function asNotification(message: string): string {
  return `Skill Questions: ${message.replaceAll("](", "] (")}`;
}
