/** What is asked, in what order and on what condition: the one account that `ask`, the walk and the rules share. */
import { endsInMore } from "../questions/chain";
import type { Question, QuestionSet } from "../questions/model";
import type { Answer } from "./answer";
import type { Script } from "./script";

/** Every question that may be asked, in order. A condition names only earlier ones. */
export type Flow = readonly Stop[];

/** One question on the way through a file. */
export interface Stop {
  readonly set: QuestionSet;
  readonly question: Question;
  /** An index into the script's entries, and one into that set's questions. */
  readonly place: { readonly set: number; readonly question: number };
  /** Its name in the payload. The parts of a chain share one. */
  readonly key: string;
  /** It is asked only if all of these hold. */
  readonly conditions: readonly Condition[];
  /** The part before it in a chain. */
  readonly continues?: Stop;
  /** Its last option is no answer: it opens the next part of a chain. */
  readonly leadsOn: boolean;
}

/** It holds if any of these options was picked at an earlier stop. */
export interface Condition {
  readonly on: Stop;
  readonly options: readonly number[];
}

/** The answers so far. A stop that was skipped, or not asked, has none. */
export type Given = ReadonlyMap<Stop, Answer>;

/** The questions of the wanted sets, with the rest of any chain that starts in them. */
export function flowOf(script: Script, isWanted: (set: number) => boolean = () => true): Flow {
  const flow: Stop[] = [];
  const number = numberer();
  let continues: Stop | undefined;
  for (const [setIndex, { set }] of script.entries.entries()) {
    for (const [index, question] of set.questions.entries()) {
      if (!continues && !isWanted(setIndex)) continue;
      const place = { set: setIndex, question: index };
      const stop: Stop = {
        set,
        question,
        place,
        key: continues?.key ?? number(keyOf(set, question)),
        conditions: continues ? [morePicked(continues)] : [],
        continues,
        leadsOn: endsInMore(question) && questionAfter(script, place)?.kind === "choice",
      };
      flow.push(stop);
      continues = stop.leadsOn ? stop : undefined;
    }
  }
  return flow;
}

export function isAsked({ conditions }: Stop, given: Given): boolean {
  return conditions.every((condition) => holds(condition, given));
}

/** Its answer is "More…", which only opens the next part. */
export function goesOn(stop: Stop, given: Given): boolean {
  return stop.leadsOn && holds(morePicked(stop), given);
}

/** Takes the answer at each stop that the earlier answers lead to. */
export function follow(flow: Flow, answerAt: (stop: Stop) => Answer | null | undefined): Given {
  const given = new Map<Stop, Answer>();
  for (const stop of flow) {
    const answer = isAsked(stop, given) && answerAt(stop);
    if (answer) given.set(stop, answer);
  }
  return given;
}

function holds({ on, options }: Condition, given: Given): boolean {
  return given.get(on)?.picked.some((index) => options.includes(index)) ?? false;
}

function morePicked(on: Stop): Condition {
  return { on, options: [on.question.options.length - 1] };
}

/** The question that a chain could go on in. */
function questionAfter({ entries }: Script, place: Stop["place"]): Question | undefined {
  const below = entries[place.set + 1];
  return entries[place.set]?.set.questions[place.question + 1] ?? (below?.apart ? undefined : below?.set.questions[0]);
}

function keyOf({ form }: QuestionSet, { key, header, text }: Question): string {
  const names = form === "gather" || form === "widget" ? [key, text] : [header, text, key];
  return names.map((name) => name?.trim()).find(Boolean) ?? "Question";
}

/** Gives a repeated key the first number that makes it new. */
function numberer(): (key: string) => string {
  const counts = new Map<string, number>();
  return (key) => {
    let count = counts.get(key) ?? 1;
    let numbered = key;
    while (counts.has(numbered)) numbered = `${key} ${++count}`;
    counts.set(numbered, 1).set(key, count);
    return numbered;
  };
}
