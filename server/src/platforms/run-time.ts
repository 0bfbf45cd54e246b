/** What a preview does about the things that are only known at run time: found options, conditions, earlier answers. */
import type { Answer } from "../answers/answer";
import { describeWhen, flowOf, type Stop } from "../answers/flow";
import { rounds } from "../answers/mentions";
import { count } from "../questions/count";
import type { Question, QuestionSet } from "../questions/model";
import { singleSpaced } from "../questions/printable";
import { clip } from "./call-building";
import type { Limits } from "./schema";

/** Enough to show that there are several, and for any tool to take the call. */
const STAND_INS = 2;

/** The set as it is drawn: stand-ins come before any fixed options, and `must-answer` leaves nothing to fall back on. */
export function asDrawn(set: QuestionSet, limits?: Limits): QuestionSet {
  if (!set.mustAnswer && set.questions.every(({ optionsFrom }) => optionsFrom === undefined)) return set;
  const questions = set.questions.map((question) => withStandIns(question, limits));
  if (!set.mustAnswer) return { ...set, questions };
  const undefaulted = questions.map((question) => ({ ...question, defaults: undefined, defaultText: undefined }));
  return { ...set, questions: undefaulted, fallback: undefined };
}

function withStandIns(question: Question, limits?: Limits): Question {
  const { optionsFrom, options, defaults } = question;
  if (optionsFrom === undefined) return question;
  // With no room left, one stand-in shows what the tool does with the first option that is found.
  const length = Math.max(1, Math.min(STAND_INS, roomFor(question, limits)));
  const description = clip(`From: ${singleSpaced(optionsFrom)}`, limits?.maxOptionLength);
  const standIns = Array.from({ length }, (_, index) => ({ label: `[Found option ${index + 1}]`, description }));
  return {
    ...question,
    options: [...standIns, ...options],
    defaults: defaults?.map((index) => index + length),
    openEnded: undefined,
  };
}

function roomFor({ options }: Question, limits?: Limits): number {
  return (limits?.maxOptions ?? limits?.advisedOptions ?? limits?.keptOptions ?? Infinity) - options.length;
}

/** An answer to the drawn question as one to the written question, for which a stand-in is text. */
export function asWrittenAnswer({ question: written, place }: Stop, set: QuestionSet, answer: Answer): Answer {
  const drawn = set.questions[place.question] ?? written;
  const standIns = drawn.options.length - written.options.length;
  if (standIns === 0) return answer;
  const found = answer.picked.flatMap((index) => (index < standIns && drawn.options[index]?.label) || []);
  return {
    ...answer,
    picked: answer.picked.flatMap((index) => (index < standIns ? [] : index - standIns)),
    typed: [...found, answer.typed].filter(Boolean).join(", ") || undefined,
  };
}

export function asDrawnAnswer({ question: written, place }: Stop, set: QuestionSet, answer: Answer): Answer {
  const drawn = set.questions[place.question] ?? written;
  return { ...answer, picked: answer.picked.map((index) => index + drawn.options.length - written.options.length) };
}

/** The indexes of a set's questions, in the groups that can be asked together. */
export function roundsOf(set: QuestionSet): number[][] {
  if (set.form !== "gather") return [[...set.questions.keys()]];
  return rounds(flowOf({ entries: [{ set }] })).map((stops) => stops.map(({ index }) => index));
}

/** A sentence for each thing that the screens alone do not show. */
export function runTimeNotes(set: QuestionSet, agent: string, limits?: Limits): string[] {
  const notes = set.when?.length ? [`It is asked only if ${describeWhen(set.when)}.`] : [];
  const later = roundsOf(set).slice(1);
  for (const [index, question] of set.questions.entries()) {
    const { key, text, when, optionsFrom } = question;
    if (when?.length) notes.push(`"${key ?? text}" is asked only if ${describeWhen(when)}.`);
    if (later.some(([first]) => first === index)) {
      notes.push(`"${key ?? text}" needs an earlier field's answer, so it is asked after it.`);
    }
    if (optionsFrom === undefined) continue;
    const room = roomFor(question, limits);
    const fits = room === Infinity ? "" : ` ${agent} has room for ${room > 0 ? count(room, "such option") : "none"}.`;
    notes.push(
      `The options in brackets are stand-ins. The agent fills them from "${singleSpaced(optionsFrom)}".${fits}`,
    );
  }
  if (set.mustAnswer) notes.push("A person must answer: no default applies, and an unattended run stops.");
  return notes;
}
