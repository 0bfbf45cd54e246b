import type { Question, QuestionSet } from "../questions/model";
import { singleSpaced } from "../questions/printable";
import { type Edit, firstWhere, overlap, type Span } from "../questions/span";
import type { Scalar } from "../questions/syntax";
import { plainSet, type QuestionDocument, setsIn, type WrittenSet } from "../questions/written";
import { extentOf, fileEdits } from "../read/gate";
import { readEdited, readQuestions } from "../read/read-questions";
import { insideOf } from "../read/references/names";
import type { Aspect, Fix } from "./rule";

/** An edit keeps the meaning, or is not offered: it is made, and the result is read and held to what it promised. */
export function keepsPromise(document: QuestionDocument, fix: Fix): boolean {
  if (fix.edits.length === 0) return true;
  const { passage, start } = passageAround(document, extentOf(fix.edits));
  const edits = fix.edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const after = readEdited(passage, edits);
  const { changes, becomes } = fix;
  return after !== undefined && promiseOf(passage.sets, [{ edits, changes, becomes }])(after.sets);
}

/** A fix's edits to the file itself, if its host takes them and it keeps its promise. */
export function admittedEdits(document: QuestionDocument, fix: Fix): readonly Edit[] | undefined {
  const edits = fileEdits(document, fix.edits);
  return edits && keepsPromise(document, fix) ? edits : undefined;
}

/** A set's questions with one of them replaced, for a fix's `becomes`. */
export function replacing(set: QuestionSet, question: Question, ...replacements: Question[]): Question[] {
  return set.questions.flatMap((each) => (each === question ? replacements : [each]));
}

/** For a fix that respells a text, wherever that stands. */
export const WORDING: readonly Aspect[] = ["prompt", "fallback", "header", "text", "label", "description", "example"];

/** What a block's field is read as: the model's field of the same name, unless it is listed here. */
export function aspectsOf(field: string): Aspect[] {
  return READ_AS.get(field) ?? [field.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as Aspect];
}

/** Gives a key another name, inside its quotes. */
export function renamingKey(title: string, key: Scalar, name: string): Fix {
  return { title, edits: [{ ...insideOf(key), text: name }], changes: aspectsOf(name) };
}

const READ_AS = new Map<string, Aspect[]>([
  ["type", ["kind", "defaults"]],
  ["question", ["text"]],
  ["title", ["text"]],
  ["label", ["label", "defaults", "openEnded"]],
  ["options", ["options", "defaults", "kind", "openEnded"]],
  ["default", ["defaults", "defaultText", "kind"]],
  ["options-from", ["optionsFrom", "openEnded"]],
  ["fields", ["questions"]],
  ["name", ["key"]],
]);

/** A test of whether some sets are what the fixes promise to make of `sets`. It keeps no document alive. */
export function promiseOf(
  sets: readonly WrittenSet[],
  fixes: readonly Omit<Fix, "title">[],
): (after: readonly QuestionSet[]) => boolean {
  const edits = fixes.flatMap((fix) => fix.edits);
  const touched = setsTouched(sets, edits);
  const first = touched[0] ? sets.indexOf(touched[0]) : sets.length;
  const untouched = (some: readonly WrittenSet[]) =>
    some.filter((set) => !touched.includes(set)).map((set) => meaningOf([set]));
  const [above, below] = [untouched(sets.slice(0, first)), untouched(sets.slice(first)).reverse()];

  const free = fixes.flatMap(({ changes = [] }) => changes);
  const becomes = fixes.find((fix) => fix.becomes)?.becomes;
  const promised = meaningOf(becomes && touched[0] ? [{ ...plainSet(touched[0]), questions: becomes }] : touched, free);
  // Where a block could not all be read, mending it may bring anything to light, but must lose nothing.
  const fewest = touched.some(({ block }) => block?.partial) ? countAsked(touched) : undefined;

  return (after) => {
    const rest = after.map((set) => ({ set, meaning: meaningOf([set]) }));
    if (!above.every((meaning, index) => rest[index]?.meaning === meaning)) return false;
    rest.splice(0, above.length);
    // What is split off a set goes below its fence, and so may pass the other sets there.
    for (const meaning of below) {
      let at = rest.length - 1;
      while (at >= 0 && rest[at]?.meaning !== meaning) at--;
      if (at < 0) return false;
      rest.splice(at, 1);
    }
    const changed = rest.map(({ set }) => set);
    if (free.includes("questions")) return true;
    return fewest === undefined ? meaningOf(changed, free) === promised : countAsked(changed) >= fewest;
  };
}

function countAsked(sets: readonly QuestionSet[]): number {
  const questions = sets.flatMap((set) => set.questions);
  return questions.filter(({ text, options, key }) => text && (options.length > 0 || key)).length;
}

/** The sets that one of the edits lies in, or beside. */
export function setsTouched(sets: readonly WrittenSet[], edits: readonly Edit[]): WrittenSet[] {
  return setsIn({ sets }, extentOf(edits)).filter(({ span }) => edits.some((edit) => overlap(edit, span)));
}

/** Every field of the model but the `free` ones. Spacing does not count, nor how the questions are grouped in sets. */
export function meaningOf(sets: readonly QuestionSet[], free: readonly Aspect[] = []): string {
  const rows = sets.map(plainSet).flatMap(({ questions, call, ...set }) => {
    // A call's input is its source once more, with keys that are no part of any question.
    const shared = { ...set, call: call && [call.platform, call.tool] };
    return questions.length > 0 ? questions.map((question) => [shared, sorted(question)]) : [[shared]];
  });
  const skipped: readonly string[] = free;
  return JSON.stringify(rows, (key, value: unknown) => {
    if (skipped.includes(key)) return undefined;
    return typeof value === "string" ? singleSpaced(value) : value;
  });
}

function sorted(question: Question): Question {
  return { ...question, defaults: question.defaults && [...question.defaults].sort((a, b) => a - b) };
}

/** How far on each side of an edit the result is read, in characters. */
const PASSAGE_REACH = 10_000;

interface Passage {
  readonly passage: QuestionDocument;
  readonly start: number;
}

/** The actions in one menu share their passage. */
const LAST_PASSAGE = new WeakMap<QuestionDocument, Passage & { readonly key: string }>();

/** The lines around an edit, from set to set, so that an edit costs the same in a file of any size. */
function passageAround(document: QuestionDocument, edited: Span): Passage {
  const { text, lines, sets } = document;
  const from = firstWhere(sets, ({ span }) => span.end >= edited.start - PASSAGE_REACH);
  const to = firstWhere(sets, ({ span }) => span.start > edited.end + PASSAGE_REACH);
  const [previous, next] = [sets[from - 1], sets[to]].map((set) => set && (set.fence ?? set).span);
  const start = previous ? lines.end(lines.lineAt(previous.end)) : 0;
  const end = next ? lines.end(lines.lineAt(next.end)) : text.length;
  const whole = { passage: document, start: 0 };
  if (end - start === text.length || start > edited.start) return whole;

  const key = `${from} ${to}`;
  const last = LAST_PASSAGE.get(document);
  if (last?.key === key) return last;
  const passage = readQuestions(text.slice(start, end), document.host.path);
  // Out of its place it may read otherwise, as it does when it begins inside a list.
  const found = meaningOf(passage.sets) === meaningOf(sets.slice(from, to + 1)) ? { passage, start } : whole;
  LAST_PASSAGE.set(document, { ...found, key });
  return found;
}
