import { useMemo } from "preact/hooks";
import { preview } from "../../../../server/src/platforms/preview";
import { startSession } from "../../../../server/src/platforms/session";
import type { QuestionSet } from "../../../../server/src/questions/model";
import type { Way } from "../agents";
import { SESSION } from "./moves";
import { SessionView } from "./session-view";
import { useGame } from "./use-game";

/** One set, asked in one way, for the author to answer. `question` is the one at the editor's cursor. */
export function Card({ set, question, way }: { set: QuestionSet; question: number; way: Way }) {
  const start = useMemo(() => startSession(preview(set, way.platform, way.mode), question), [set, question, way.id]);
  const { area, state, moves, make, restart } = useGame(SESSION, start, question);
  return (
    <div class="card" ref={area}>
      <SessionView session={state} title={way.title} question={question} onMove={make}>
        {moves.length > 0 && (
          <button class="secondary" onClick={restart}>
            Start again
          </button>
        )}
      </SessionView>
    </div>
  );
}
