import { CALL_RULES } from "./calls";
import type { FileRule } from "./file-rule";
import { limitExceeded } from "./limit-exceeded";
import { MEANING_RULES } from "./meaning";
import { missingGuide } from "./missing-guide";
import type { Rule } from "./rule";
import { SYNTAX_RULES } from "./syntax";
import { unknownRule } from "./unknown-rule";

export const FILE_RULES: readonly FileRule[] = [unknownRule, limitExceeded];

/** Every rule, in the order of the reference. */
export const RULES: readonly Rule[] = [...SYNTAX_RULES, ...MEANING_RULES, missingGuide, ...CALL_RULES, ...FILE_RULES];
