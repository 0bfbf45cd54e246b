import { describeAnswer } from "../../../../server/src/answers/answer";
import { PLATFORMS } from "../../../../server/src/platforms";
import { callsOf, type Preview } from "../../../../server/src/platforms/preview";
import { currentStep, type Session } from "../../../../server/src/platforms/session";
import type { Question } from "../../../../server/src/questions/model";
import { printable, printableJson } from "../../../../server/src/questions/printable";
import { Copyable, Fold } from "../parts/widgets";

/** What has come of a session so far. The focus comes here when there is nothing left to answer. */
export function OutcomeView({ session }: { session: Session }) {
  const step = currentStep(session);
  const notice = step?.kind === "text" ? undefined : session.notice;
  // An unattended screen lists the answers itself.
  const lists = session.preview.mode !== "unattended" && session.answers.some(Boolean);
  if (!notice && !lists && session.returned.length === 0) return null;
  return (
    <div class="outcome" role="group" aria-label="Outcome" tabIndex={-1} data-next>
      {notice && <p class={session.status === "rejected" ? "refused" : undefined}>{notice}</p>}
      <Returned session={session} />
      {lists && <AnswerList session={session} />}
    </div>
  );
}

export function Returned({ session: { returned } }: { session: Session }) {
  if (returned.length === 0) return null;
  return (
    <div class="returned">
      <h4>What the model gets back</h4>
      {returned.map(({ text, isError }) => (
        <div class={isError ? "failed" : undefined}>
          {isError && <p class="caption">Marked as an error</p>}
          <Copyable name="result" text={text} />
        </div>
      ))}
    </div>
  );
}

export function AnswerList({ session: { preview, answers } }: { session: Session }) {
  const { form, questions } = preview.set;
  // A query's name is what `when` and the payload go by. A call's id is only for its tool.
  const keyOf = ({ key, header }: Question) => (form === "query" ? (key ?? header) : (header ?? key));
  if (!answers.some(Boolean)) return null;
  return (
    <dl class="answers" aria-label="Answers">
      {questions.map((question, index) => {
        const answer = answers[index];
        return (
          answer && (
            <>
              <dt>{keyOf(question) ?? (questions.length > 1 ? question.text : "Answer")}</dt>
              <dd>{describeAnswer(question, answer)}</dd>
            </>
          )
        );
      })}
    </dl>
  );
}

/** What is settled at run time, what the agent drops or changes, and the exact calls. */
export function Notes({ preview }: { preview: Preview }) {
  const { platform, steps } = preview;
  // A step that is asked as text has already given its reason.
  const losses = preview.losses.filter((loss) => !steps.some((step) => step.kind === "text" && step.reason === loss));
  const calls = callsOf(preview);
  return (
    <>
      <NoteList heading="At run time" notes={preview.notes} />
      <NoteList heading={`What ${PLATFORMS[platform].name} drops or changes`} notes={losses} />
      {calls[0] && (
        <Fold title={`${calls.length === 1 ? "Tool call" : `${calls.length} tool calls`} · ${calls[0].tool}`}>
          {() => calls.map(({ tool, input }) => <Copyable name="call" text={`${tool}(${printableJson(input, 2)})`} />)}
        </Fold>
      )}
    </>
  );
}

function NoteList({ heading, notes }: { heading: string; notes: readonly string[] }) {
  if (notes.length === 0) return null;
  return (
    <div class="losses">
      <h4>{heading}</h4>
      <ul aria-label={heading}>
        {notes.map((note) => (
          <li>{printable(note.replace(/\s+/g, " "))}</li>
        ))}
      </ul>
    </div>
  );
}
