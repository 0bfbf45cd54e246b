import type { Rule } from "../rule";
import { blockMarker } from "./block-marker";
import { duplicateField } from "./duplicate-field";
import { duplicateName } from "./duplicate-name";
import { earlyClose } from "./early-close";
import { invalidValue } from "./invalid-value";
import { lostText } from "./lost-text";
import { missingField } from "./missing-field";
import { unclosedBlock } from "./unclosed-block";
import { unknownField } from "./unknown-field";
import { visibleBlock } from "./visible-block";
import { yamlSyntax } from "./yaml-syntax";

/** The rules about how a block or widget array is written: its comment, its YAML and its fields. */
export const SYNTAX_RULES: readonly Rule[] = [
  unclosedBlock,
  earlyClose,
  yamlSyntax,
  lostText,
  blockMarker,
  visibleBlock,
  ...[duplicateField, unknownField, missingField, invalidValue, duplicateName].map(remembering),
];

/** These rules look at nothing but the block, so one that passed need not be walked again after an edit elsewhere. */
function remembering(rule: Rule): Rule {
  const passed = new WeakSet<object>();
  return {
    ...rule,
    check(set, context, index) {
      const identity = set.block?.identity;
      if (identity && passed.has(identity)) return [];
      const findings = [...rule.check(set, context, index)];
      if (identity && findings.length === 0) passed.add(identity);
      return findings;
    },
  };
}
