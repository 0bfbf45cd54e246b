import type { Answer } from "../../answers/answer";
import type { Reading } from "../../answers/reply";
import { type Report, reportOn } from "../../answers/report";
import { isReached, type Stop } from "../../answers/route";
import type { Asker } from "./asker";
import type { Events } from "./events";

export interface Interview {
  readonly report: Report;
  /** The question that got no usable answer, and why. */
  readonly stopped?: { readonly stop: Stop; readonly response: Exclude<Reading, { kind: "answer" }> };
}

/** Asks each question that the answers lead to, until one is left waiting. */
export async function interview(route: readonly Stop[], asker: Asker, events: Events): Promise<Interview> {
  const answers: (Answer | null)[] = [];
  for (const [index, stop] of route.entries()) {
    if (!isReached(route, index, answers[index - 1])) {
      answers.push(null);
      continue;
    }
    events.asked(stop);
    const response = await asker.ask(stop);
    if (response.kind !== "answer" && response.kind !== "skipped") {
      events.awaiting(stop, response.message);
      return { report: reportOn(route, answers, stop), stopped: { stop, response } };
    }
    const answer = response.kind === "answer" ? response.answer : null;
    events.answered(stop, answer);
    answers.push(answer);
  }
  return { report: reportOn(route, answers) };
}
