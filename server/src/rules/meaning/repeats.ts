import { fold } from "../../answers/match-options";
import type { Question, When } from "../../questions/model";

/** The items whose text an earlier one has too. An empty text is one not yet written, and repeats nothing. */
export function repeatsAmong<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const text = textOf(item);
    return text !== "" && seen.size === seen.add(text).size;
  });
}

/** A repeat is compared with this many of its namesakes, the nearest. */
const MOST_BRANCHES = 50;

/** The same for questions, of which those on branches that exclude each other repeat nothing. */
export function repeatedQuestions<T extends Question>(questions: readonly T[], textOf: (question: T) => string): T[] {
  const seen = new Map<string, T[]>();
  return questions.filter((question) => {
    const text = textOf(question);
    const earlier = seen.get(text) ?? [];
    seen.set(text, [...earlier.slice(1 - MOST_BRANCHES), question]);
    return text !== "" && earlier.some(({ when }) => !areBranches(when, question.when));
  });
}

/** They want different answers under one key, or a sentence leaves it to the agent. */
function areBranches(a: When | undefined, b: When | undefined): boolean {
  if (!a || !b) return false;
  if (typeof a === "string" || typeof b === "string") return a !== b;
  return a.some(({ key, values }) => {
    const wanted = new Set(values.map(fold));
    return b.some((other) => other.key === key && !other.values.some((value) => wanted.has(fold(value))));
  });
}
