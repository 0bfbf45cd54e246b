import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { advance, begin, type Game, type Played, replay } from "./moves";

/**
 * Plays from `start`, and again from a new `start` when an edit brings one. `area` goes on the element that holds
 * the inputs: when a move takes away the one in use, the focus goes to its first `data-next` element. A new
 * `subject` forgets the moves.
 */
export function useGame<State, Made>(game: Game<State, Made>, start: State, subject?: unknown) {
  // A ref, because several keys can arrive between two renders.
  const played = useRef<Played<State, Made>>(begin(start));
  const [turn, nextTurn] = useReducer<number, undefined>((count) => count + 1, 0);
  const area = useRef<HTMLDivElement>(null);
  const lastSubject = useRef(subject);
  if (lastSubject.current !== subject) played.current = begin(start);
  lastSubject.current = subject;
  if (played.current.start !== start) played.current = replay(game, played.current, start);

  useLayoutEffect(() => {
    if (turn > 0 && document.activeElement === document.body) {
      area.current?.querySelector<HTMLElement>("[data-next]")?.focus();
    }
  }, [turn]);

  function update(next: Played<State, Made>) {
    played.current = next;
    nextTurn(undefined);
  }

  return {
    area,
    state: played.current.now,
    moves: played.current.moves.slice(0, played.current.kept),
    restart: () => update(begin(start)),
    make: (move: Made) => update(advance(game, played.current, move)),
  };
}
