import { type Reading, readReply, readSilence } from "../../answers/reply";
import type { Stop } from "../../answers/flow";
import { splitReply } from "../../platforms/text/split-reply";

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
  return readSilence(set, question);
}

/** A person's reply, which may also be "skip" unless an option has that name. */
export function readTyped({ set, question }: Stop, text: string, freeText: boolean): Response {
  const reading = readReply(set, question, /^\s*"skip"\s*$/i.test(text) ? text.replaceAll('"', "") : text, freeText);
  const isOption = reading.kind === "answer" && reading.answer.source === "chosen";
  return !isOption && /^\s*skip\s*$/i.test(text) ? { kind: "skipped" } : reading;
}

/** Asks for no reply where one such as "1. api 2. us" to an earlier field has already given it. */
export function sharingReplies(asker: Asker): Asker {
  const ahead = new Map<number, string>();
  return {
    ...asker,
    async ask(stop) {
      const { set, question, place, index } = stop;
      if (set.form !== "gather") return asker.ask(stop);
      if (!ahead.has(index)) {
        const response = await asker.ask(stop);
        const typed = response.kind === "answer" && response.answer.source === "typed" && response.answer.typed;
        const shares = typed ? splitReply(typed, [...set.questions.keys()], [place.question]) : [];
        if (shares.length < 2 || shares[0]?.[0] !== place.question) return response;
        for (const [field, reply] of shares) ahead.set(index - place.question + field, reply);
      }
      return readReply(set, question, ahead.get(index) ?? "");
    },
  };
}
