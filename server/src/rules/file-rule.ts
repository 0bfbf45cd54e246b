import type { Finding, Rule, RuleContext } from "./rule";
import type { Silencer, Suppression } from "./suppression";

/** A rule about a file as a whole, which also runs where the file has no question. */
export interface FileRule extends Rule {
  checkFile(
    context: RuleContext & {
      readonly suppressions: readonly Suppression[];
      readonly silencer: Silencer;
      readonly rules: readonly Rule[];
      isOn(rule: Rule): boolean;
    },
  ): Iterable<Finding>;
}

export function fileRule(rule: Omit<FileRule, "forms" | "check">): FileRule {
  return { ...rule, forms: [], check: () => [] };
}
