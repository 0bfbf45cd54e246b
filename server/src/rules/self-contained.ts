import type { WrittenSet } from "../questions/written";
import type { Rule } from "./rule";

/** Marks a rule whose verdict on a block depends on nothing but that block's text and the target agents. */
export function selfContained(rule: Rule): Rule {
  return { ...rule, isSelfContained: true };
}

/** The settings under which each block last passed every self-contained rule, so an edit elsewhere skips them. */
const PASSED = new WeakMap<object, string>();

export function hasPassed({ block }: WrittenSet, settings: string): boolean {
  return block?.identity !== undefined && PASSED.get(block.identity) === settings;
}

export function notePassed({ block }: WrittenSet, settings: string): void {
  if (block?.identity) PASSED.set(block.identity, settings);
}
