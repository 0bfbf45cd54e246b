import { picksMore } from "../questions/chain";
import type { Question, QuestionSet } from "../questions/model";
import type { Answer } from "./answer";

/** One question on the way through a file. */
export interface Stop {
  readonly set: QuestionSet;
  readonly question: Question;
  readonly place: Place;
  /** Its name in the payload. The parts of a chain share one. */
  readonly key: string;
  /** It is a later part of a chain, asked only when "More…" is picked just before it. */
  readonly continues: boolean;
}

export interface Place {
  readonly set: number;
  readonly question: number;
}

/** The questions of the wanted sets in order, with the rest of any chain that starts in them. */
export function routeOf(sets: readonly QuestionSet[], isWanted: (set: number) => boolean = () => true): Stop[] {
  const all = sets.flatMap((set, setIndex) =>
    set.questions.map((question, index) => ({ set, question, place: { set: setIndex, question: index } })),
  );
  const questions = all.map(({ question }) => question);
  const stops: Stop[] = [];
  const number = numberer();
  let previous: Stop | undefined;
  for (const [index, each] of all.entries()) {
    const head = previous && picksMore(questions, index - 1, [lastOption(previous)]) ? previous : undefined;
    const wanted = head !== undefined || isWanted(each.place.set);
    previous = wanted ? { ...each, key: head?.key ?? number(keyOf(each)), continues: head !== undefined } : undefined;
    if (previous) stops.push(previous);
  }
  return stops;
}

/** Whether a stop is asked, given the answer to the one before it. */
export function isReached(route: readonly Stop[], index: number, before: Answer | null | undefined): boolean {
  const previous = route[index - 1];
  return !route[index]?.continues || (previous !== undefined && !!before?.picked.includes(lastOption(previous)));
}

function lastOption({ question }: Stop): number {
  return question.options.length - 1;
}

function keyOf({ set, question }: Pick<Stop, "set" | "question">): string {
  const { key, header, text } = question;
  const names = set.form === "gather" || set.form === "widget" ? [key, text] : [header, text, key];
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
