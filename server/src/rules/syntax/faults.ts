import type { Cause, Fault } from "../../questions/block-faults";
import type { BlockSet, QuestionDocument } from "../../questions/written";
import type { Finding, Rule } from "../rule";

export type Describe = (fault: Fault, set: BlockSet, document: QuestionDocument) => Omit<Finding, "span">;

/** A rule that puts into words the faults that the block reader met, for the causes that it lists. */
export function faultRule(rule: Omit<Rule, "forms" | "check">, causes: Partial<Record<Cause, Describe>>): Rule {
  return {
    ...rule,
    forms: ["query", "gather"],
    check: (set: BlockSet, { document }) =>
      set.block.faults.flatMap((fault) => {
        const describe = causes[fault.cause];
        return describe ? { span: fault.span, ...describe(fault, set, document) } : [];
      }),
  };
}

/** The reader's own repair as the only fix, where it has one. */
export function repairOf({ repair }: Fault, title: string, safe = false): Finding["fixes"] {
  return repair?.length ? () => [{ title, edits: repair, safe }] : undefined;
}

/** A space that looks like any other, or like nothing, in words. */
export function spaceName(space: string): string {
  const names: Record<string, string> = { "\u00a0": "a no-break", "\u3000": "a full-width", "\u200b": "a zero-width" };
  const code = space.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return `${names[space] ?? "an unusual"} space (U+${code})`;
}
