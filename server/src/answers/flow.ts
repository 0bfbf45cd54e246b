/** What is asked, in what order and on what condition: the one account that `ask`, the walk, the map and the rules share. */
import { endsInMore } from "../questions/chain";
import type { AnswerTest, Question, QuestionSet, When } from "../questions/model";
import { lastBefore } from "../questions/span";
import { type Answer, labelsOf } from "./answer";
import { fold } from "./match-options";
import type { Script } from "./script";

/** Every question that may be asked, in order. A condition names only earlier ones. */
export type Flow = readonly Stop[];

/** One question on the way through a file. */
export interface Stop {
  readonly set: QuestionSet;
  readonly question: Question;
  /** Its position in the flow. */
  readonly index: number;
  /** An index into the script's entries, and one into that set's questions. */
  readonly place: { readonly set: number; readonly question: number };
  /** What `when`, `{key}` and the payload call its answer. The parts of a chain share one. */
  readonly key: string;
  /** It is asked only if all of these hold: its block's, which a gather's fields share, and then a field's own. */
  readonly conditions: readonly Condition[];
  /** Nor is it asked if the agent judges one of these to be false. */
  readonly sentences: readonly string[];
  /** The part before it in a chain. It is asked only if "More…" was picked there. */
  readonly continues?: Stop;
  /** Its last option is no answer: it opens the next part of a chain. */
  readonly leadsOn: boolean;
  /** What was read of it may not be what the agent gets, so nothing can be told of its answer. */
  readonly isUnsure: boolean;
  /** All the stops of its flow, by key. */
  readonly byKey: ReadonlyMap<string, Flow>;
}

/** One entry of a `when`. */
export interface Condition extends AnswerTest {
  /** The stops that its key may mean, nearest first. The first that has an answer decides. */
  readonly on: Flow;
}

/** The stops that were asked so far, in order. One that was skipped, or still waits, has null. */
export type Given = ReadonlyMap<Stop, Answer | null>;

/** Whether each sentence of a `when` is true. A sentence is judged once, however many questions have it. */
export type Verdicts = ReadonlyMap<string, boolean>;

/** The questions of the wanted sets, with the rest of any chain that starts in them. */
export function flowOf(script: Script, isWanted: (set: number) => boolean = () => true): Flow {
  const flow: Stop[] = [];
  const byKey = new Map<string, Stop[]>();
  const unwanted = new Set<string>();
  // A test of a question that was left out must not hide one that was picked.
  const conditionsOf = (when: When | undefined, continues: Stop | undefined): Condition[] =>
    (typeof when === "object" ? when : [])
      .map((test) => ({ ...test, on: resolve({ byKey, index: flow.length, continues }, test.key) }))
      .filter(({ key, on }) => on.length > 0 || !unwanted.has(key));

  let continues: Stop | undefined;
  for (const [setIndex, { set, damage, isTemplated }] of script.entries.entries()) {
    const shared = conditionsOf(set.when, continues);
    for (const [index, question] of set.questions.entries()) {
      if (!continues && !isWanted(setIndex)) {
        unwanted.add(keyOf(set, question));
        continue;
      }
      const place = { set: setIndex, question: index };
      const stop: Stop = {
        set,
        question,
        index: flow.length,
        place,
        key: continues?.key ?? keyOf(set, question),
        conditions: [...shared, ...conditionsOf(question.when, continues)],
        sentences: [set.when, question.when].flatMap((when) => (typeof when === "string" && when.trim()) || []),
        continues,
        leadsOn: endsInMore(question) && questionAfter(script, place)?.kind === "choice",
        isUnsure: Boolean(damage ?? isTemplated),
        byKey,
      };
      flow.push(stop);
      if (!byKey.get(stop.key)?.push(stop)) byKey.set(stop.key, [stop]);
      continues = stop.leadsOn ? stop : undefined;
    }
  }
  return flow;
}

/**
 * The stops that a key may mean from a place in the flow, nearest first: those above it, as far as one that is always
 * asked. A chain gives all its parts, except to a part of its own.
 */
export function resolve(from: Pick<Stop, "byKey" | "index" | "continues">, key: string): Flow {
  const named = from.byKey.get(key) ?? [];
  const start = firstPart(from);
  const meant: Stop[] = [];
  for (let at = lastBefore(named, start.index - 1, ({ index }) => index); ; at--) {
    const stop = named[at];
    if (!stop) return meant;
    meant.push(stop);
    if (!isConditional(stop)) return meant;
  }
}

/** All the parts of a stop's chain, in order. A stop that is in none gives only itself. */
export function chainOf(stop: Stop): Flow {
  const named = stop.byKey.get(stop.key) ?? [];
  const start = lastBefore(named, firstPart(stop).index, ({ index }) => index);
  let last = start;
  while (named[last]?.leadsOn) last++;
  return named.slice(start, last + 1);
}

function firstPart<T extends Pick<Stop, "continues">>(from: T): T | Stop {
  let first: T | Stop = from;
  while (first.continues) first = first.continues;
  return first;
}

export function isConditional({ conditions, sentences, continues }: Stop): boolean {
  return conditions.length > 0 || sentences.length > 0 || continues !== undefined;
}

/** A sentence with no verdict yet does not stand in the way: see `unjudged`. */
export function isAsked({ conditions, sentences, continues }: Stop, given: Given, verdicts?: Verdicts): boolean {
  return (
    (!continues || goesOn(continues, given)) &&
    conditions.every((condition) => holds(condition, given)) &&
    sentences.every((sentence) => verdicts?.get(sentence) !== false)
  );
}

/** The sentence that must be judged before it is known whether a stop is asked. */
export function unjudged(stop: Stop, given: Given, verdicts: Verdicts): string | undefined {
  return isAsked(stop, given, verdicts) ? stop.sentences.find((sentence) => !verdicts.has(sentence)) : undefined;
}

/** Its answer is "More…", which only opens the next part. */
export function goesOn(stop: Stop, given: Given): boolean {
  return stop.leadsOn && (given.get(stop)?.picked.includes(stop.question.options.length - 1) ?? false);
}

/** Takes the answer at each stop that the earlier answers lead to. */
export function follow(flow: Flow, answerAt: (stop: Stop) => Answer | null | undefined, verdicts?: Verdicts): Given {
  const given = new Map<Stop, Answer | null>();
  for (const stop of flow) if (isAsked(stop, given, verdicts)) given.set(stop, answerAt(stop) ?? null);
  return given;
}

/** The answer that a key means, among the stops that `resolve` gives for it. */
export function nearestAnswer(stops: Flow, given: Given): { stop: Stop; answer: Answer } | undefined {
  for (const stop of stops) {
    const answer = given.get(stop);
    if (answer && !goesOn(stop, given)) return { stop, answer };
  }
  return undefined;
}

/** A label must be written as its option has it. Typed text may differ in letter case. */
export function holds({ on, values }: Condition, given: Given): boolean {
  const nearest = nearestAnswer(on, given);
  if (!nearest || nearest.answer.instruction !== undefined) return false;
  const { question } = nearest.stop;
  const { typed = "" } = nearest.answer;
  const labels = labelsOf(question, nearest.answer);
  if (values.some((value) => labels.includes(value))) return true;
  if (!typed && question.kind !== "text") return false;
  const texts = [typed, ...(question.kind === "multi-choice" ? typed.split(",") : [])].map(fold);
  return values.some((value) => texts.includes(fold(value)));
}

/** The labels that can be a stop's answer, which leaves out the "More…" of a chain. */
export function answerLabels({ question, leadsOn }: Stop): string[] {
  return question.options.slice(0, leadsOn ? -1 : undefined).map(({ label }) => label);
}

/** A condition in words for a person, to follow "only if". */
export function describeWhen(when: When): string {
  if (typeof when === "string") return `the agent judges that "${when.trim()}"`;
  return when.map(({ key, values }) => `${key} is ${values.map((value) => `"${value}"`).join(" or ")}`).join(", and ");
}

/** Whether its answers go beyond the labels that are written. */
export function takesAnyText({ question }: Stop): boolean {
  return question.kind === "text" || question.optionsFrom !== undefined || question.openEnded === true;
}

/** Gives each stop that is asked, in turn, its key in the payload: a repeat gets the first number that makes it new. */
export function payloadKeys(): (stop: Stop) => string {
  const counts = new Map<string, number>();
  let numbered = "";
  return ({ key, continues }) => {
    if (continues) return numbered;
    let count = counts.get(key) ?? 1;
    numbered = key;
    while (counts.has(numbered)) numbered = `${key} ${++count}`;
    counts.set(numbered, 1).set(key, count);
    return numbered;
  };
}

/** The question that a chain could go on in. */
function questionAfter({ entries }: Script, place: Stop["place"]): Question | undefined {
  const below = entries[place.set + 1];
  return entries[place.set]?.set.questions[place.question + 1] ?? (below?.apart ? undefined : below?.set.questions[0]);
}

/** A call's id is for the tool, so it comes last. */
export function keyOf({ form }: QuestionSet, { key, header, text }: Question): string {
  if (form === "query") return firstOf(key, header, text);
  return form === "gather" || form === "widget" ? firstOf(key, text) : firstOf(header, text, key);
}

function firstOf(...names: (string | undefined)[]): string {
  return names.map((name) => name?.trim()).find(Boolean) ?? "Question";
}
