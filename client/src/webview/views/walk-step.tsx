import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { describeWhen, type Flow } from "../../../../server/src/answers/flow";
import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import { preview } from "../../../../server/src/platforms/preview";
import type { Walk } from "../../../../server/src/platforms/walk";
import { printable } from "../../../../server/src/questions/printable";
import type { Way } from "../agents";
import { SetHeading } from "../parts/source";
import { Fold } from "../parts/widgets";
import { AnswerList, Returned } from "../play/outcome";
import { LaterSteps } from "../play/steps";

interface Props {
  entry: QuestionEntry;
  index: number;
  walk: Walk;
  way: Way;
  /** The entry at the editor's cursor. */
  selected: number;
  /** Shown while it is the current step. */
  children: ComponentChildren;
}

export function WalkStep({ entry, index, walk, way, selected, children }: Props) {
  const { state = "coming", session, stops = [] } = walk.stages[index] ?? {};
  const done = state === "current" ? undefined : session;
  const item = useRef<HTMLLIElement>(null);
  const atCursor = index === selected;
  const wasAtCursor = useRef(atCursor);
  // Only a move of the cursor scrolls: the walk opens at its start.
  useLayoutEffect(() => {
    if (atCursor && !wasAtCursor.current) item.current?.scrollIntoView({ block: "nearest" });
    wasAtCursor.current = atCursor;
  }, [atCursor]);
  return (
    <li ref={item} class={atCursor ? `${state} at-cursor` : state} aria-current={state === "current" && "step"}>
      <span class="number" aria-hidden>
        {index + 1}
      </span>
      <SetHeading entry={{ ...entry, set: session?.preview.set ?? entry.set }} />
      {state === "skipped" && <p class="caption">Skipped.</p>}
      {state === "not-asked" && <p class="caption">Not asked: {whyNot(stops)}.</p>}
      {state === "unreadable" && <p class="refused">{entry.damage} It is not asked.</p>}
      {state === "rejected" && <p class="refused">{way.title} rejects the call, so the user never sees this.</p>}
      {state === "current" && children}
      {done && <AnswerList session={done} />}
      {done?.returned[0] && <Fold title="Exact result">{() => <Returned session={done} />}</Fold>}
      {state === "coming" && <Coming {...{ entry, way }} />}
    </li>
  );
}

/** A `when` that is a sentence, for the author to judge in the agent's place. */
export function Judgement({ sentence, onVerdict }: { sentence: string; onVerdict(holds: boolean): void }) {
  return (
    <section class="judgement" aria-label="Condition">
      <p class="caption">The agent asks this only if it judges the sentence to be true.</p>
      <p class="sentence">{printable(sentence)}</p>
      <div class="actions">
        <button class="primary" data-next onClick={() => onVerdict(true)}>
          It is true
        </button>
        <button class="secondary" onClick={() => onVerdict(false)}>
          It is false
        </button>
      </div>
    </section>
  );
}

function whyNot([first]: Flow): string {
  const when = first?.set.when ?? first?.question.when;
  if (!when || first?.continues) return "the question before it did not lead here";
  return printable(`it comes only if ${describeWhen(when)}`);
}

function Coming({ entry: { set }, way }: Pick<Props, "entry" | "way">) {
  const shown = useMemo(() => preview(set, way.platform, way.mode), [set, way.id]);
  if (shown.steps.length === 0) return <p class="caption">There is nothing to ask yet.</p>;
  return <LaterSteps preview={shown} after={-1} label={`${shown.title} ${shown.mode}`} />;
}
