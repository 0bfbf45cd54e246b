import { type Reading, readReply } from "../../answers/reply";
import type { Stop } from "../../answers/flow";

/** Whoever gives the replies: a person at a terminal, a pipe, or nobody. */
export interface Asker {
  ask(stop: Stop): Promise<Response>;
  /** Shows what was taken for a question. */
  confirm(stop: Stop, response: Response): void;
  close(): void;
}

export type Response = Reading | { readonly kind: "skipped" };

export const INTERRUPTED: Response = { kind: "unanswered", message: "The asking was interrupted." };

export const NOBODY: Asker = {
  ask: (stop) => Promise.resolve(noReply(stop)),
  confirm() {},
  close() {},
};

export function noReply({ set, question }: Stop): Response {
  return readReply(set, question, "");
}

/** A person's reply, which may also be "skip" unless an option has that name. */
export function readTyped({ set, question }: Stop, text: string, freeText: boolean): Response {
  const reading = readReply(set, question, /^\s*"skip"\s*$/i.test(text) ? text.replaceAll('"', "") : text, freeText);
  const isOption = reading.kind === "answer" && reading.answer.source === "chosen";
  return !isOption && /^\s*skip\s*$/i.test(text) ? { kind: "skipped" } : reading;
}
