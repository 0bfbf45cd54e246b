import type { Cause, Fault } from "../../questions/block-faults";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import type { Finding, Rule } from "../rule";

export type Describe = (fault: Fault, set: WrittenSet, document: QuestionDocument) => Omit<Finding, "span">;

/** A rule that puts into words the faults that the block reader met, for the causes that it lists. */
export function faultRule(rule: Omit<Rule, "forms" | "check">, causes: Partial<Record<Cause, Describe>>): Rule {
  return {
    ...rule,
    forms: ["query", "gather"],
    check(set, { document }) {
      const findings: Finding[] = [];
      for (const fault of set.block?.faults ?? []) {
        const describe = causes[fault.cause];
        if (describe) findings.push({ span: fault.span, ...describe(fault, set, document) });
      }
      return findings;
    },
  };
}

/** The reader's own repair as the only fix, where it has one. */
export function repairOf({ repair }: Fault, title: string, safe = false): Finding["fixes"] {
  return repair?.length ? () => [{ title, edits: repair, safe }] : undefined;
}
