import { describeAnswer } from "../../../../server/src/answers/answer";
import { currentStep, type Session } from "../../../../server/src/platforms/session";
import type { Question } from "../../../../server/src/questions/model";
import { Copyable } from "../parts/copyable";

/** What has come of a session so far. The focus comes here when there is nothing left to answer. */
export function Outcome({ session }: { session: Session }) {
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
