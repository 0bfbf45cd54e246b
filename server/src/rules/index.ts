import { CALL_RULES } from "./calls";
import type { FileRule } from "./file-rule";
import { limitExceeded } from "./limit-exceeded";
import { MEANING_RULES } from "./meaning";
import { cannotAsk } from "./meaning/cannot-ask";
import { missingGuide } from "./missing-guide";
import { notUtf8 } from "./not-utf8";
import type { Rule } from "./rule";
import { skillNotLoaded } from "./skill-not-loaded";
import { SYNTAX_RULES } from "./syntax";
import { unknownRule } from "./unknown-rule";
import { unportableTool } from "./unportable-tool";
import { unreadQuestion } from "./unread-question";
import { unusedSuppression } from "./unused-suppression";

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
  ...new Set([...SYNTAX_RULES, ...MEANING_RULES, missingGuide, ...CALL_RULES, unportableTool, ...FILE_RULES]),
];
