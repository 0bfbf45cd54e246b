import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import { preview } from "../../../../server/src/platforms/preview";
import type { Session } from "../../../../server/src/platforms/session";
import type { Walk } from "../../../../server/src/platforms/walk";
import { Fold } from "../parts/fold";
import { Subject } from "../parts/subject";
import { LaterSteps } from "../play/later-steps";
import { AnswerList, Returned } from "../play/outcome";

const NOTHING = "There is nothing to ask yet.";

interface Props {
  entry: QuestionEntry;
  index: number;
  walk: Walk;
  skipped: boolean;
  /** The entry at the editor's cursor. */
  selected: number;
  /** Shown while it is the current step. */
  children: ComponentChildren;
}

export function WalkStep({ entry, index, walk, skipped, selected, children }: Props) {
  const stage = index < walk.at ? "done" : index === walk.at ? "current" : "coming";
  const item = useRef<HTMLLIElement>(null);
  const atCursor = index === selected;
  const wasAtCursor = useRef(atCursor);
  // Only a move of the cursor scrolls: the walk opens at its start.
  useLayoutEffect(() => {
    if (atCursor && !wasAtCursor.current) item.current?.scrollIntoView({ block: "nearest" });
    wasAtCursor.current = atCursor;
  }, [atCursor]);
  return (
    <li ref={item} class={atCursor ? `${stage} at-cursor` : stage} aria-current={stage === "current" && "step"}>
      <span class="number" aria-hidden>
        {index + 1}
      </span>
      <Subject entry={entry} />
      {stage === "done" && <Done session={walk.sessions[index]} why={whyNotAsked(entry, skipped)} />}
      {stage === "current" && children}
      {stage === "coming" && <Coming {...{ entry, walk }} />}
    </li>
  );
}

function Done({ session, why }: { session?: Session | null; why: string }) {
  if (!session) return <p class="caption">{why}</p>;
  return (
    <>
      <AnswerList session={session} />
      {session.returned.length > 0 && <Fold title="Exact result">{() => <Returned session={session} />}</Fold>}
    </>
  );
}

function whyNotAsked({ set }: QuestionEntry, skipped: boolean): string {
  if (set.questions.length === 0) return NOTHING;
  return skipped ? "Skipped." : "Not asked: the question before it did not lead here.";
}

function Coming({ entry: { set }, walk: { platform, mode } }: Pick<Props, "entry" | "walk">) {
  const shown = useMemo(() => preview(set, platform, mode), [set, platform, mode]);
  if (shown.steps.length === 0) return <p class="caption">{NOTHING}</p>;
  return <LaterSteps preview={shown} after={-1} label={`${shown.title} ${shown.mode}`} />;
}
