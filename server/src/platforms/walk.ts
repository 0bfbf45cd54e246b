import { type Report, reportOf } from "../answers/report";
import { isReached, routeOf } from "../answers/route";
import type { PlatformId, QuestionSet } from "../questions/model";
import type { Mode } from "./platform";
import { preview } from "./preview";
import { type Session, startSession } from "./session";

/** A whole file being played on one agent, a set after another. It is plain JSON, like a session. */
export interface Walk {
  readonly sets: readonly QuestionSet[];
  readonly platform: PlatformId;
  /** Absent for the mode that the convention prescribes for each set. */
  readonly mode?: Mode;
  /** The index of the current set, or the count of the sets once the walk is over. */
  readonly at: number;
  /** One for each set up to the current one. Null for one that was skipped, or a part of a chain not reached. */
  readonly sessions: readonly (Session | null)[];
}

export function startWalk(sets: readonly QuestionSet[], platform: PlatformId, mode?: Mode): Walk {
  return advance({ sets, platform, mode, at: 0, sessions: [] }, []);
}

/** Takes the current set's session after a key or a reply, and moves on once it has all its answers. */
export function walkOn(walk: Walk, session: Session): Walk {
  if (walk.at >= walk.sets.length) return walk;
  const sessions = [...walk.sessions.slice(0, walk.at), session];
  return isSettled(session) ? advance(walk, sessions) : { ...walk, sessions };
}

export function skipSet(walk: Walk): Walk {
  return walk.at < walk.sets.length ? advance(walk, [...walk.sessions.slice(0, walk.at), null]) : walk;
}

/** Asks the current set afresh, as after it was dismissed. */
export function retrySet(walk: Walk): Walk {
  return advance(walk, walk.sessions.slice(0, walk.at));
}

/** The answers so far, as `ask` would report them. */
export function walkReport({ sets, sessions, at }: Walk): Report {
  const answers = sessions.map((session) => session?.answers ?? []);
  const question = answers[at]?.findIndex((answer) => !answer) ?? -1;
  return reportOf(sets, answers, at < sets.length ? { set: at, question: Math.max(0, question) } : undefined);
}

/** Goes on from the sets that are done to the first that waits for a person. */
function advance(walk: Walk, done: readonly (Session | null)[]): Walk {
  const sessions = [...done];
  const route = routeOf(walk.sets);
  let stop = route.findIndex(({ place }) => place.set >= done.length);
  for (const set of walk.sets.slice(done.length)) {
    const at = sessions.length;
    let reached = false;
    for (; route[stop]?.place.set === at; stop++) {
      const before = route[stop - 1]?.place;
      reached ||= isReached(route, stop, before && sessions[before.set]?.answers[before.question]);
    }
    const session = reached ? startSession(preview(set, walk.platform, walk.mode)) : null;
    sessions.push(session);
    if (session && !isSettled(session)) return { ...walk, at, sessions };
  }
  return { ...walk, at: walk.sets.length, sessions };
}

function isSettled({ step, preview, answers }: Session): boolean {
  return step === preview.steps.length && answers.every(Boolean);
}
