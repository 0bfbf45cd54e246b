import { type Answer, type Answers, defaultAnswer, unattendedAnswer } from "../answers/answer";
import { asksForDefaults, readReply } from "../answers/reply";
import type { Question, QuestionSet } from "../questions/model";
import type { Key, Outcome, Picked } from "./dialog";
import { dialogOf, keysTo } from "./dialogs";
import type { CallQuestion } from "./platform";
import type { Preview, Step } from "./preview";
import { splitReply } from "./text/split-reply";

/** A preview being played. It is plain JSON, and is never changed in place. */
export interface Session {
  readonly preview: Preview;
  /** An index into the preview's steps, or their count once no more can be asked. */
  readonly step: number;
  readonly status: keyof typeof STATUS_LABELS;
  readonly answers: Answers;
  /** Exactly what the model has got back, in order. */
  readonly returned: readonly { readonly text: string; readonly isError?: boolean }[];
  /** Why a reply was not taken, or what happens now. */
  readonly notice?: string;
  /** The step in view: the current one, or the last that was played. */
  readonly shown: number;
  /** The state of that step's dialog. */
  readonly dialog?: unknown;
}

export const STATUS_LABELS = {
  awaiting: "awaiting your answer",
  answered: "answered",
  defaulted: "default applied",
  dismissed: "dismissed",
  rejected: "rejected",
} as const;

/** A step whose answers are all `known` is not asked. */
export function startSession(preview: Preview, known: Answers = []): Session {
  const answers = preview.set.questions.map((_, index) => known[index] ?? null);
  return enter({ preview, step: 0, shown: 0, status: "awaiting", answers, returned: [] }, 0);
}

/** Brings a question of the open dialog into view, as the user would. What has been answered stays. */
export function turnTo(session: Session, question: number): Session {
  return keysTo(session.preview, session.step, session.dialog, question).reduce(press, session);
}

export function currentStep({ preview, step }: Session): Step | undefined {
  return preview.steps[step];
}

/** The question that the next typed reply answers. */
export function waitingQuestion(session: Session): Question | undefined {
  return session.preview.set.questions[waitingIndexes(session)[0] ?? -1];
}

/** A key in a dialog. Escape also dismisses a question that is asked as text. */
export function press(session: Session, key: Key): Session {
  const step = currentStep(session);
  if (step?.kind === "text" && key === "Escape") return dismiss(session, true);
  if (step?.kind !== "dialog") return session;
  const dialog = dialogOf(session.preview.platform);
  const state = dialog.press(session.dialog, key);
  const outcome = dialog.outcome(state);
  const pressed = { ...session, dialog: state, notice: undefined };
  return outcome ? close(pressed, step.asked, outcome) : pressed;
}

/** A typed reply. Fields take one reply each, or a line each of one reply; "use defaults" takes all that are left. */
export function reply(session: Session, text: string): Session {
  const step = currentStep(session);
  if (step?.kind !== "text") return session;
  const { set } = session.preview;
  const waiting = waitingIndexes(session);
  const replies = asksForDefaults(text)
    ? waiting.map((index) => [index, text] as const)
    : splitReply(text, step.questions, waiting);
  const answers = [...session.answers];
  for (const [index, each] of replies) {
    const question = set.questions[index];
    if (!question) break;
    const reading = readReply(set, question, each);
    if (reading.kind !== "answer") return { ...session, notice: reading.message };
    answers[index] = reading.answer;
  }
  const returned = text.trim() ? [...session.returned, { text }] : session.returned;
  const replied = { ...session, answers, returned, notice: undefined };
  return waitingIndexes(replied).length > 0 ? replied : enter(replied, session.step + 1);
}

function waitingIndexes(session: Session): number[] {
  return currentStep(session)?.questions.filter((index) => !session.answers[index]) ?? [];
}

function enter(session: Session, index: number): Session {
  const { steps, platform } = session.preview;
  const step = steps[index];
  if (!step) return finish(session);
  const entered = { ...session, step: index, shown: index, dialog: undefined };
  const asks = step.kind === "text" || step.kind === "dialog";
  if (asks && step.questions.length > 0 && waitingIndexes(entered).length === 0) return enter(entered, index + 1);
  switch (step.kind) {
    case "text":
      return entered;
    case "dialog":
      return { ...entered, dialog: dialogOf(platform).open(step.call.input) };
    case "rejection":
      return {
        ...end(entered),
        status: "rejected",
        returned: [...session.returned, { text: step.error, isError: true }],
        notice:
          "The call is refused, so the user never sees the question. The model may try again, or go on without asking.",
      };
    case "unattended":
      return finish({ ...entered, returned: step.result ? [{ text: step.result }] : [] });
  }
}

function close(session: Session, asked: readonly CallQuestion[], outcome: Outcome): Session {
  const { result, isError, replies } = outcome;
  const returned = result === undefined ? session.returned : [...session.returned, { text: result, isError }];
  if (outcome.status === "dismissed") return dismiss({ ...session, returned }, outcome.turnEnded);
  const answers: (Answer | null)[] = [...session.answers];
  asked.forEach((each, position) => {
    answers[each.question] = pickedAnswer(session.preview.set, each, replies[position]);
  });
  return enter({ ...session, answers, returned }, session.step + 1);
}

/** What a dialog's rows and typed text mean for the question that the author wrote. Typed text adds to a row. */
function pickedAnswer(set: QuestionSet, asked: CallQuestion, picked: Picked | undefined): Answer | null {
  const question = set.questions[asked.question];
  if (!question) return null;
  const rows = (picked?.rows ?? []).map((row) => asked.rows[row]);
  const options = rows.filter((row) => typeof row === "number").sort((a, b) => a - b);
  const wantsDefault = asksForDefaults(picked?.typed ?? "");
  const note = wantsDefault ? undefined : picked?.typed?.trim();
  const withNote = (text?: string) => [text?.trim(), note].filter(Boolean).join(", ");
  const source = note ? "typed" : "chosen";

  if (rows.includes("default")) return { source, picked: [], typed: withNote(question.defaultText) };
  if (rows.includes("defaults")) {
    return question.defaultText === undefined
      ? { source: "defaulted", picked: [], instruction: withNote(set.fallback) }
      : { source: "defaulted", picked: [], typed: withNote(question.defaultText) };
  }
  if (rows.includes("example")) return { source, picked: [], typed: withNote(question.example) };
  if (note) return { source, picked: options, typed: note };
  if (options.length > 0 || rows.includes("skip")) return { source, picked: options };
  if (!picked?.none || wantsDefault) return defaultAnswer(set, question);
  return question.kind === "choice" ? { source, picked: [], typed: NONE_APPLIES } : { source, picked: [] };
}

/** An empty value would read as no answer. */
const NONE_APPLIES = "None of the above";

function dismiss(session: Session, turnEnded: boolean): Session {
  if (turnEnded) {
    return { ...end(session), status: "dismissed", notice: "The turn ends here: no default or fallback is applied." };
  }
  const finished = finish(session);
  return { ...finished, status: "dismissed", notice: finished.notice ?? "The turn goes on, so the defaults apply." };
}

/** Whatever nobody has answered gets its default, if it has one. */
function finish(session: Session): Session {
  const { set, steps, mode } = session.preview;
  const asked = new Set(steps.flatMap(({ questions }) => questions));
  const applied = mode === "unattended" ? unattendedAnswer : defaultAnswer;
  const answers = set.questions.map(
    (question, index) => session.answers[index] ?? (asked.has(index) ? applied(set, question) : null),
  );
  const stalled = set.questions.find((_, index) => asked.has(index) && !answers[index]);
  if (stalled) {
    const lack = set.form === "gather" ? "fallback" : "default";
    const notice = set.mustAnswer
      ? `A person must answer "${stalled.text}", so the agent stops and says so.`
      : `"${stalled.text}" has no answer and no ${lack}, so the agent must stop and say so, or guess.`;
    return { ...end(session), answers, status: "awaiting", notice };
  }
  if (answers.length === 0) return end(session);
  const defaulted = answers.every((answer) => !answer || answer.source === "defaulted");
  return { ...end(session), answers, status: defaulted ? "defaulted" : "answered" };
}

function end(session: Session): Session {
  return { ...session, step: session.preview.steps.length };
}
