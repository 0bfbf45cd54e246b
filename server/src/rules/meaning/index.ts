import type { Rule } from "../rule";
import { selfContained } from "../self-contained";
import { cannotAsk } from "./cannot-ask";
import { danglingChain } from "./dangling-chain";
import { defaultNotFirst } from "./default-not-first";
import { droppedOption } from "./dropped-option";
import { duplicateLabel } from "./duplicate-label";
import { duplicateQuestion } from "./duplicate-question";
import { gatherSize } from "./gather-size";
import { headerLength } from "./header-length";
import { hiddenFromAgent } from "./hidden-from-agent";
import { invalidDefault } from "./invalid-default";
import { lineBreak } from "./line-break";
import { missingDefault } from "./missing-default";
import { missingProse } from "./missing-prose";
import { neverAsked } from "./never-asked";
import { optionCount } from "./option-count";
import { otherOption } from "./other-option";
import { reservedLabel } from "./reserved-label";
import { separateSection } from "./separate-section";
import { staleReference } from "./stale-reference";
import { substitutedText } from "./substituted-text";
import { textLength } from "./text-length";
import { unknownAnswer } from "./unknown-answer";

/** The rules about what a question means to an agent, whatever its syntax. */
export const MEANING_RULES: readonly Rule[] = [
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
