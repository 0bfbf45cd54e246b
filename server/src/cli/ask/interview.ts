import type { Answer } from "../../answers/answer";
import { type Flow, isAsked, payloadKeys, type Stop } from "../../answers/flow";
import { type Reading, readReply } from "../../answers/reply";
import { type Report, reportOf } from "../../answers/report";
import { splitReply } from "../../platforms/text/split-reply";
import type { Asker, Response } from "./asker";
import type { Events } from "./events";

export interface Interview {
  readonly report: Report;
  /** The question that got no usable answer, and why. */
  readonly stopped?: { readonly stop: Stop; readonly response: Exclude<Reading, { kind: "answer" }> };
}

/** Asks each question that the answers lead to, until one is left waiting. */
export async function interview(flow: Flow, asker: Asker, events: Events): Promise<Interview> {
  const given = new Map<Stop, Answer | null>();
  const keyOf = payloadKeys();
  const respond = sharing(asker);
  for (const written of flow) {
    if (!isAsked(written, given)) continue;
    const stop = { ...written, key: keyOf(written) };
    events.asked(stop);
    const response = await respond(stop);
    asker.confirm(stop, response);
    if (response.kind !== "answer" && response.kind !== "skipped") {
      events.awaiting(stop, response.message);
      return { report: reportOf(given, written), stopped: { stop, response } };
    }
    events.answered(stop, response.kind === "answer" ? response.answer : null);
    given.set(written, response.kind === "answer" ? response.answer : null);
  }
  return { report: reportOf(given) };
}

/** Asks for a reply, unless one such as "1. api 2. us" to an earlier field has already given it. */
function sharing(asker: Asker): (stop: Stop) => Promise<Response> {
  const ahead = new Map<number, string>();
  return async (stop) => {
    const { set, question, place } = stop;
    if (!ahead.has(stop.index)) {
      const response = await asker.ask(stop);
      const typed = response.kind === "answer" && set.form === "gather" ? response.answer.typed : undefined;
      const shares = typed ? splitReply(typed, [...set.questions.keys()], [place.question]) : [];
      if (shares.length < 2 || shares[0]?.[0] !== place.question) return response;
      const first = stop.index - place.question;
      for (const [field, reply] of shares) ahead.set(first + field, reply);
    }
    return readReply(set, question, ahead.get(stop.index) ?? "");
  };
}
