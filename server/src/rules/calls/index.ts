import type { Rule } from "../rule";
import { questionCount } from "./question-count";
import { rejectedField } from "./rejected-field";
import { unportableField } from "./unportable-field";

export const CALL_RULES: Rule[] = [questionCount, rejectedField, unportableField];
