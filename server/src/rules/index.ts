import { cutQuestion, duplicateHeader, vanishedTag } from "./calls/lost-in-dialog";
import { questionCount } from "./calls/question-count";
import { rejectedField } from "./calls/rejected-field";
import { unportableField } from "./calls/unportable-field";
import { limitExceeded } from "./limit-exceeded";
import { cannotAsk } from "./meaning/cannot-ask";
import { danglingChain } from "./meaning/dangling-chain";
import { defaultNotFirst } from "./meaning/default-not-first";
import { droppedOption } from "./meaning/dropped-option";
import { duplicateLabel } from "./meaning/duplicate-label";
import { duplicateQuestion } from "./meaning/duplicate-question";
import { gatherSize } from "./meaning/gather-size";
import { headerLength } from "./meaning/header-length";
import { hiddenFromAgent } from "./meaning/hidden-from-agent";
import { invalidDefault } from "./meaning/invalid-default";
import { lineBreak } from "./meaning/line-break";
import { missingDefault } from "./meaning/missing-default";
import { missingProse } from "./meaning/missing-prose";
import { neverAsked } from "./meaning/never-asked";
import { optionCount } from "./meaning/option-count";
import { otherOption } from "./meaning/other-option";
import { reservedLabel } from "./meaning/reserved-label";
import { separateSection } from "./meaning/separate-section";
import { staleReference } from "./meaning/stale-reference";
import { substitutedText } from "./meaning/substituted-text";
import { textLength } from "./meaning/text-length";
import { unknownAnswer } from "./meaning/unknown-answer";
import { missingGuide } from "./missing-guide";
import { notUtf8 } from "./not-utf8";
import type { FileRule, Rule } from "./rule";
import { skillNotLoaded } from "./skill-not-loaded";
import { blockMarker } from "./syntax/block-marker";
import { duplicateField } from "./syntax/duplicate-field";
import { duplicateName } from "./syntax/duplicate-name";
import { earlyClose } from "./syntax/early-close";
import { invalidValue } from "./syntax/invalid-value";
import { lostText } from "./syntax/lost-text";
import { missingField } from "./syntax/missing-field";
import { unclosedBlock } from "./syntax/unclosed-block";
import { unknownField } from "./syntax/unknown-field";
import { visibleBlock } from "./syntax/visible-block";
import { yamlSyntax } from "./syntax/yaml-syntax";
import { unknownRule } from "./unknown-rule";
import { unportableTool } from "./unportable-tool";
import { unreadQuestion } from "./unread-question";
import { unusedSuppression } from "./unused-suppression";

/** The rules about how a block or widget array is written: its comment, its YAML and its fields. */
const SYNTAX_RULES: readonly Rule[] = [
  ...[unclosedBlock, earlyClose, yamlSyntax, lostText, blockMarker, visibleBlock].map(selfContained),
  ...[duplicateField, unknownField, missingField, invalidValue, duplicateName].map(selfContained),
];

/** The rules about what a question means to an agent, whatever its syntax. */
const MEANING_RULES: readonly Rule[] = [
  ...[invalidDefault, missingDefault, defaultNotFirst].map(selfContained),
  danglingChain,
  unknownAnswer,
  neverAsked,
  staleReference,
  missingProse,
  separateSection,
  selfContained(gatherSize),
  hiddenFromAgent,
  ...[optionCount, duplicateLabel, duplicateQuestion, headerLength, textLength].map(selfContained),
  ...[droppedOption, otherOption, reservedLabel, lineBreak].map(selfContained),
  substitutedText,
  cannotAsk,
];

/** The rules about what one tool does with its call. */
const TOOL_RULES: readonly Rule[] = [
  ...[questionCount, rejectedField, unportableField, duplicateHeader, cutQuestion, vanishedTag].map(selfContained),
  unportableTool,
];

export const FILE_RULES: readonly FileRule[] = [
  cannotAsk,
  unreadQuestion,
  skillNotLoaded,
  notUtf8,
  unknownRule,
  limitExceeded,
  // Last, since it judges what the others have left unused.
  unusedSuppression,
];

/** Every rule, in the order of the reference. */
export const RULES: readonly Rule[] = [
  ...new Set([...SYNTAX_RULES, ...MEANING_RULES, missingGuide, ...TOOL_RULES, ...FILE_RULES]),
];

function selfContained(rule: Rule): Rule {
  return { ...rule, isSelfContained: true };
}
