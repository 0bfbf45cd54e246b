import type { ComponentChildren } from "preact";
import type { QuestionEntry } from "../../../../server/src/lsp/protocol";
import type { Session } from "../../../../server/src/platforms/session";
import type { Walk } from "../../../../server/src/platforms/walk";
import { Fold } from "../parts/fold";
import { Subject } from "../parts/subject";
import { AnswerList, Returned } from "../play/outcome";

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
  return (
    <li class={`${stage}${index === selected ? " at-cursor" : ""}`} aria-current={stage === "current" && "step"}>
      <span class="number" aria-hidden>
        {index + 1}
      </span>
      <Subject entry={entry} />
      {stage === "done" && <Done session={walk.sessions[index]} why={whyNotAsked(entry, skipped)} />}
      {stage === "current" && children}
      {stage === "coming" && <Coming entry={entry} />}
    </li>
  );
}

function Done({ session, why }: { session?: Session | null; why: string }) {
  if (!session) return <p class="caption">{why}</p>;
  return (
    <>
      <AnswerList session={session} />
      {session.returned.length > 0 && <Fold title="Result">{() => <Returned session={session} />}</Fold>}
    </>
  );
}

function whyNotAsked({ set }: QuestionEntry, skipped: boolean): string {
  if (set.questions.length === 0) return "There is nothing to ask yet.";
  return skipped ? "Skipped." : "Not asked: the question before it did not lead here.";
}

function Coming({ entry: { set } }: { entry: QuestionEntry }) {
  return (
    <ul class="summary">
      {set.questions.map(({ text, options }) => (
        <li>
          {[(set.prompt || set.questions.length > 1) && text, options.map(({ label }) => label).join(" · ")]
            .filter(Boolean)
            .join(" — ")}
        </li>
      ))}
    </ul>
  );
}
