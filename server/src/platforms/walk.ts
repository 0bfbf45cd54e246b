import type { Answer } from "../answers/answer";
import { flowOf, isAsked, type Stop } from "../answers/flow";
import { identitiesOf, keep, type KeptAnswer, recall } from "../answers/kept-answers";
import { type Report, reportOf } from "../answers/report";
import type { Script } from "../answers/script";
import type { PlatformId, QuestionSet } from "../questions/model";
import { preview, usualMode } from "./preview";
import { type Session, startSession } from "./session";

/** All that the author has done in a walk, under each question's identity. It is plain JSON, and outlives edits. */
export interface Progress {
  readonly answers: Readonly<Record<string, KeptAnswer | "skipped">>;
  /** Screens and exact results, under a set's first question. Each holds only while that set is unchanged. */
  readonly played: Readonly<Record<string, { readonly set: QuestionSet; readonly session: Session }>>;
}

export const NO_PROGRESS: Progress = { answers: {}, played: {} };

/** A whole file on one agent, as far as the answers take it. It is worked out afresh after each move and each edit. */
export interface Walk {
  /** One for each of the script's entries. */
  readonly stages: readonly Stage[];
  /** The index of the current stage, or the count of the stages once the walk is over. */
  readonly at: number;
  readonly report: Report;
  readonly progress: Progress;
  readonly identities: ReadonlyMap<Stop, string>;
}

export interface Stage {
  readonly state: "answered" | "skipped" | "not-asked" | "unreadable" | "rejected" | "current" | "coming";
  readonly stops: readonly Stop[];
  /** Present where the agent asks, or tries to. */
  readonly session?: Session;
}

export function walkOf(script: Script, progress: Progress, platform: PlatformId, mode = usualMode(platform)): Walk {
  const flow = flowOf(script);
  const identities = identitiesOf(script, flow);
  const stopsBySet = script.entries.map((): Stop[] => []);
  for (const stop of flow) stopsBySet[stop.place.set]?.push(stop);

  const given = new Map<Stop, Answer | null>();
  let waiting: Stop | undefined;
  let at = script.entries.length;
  const stages = script.entries.map(({ set, damage }, index): Stage => {
    const stops = stopsBySet[index] ?? [];
    const ids = stops.map((stop) => identities.get(stop) ?? "");
    if (index > at) return { state: "coming", stops };
    if (stops.length > 0 && !stops.some((stop) => isAsked(stop, given))) return { state: "not-asked", stops };
    if (damage) return { state: "unreadable", stops };

    const shown = preview(set, platform, mode);
    const rejected = shown.steps.flatMap((step) => (step.kind === "rejection" ? step.questions : []));
    const isSkipped = ids.every((id) => progress.answers[id] === "skipped");
    if (isSkipped && rejected.length === 0) {
      for (const stop of stops) if (isAsked(stop, given)) given.set(stop, null);
      return { state: "skipped", stops };
    }

    const known = stops.map((stop, position) => {
      const kept = progress.answers[ids[position] ?? ""];
      return !kept || kept === "skipped" || rejected.includes(position) ? null : recall(stop, kept);
    });
    const played = progress.played[ids[0] ?? ""];
    const isCurrent =
      played && same(played.set, set) && same(keptAt(stops, played.session), keptAt(stops, { answers: known }));
    const session = isCurrent ? played.session : startSession(shown, known);
    for (const stop of stops) {
      const answer = session.answers[stop.place.question];
      if (!isAsked(stop, given)) continue;
      given.set(stop, answer ?? null);
      if (!answer) waiting ??= stop;
    }
    if (session.status === "rejected" || isSkipped) return { state: "rejected", stops, session };
    if (stops.every((stop) => given.get(stop) || !isAsked(stop, given))) return { state: "answered", stops, session };
    at = index;
    return { state: "current", stops, session };
  });

  const report = reportOf(given, waiting);
  const hasGap =
    script.cutShort || script.unread || stages.some(({ state }) => state === "unreadable" || state === "rejected");
  const status = hasGap && !waiting ? "incomplete" : report.status;
  return { stages, at, report: { ...report, status }, progress, identities };
}

/** Takes the current set's session after a key or a reply. */
export function record(walk: Walk, session: Session): Progress {
  return settle(walk, keptAt(walk.stages[walk.at]?.stops ?? [], session), session);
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
  return { answers, played };
}

function keptAt(stops: readonly Stop[], { answers }: Pick<Session, "answers">): (KeptAnswer | null)[] {
  return stops.map((stop) => {
    const answer = answers[stop.place.question];
    return answer ? keep(stop, answer) : null;
  });
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
