import { useLayoutEffect, useMemo } from "preact/hooks";
import { preview } from "../../../../server/src/platforms/preview";
import type { QuestionSet } from "../../../../server/src/questions/model";
import type { Way } from "../agents";
import { isBegun, resumed, type Trial, withMove } from "./moves";
import { SessionView } from "./session-view";
import { useKept } from "./use-kept";
import { useNextFocus } from "./use-next-focus";

interface Props {
  set: QuestionSet;
  /** What its answers are kept under, wherever it moves in the file. */
  identity: string;
  /** The question at the editor's cursor. */
  question: number;
  way: Way;
}

/** One set, asked in one way, for the author to answer. */
export function Card({ set, identity, question, way }: Props) {
  const shown = useMemo(() => preview(set, way.platform, way.mode), [set, way.id]);
  const kept = useKept<Trial>(`${way.id} ${identity}`);
  const { area, moved } = useNextFocus();
  const trial = useMemo(() => resumed(kept.get(), shown, question), [kept.get(), shown, question]);
  useLayoutEffect(() => {
    if (kept.get() && kept.get()?.question !== question) kept.set(trial);
  }, [question]);

  function update(next: Trial | undefined) {
    moved();
    kept.set(next);
  }

  return (
    <div class="card" ref={area}>
      <SessionView
        session={trial.session}
        title={way.title}
        question={question}
        onMove={(move) => update(withMove(resumed(kept.get(), shown, question), move))}
      >
        {isBegun(trial) && (
          <button class="secondary" onClick={() => update(undefined)}>
            Start again
          </button>
        )}
      </SessionView>
    </div>
  );
}
