import { useMemo } from "preact/hooks";
import { preview } from "../../../../server/src/platforms/preview";
import { startSession } from "../../../../server/src/platforms/session";
import type { QuestionSet } from "../../../../server/src/questions/model";
import type { Way } from "../agents";
import { SESSION } from "./moves";
import { SessionView } from "./session-view";
import { useGame } from "./use-game";

/** One set, asked in one way, for the author to answer. */
export function Card({ set, way }: { set: QuestionSet; way: Way }) {
  const start = useMemo(() => startSession(preview(set, way.platform, way.mode)), [set, way.id]);
  const { area, state, moves, make, restart } = useGame(SESSION, start);
  return (
    <div class="card" ref={area}>
      <SessionView session={state} title={way.title} onMove={make}>
        {moves.length > 0 && (
          <button class="quiet" onClick={restart}>
            Start again
          </button>
        )}
      </SessionView>
    </div>
  );
}
