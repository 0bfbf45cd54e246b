import type { Key } from "../../../../server/src/platforms/dialog";
import type { Preview } from "../../../../server/src/platforms/preview";
import { press, reply, type Session, startSession, turnTo } from "../../../../server/src/platforms/session";

/** Something that the author did in the user's place, or a move of the editor's cursor to one of the questions. */
export type Move = { readonly keys: readonly Key[] } | { readonly reply: string } | { readonly turn: number };

export function play(session: Session, move: Move): Session {
  if ("turn" in move) return turnTo(session, move.turn);
  return "keys" in move ? move.keys.reduce(press, session) : reply(session, move.reply);
}

/** One set being tried on its own. */
export interface Trial {
  readonly session: Session;
  readonly moves: readonly Move[];
  /** The question at the editor's cursor. */
  readonly question: number;
}

export function withMove({ session, moves, question }: Trial, move: Move): Trial {
  return { session: play(session, move), moves: [...moves, move], question: "turn" in move ? move.turn : question };
}

export function isBegun({ moves }: Trial): boolean {
  return moves.some((move) => !("turn" in move));
}

/** An earlier trial, brought up to date with the source and the cursor. */
export function resumed(earlier: Trial | undefined, preview: Preview, question: number): Trial {
  const isUnchanged = earlier && JSON.stringify(earlier.session.preview.set) === JSON.stringify(preview.set);
  const trial = isUnchanged ? earlier : replayed(earlier, preview);
  return trial.question === question ? trial : withMove(trial, { turn: question });
}

/**
 * Keys are pressed again only on the very same rows, where they mean what they meant. An author who edits a question
 * wants to see it, so they stop short of the one that answers it.
 */
function replayed(earlier: Trial | undefined, preview: Preview): Trial {
  let trial: Trial = { session: startSession(preview), moves: [], question: 0 };
  if (!earlier || rowsSignature(earlier.session.preview) !== rowsSignature(preview)) return trial;
  for (const move of earlier.moves) {
    const next = withMove(trial, move);
    if (next.session.status !== "awaiting") break;
    trial = next;
  }
  return trial;
}

/** All but the descriptions and the prompt. */
function rowsSignature({ set: { questions, fallback } }: Preview): string {
  return JSON.stringify([
    fallback,
    questions.map((each) => ({ ...each, options: each.options.map(({ label }) => label) })),
  ]);
}
