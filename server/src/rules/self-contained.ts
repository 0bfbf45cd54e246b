import type { WrittenSet } from "../questions/written";
import type { Rule } from "./rule";

/** Marks a rule whose verdict on a set depends on nothing but that set's text and the target agents. */
export function selfContained(rule: Rule): Rule {
  return { ...rule, isSelfContained: true };
}

/** The settings under which each block or call last passed every self-contained rule, so an edit elsewhere skips them. */
const PASSED = new WeakMap<object, string>();

export function hasPassed(set: WrittenSet, settings: string): boolean {
  const { identity } = set.block ?? set;
  return identity !== undefined && PASSED.get(identity) === settings;
}

export function notePassed(set: WrittenSet, settings: string): void {
  const { identity } = set.block ?? set;
  if (identity) PASSED.set(identity, settings);
}
