import { type Answer, type Answers, unattendedAnswer } from "../answers/answer";
import { type Flow, flowOf, type Given, isAsked, type Stop, unjudged, type Verdicts } from "../answers/flow";
import { identitiesOf, keep, type KeptAnswer, recall } from "../answers/kept-answers";
import { filledPrompt, filledQuestion, rounds } from "../answers/mentions";
import { type Report, reportOf } from "../answers/report";
import type { Script } from "../answers/script";
import type { PlatformId, QuestionSet } from "../questions/model";
import { type Preview, preview, usualMode } from "./preview";
import { asDrawnAnswer, asWrittenAnswer } from "./run-time";
import { type Session, startSession } from "./session";

/** All that the author has done in a walk, under each question's identity. It is plain JSON, and outlives edits. */
export interface Progress {
  readonly answers: Readonly<Record<string, KeptAnswer | "skipped">>;
  /** Screens and exact results, under a set's first question. Each holds only while that set is unchanged. */
  readonly played: Readonly<Record<string, { readonly set: QuestionSet; readonly session: Session }>>;
  /** Each sentence of a `when` that the author has judged, in the agent's place. */
  readonly verdicts: readonly (readonly [sentence: string, holds: boolean])[];
}

export const NO_PROGRESS: Progress = { answers: {}, played: {}, verdicts: [] };

/** A whole file on one agent, as far as the answers take it. It is worked out afresh after each move and each edit. */
export interface Walk {
  /** One for each of the script's entries. */
  readonly stages: readonly Stage[];
  /** The index of the current stage, or the count of the stages once the walk is over. */
  readonly at: number;
  /** The questions that were asked so far, with their answers. */
  readonly given: Given;
  readonly report: Report;
  readonly progress: Progress;
  readonly identities: ReadonlyMap<Stop, string>;
}

export interface Stage {
  readonly state: "answered" | "skipped" | "not-asked" | "unreadable" | "rejected" | "current" | "coming";
  readonly stops: readonly Stop[];
  /** Present where the agent asks, or tries to. */
  readonly session?: Session;
  /** A sentence that must be judged before the current stage goes on. There is no session meanwhile. */
  readonly sentence?: string;
}

export function walkOf(script: Script, progress: Progress, platform: PlatformId, mode = usualMode(platform)): Walk {
  const flow = flowOf(script);
  const identities = identitiesOf(script, flow);
  const stopsBySet = script.entries.map((): Stop[] => []);
  for (const stop of flow) stopsBySet[stop.place.set]?.push(stop);

  const given = new Map<Stop, Answer | null>();
  const verdicts = new Map(progress.verdicts);
  let waiting: Stop | undefined;
  let at = script.entries.length;
  const stages = script.entries.map(({ set, damage }, index): Stage => {
    const stops = stopsBySet[index] ?? [];
    const ids = stops.map((stop) => identities.get(stop) ?? "");
    if (index > at) return { state: "coming", stops };
    if (stops.length > 0 && !stops.some((stop) => isAsked(stop, given, verdicts))) return { state: "not-asked", stops };
    if (damage) return { state: "unreadable", stops };

    const rejected = preview(set, platform, mode).steps.flatMap((step) =>
      step.kind === "rejection" ? step.questions : [],
    );
    const kept = ids.map((id) => progress.answers[id]);
    const isSkipped = kept.every((each) => each === "skipped");
    const known = stops.map((stop, position) => {
      if (mode === "unattended") return unattendedAnswer(set, stop.question);
      const answer = kept[position];
      return !answer || answer === "skipped" || rejected.includes(position) ? null : recall(stop, answer);
    });
    if (isSkipped && rejected.length === 0) {
      for (const stop of stops) if (isAsked(stop, given, verdicts)) given.set(stop, null);
      return { state: "skipped", stops };
    }

    const { asked, sentence } = takeKnown(stops, known, given, verdicts);
    const open = stops.find((stop) => given.get(stop) === null);
    waiting ??= open;
    if (sentence !== undefined) {
      at = index;
      return { state: "current", stops, sentence };
    }
    const shown = preview(filled(set, stops, given), platform, mode, asked);
    const played = progress.played[ids[0] ?? ""];
    const session = resume(stops, shown, known, played && same(played.set, set) ? played.session : undefined);
    if (session.status === "rejected" || isSkipped) return { state: "rejected", stops, session };
    if (!open) return { state: "answered", stops, session };
    at = index;
    return { state: "current", stops, session };
  });

  const report = reportOf(given, waiting);
  const hasGap =
    script.cutShort || script.unread || stages.some(({ state }) => state === "unreadable" || state === "rejected");
  const status = hasGap && !waiting ? "incomplete" : report.status;
  return { stages, at, given, report: { ...report, status }, progress, identities };
}

/**
 * Adds a set's known answers to those given, a round at a time, up to a round that lacks one or a sentence to judge.
 * `asked` holds the rounds to show: the questions that are asked, and whole those that are not yet reached.
 */
function takeKnown(stops: Flow, known: Answers, given: Map<Stop, Answer | null>, verdicts: Verdicts) {
  const asked: number[][] = [];
  let isOpen = false;
  for (const round of rounds(stops)) {
    for (const stop of isOpen ? [] : round) {
      const sentence = unjudged(stop, given, verdicts);
      if (!isAsked(stop, given, verdicts)) continue;
      const answer = (sentence === undefined && known[stop.place.question]) || null;
      given.set(stop, answer);
      if (sentence !== undefined) return { asked, sentence };
    }
    // A call is sent whole, even where it holds a chain.
    const shown = round.filter((stop) => isOpen || given.has(stop) || stop.set.form !== "gather");
    if (shown.length > 0) asked.push(shown.map(({ place }) => place.question));
    isOpen ||= round.some((stop) => given.get(stop) === null);
  }
  return { asked };
}

function filled(set: QuestionSet, stops: Flow, given: Given): QuestionSet {
  const prompt = stops[0] && filledPrompt(stops[0], given);
  return { ...set, prompt, questions: stops.map((stop) => filledQuestion(stop, given)) };
}

/** The session as it was left, where its screens still hold. Where only they have changed, what it returned is kept. */
function resume(stops: Flow, shown: Preview, known: Answers, played: Session | undefined): Session {
  const isAnsweredSo = played && same(keptOf(stops, played), eachAnswer(stops, known, keep));
  if (isAnsweredSo && same(played.preview, shown)) return played;
  const drawn = eachAnswer(stops, known, (stop, answer) => asDrawnAnswer(stop, shown.set, answer));
  const session = startSession(shown, drawn);
  return isAnsweredSo ? { ...session, returned: [...played.returned, ...session.returned] } : session;
}

/** Settles the sentence that the current stage waits on. */
export function judgeSentence({ stages, at, progress }: Walk, holds: boolean): Progress {
  const sentence = stages[at]?.sentence;
  return sentence === undefined ? progress : { ...progress, verdicts: [...progress.verdicts, [sentence, holds]] };
}

/** Takes the current set's session after a key or a reply. */
export function record(walk: Walk, session: Session): Progress {
  const stops = walk.stages[walk.at]?.stops ?? [];
  return settle(walk, keptOf(stops, session), session);
}

export function skipSet(walk: Walk): Progress {
  return settle(walk, walk.stages[walk.at]?.stops.map(() => "skipped") ?? []);
}

/** Asks the current set afresh, as after it was dismissed. */
export function retrySet(walk: Walk): Progress {
  return settle(walk, []);
}

/** Replaces what is kept of the current set. What is kept of questions that are gone goes too, lest it come back stale. */
function settle(walk: Walk, given: readonly (KeptAnswer | "skipped" | null)[], session?: Session): Progress {
  const answers: Record<string, KeptAnswer | "skipped"> = {};
  const played: Record<string, Progress["played"][string]> = {};
  for (const [{ set, place }, id] of walk.identities) {
    const isCurrent = place.set === walk.at;
    const answer = isCurrent ? given[place.question] : walk.progress.answers[id];
    const play = isCurrent ? place.question === 0 && session && { set, session } : walk.progress.played[id];
    if (answer) answers[id] = answer;
    if (play) played[id] = play;
  }
  return { ...walk.progress, answers, played };
}

/** A session's answers as they are kept, which is as answers to the questions as written. */
function keptOf(stops: Flow, { answers, preview: { set } }: Session): (KeptAnswer | null)[] {
  return eachAnswer(stops, answers, (stop, answer) => keep(stop, asWrittenAnswer(stop, set, answer)));
}

function eachAnswer<T>(stops: Flow, answers: Answers, convert: (stop: Stop, answer: Answer) => T): (T | null)[] {
  return stops.map((stop) => {
    const answer = answers[stop.place.question];
    return answer ? convert(stop, answer) : null;
  });
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
