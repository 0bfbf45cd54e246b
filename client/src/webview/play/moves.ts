import type { Key } from "../../../../server/src/platforms/dialog";
import { press, reply, type Session } from "../../../../server/src/platforms/session";
import { retrySet, skipSet, type Walk, walkOn } from "../../../../server/src/platforms/walk";
import type { QuestionSet } from "../../../../server/src/questions/model";

/** Something that the author did in the user's place. */
export type Move = { readonly keys: readonly Key[] } | { readonly reply: string };

export type WalkMove = Move | "skip" | "retry";

/** How a session or a walk takes moves, and which of them outlive an edit of the questions. */
export interface Game<State, Made> {
  play(state: State, move: Made): State;
  /** Whether a move that was made in `then` is to be made again, now that it would lead from `now` to `next`. */
  repeats(then: State, now: State, next: State): boolean;
}

/** An author who edits a question wants to see it, so the moves stop short of the one that answers it. */
export const SESSION: Game<Session, Move> = {
  play: (session, move) => ("keys" in move ? move.keys.reduce(press, session) : reply(session, move.reply)),
  repeats: (then, now, next) => next.status === "awaiting" && sameShape(then.preview.set, now.preview.set),
};

/** Answers stay, up to the first question where the same keys could mean something else. */
export const WALK: Game<Walk, WalkMove> = {
  play(walk, move) {
    if (move === "skip") return skipSet(walk);
    if (move === "retry") return retrySet(walk);
    const session = walk.sessions[walk.at];
    return session ? walkOn(walk, SESSION.play(session, move)) : walk;
  },
  repeats: (then, now) => then.at === now.at && sameShape(then.sets[then.at], now.sets[now.at]),
};

export interface Played<State, Made> {
  readonly start: State;
  readonly now: State;
  readonly moves: readonly { readonly from: State; readonly move: Made }[];
  /** How many of the moves led to `now`. The rest come back if the block, half-typed for now, is mended. */
  readonly kept: number;
}

export function begin<State>(start: State): Played<State, never> {
  return { start, now: start, moves: [], kept: 0 };
}

export function advance<State, Made>(game: Game<State, Made>, played: Played<State, Made>, move: Made) {
  const { start, now, moves, kept } = played;
  return { start, now: game.play(now, move), moves: [...moves.slice(0, kept), { from: now, move }], kept: kept + 1 };
}

export function replay<State, Made>(game: Game<State, Made>, { moves }: Played<State, Made>, start: State) {
  let now = start;
  let kept = 0;
  for (const { from, move } of moves) {
    const next = game.play(now, move);
    if (!game.repeats(from, now, next)) break;
    now = next;
    kept += 1;
  }
  return { start, now, moves, kept };
}

function sameShape(a: QuestionSet | undefined, b: QuestionSet | undefined): boolean {
  const shapeOf = (set?: QuestionSet) => set?.questions.map(({ kind, options }) => kind + options.length).join();
  return a === b || shapeOf(a) === shapeOf(b);
}
