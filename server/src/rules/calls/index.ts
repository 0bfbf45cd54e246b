import type { Rule } from "../rule";
import { selfContained } from "../self-contained";
import { cutQuestion, duplicateHeader, vanishedTag } from "./lost-in-dialog";
import { questionCount } from "./question-count";
import { rejectedField } from "./rejected-field";
import { unportableField } from "./unportable-field";

export const CALL_RULES: Rule[] = [
  questionCount,
  rejectedField,
  unportableField,
  duplicateHeader,
  cutQuestion,
  vanishedTag,
].map(selfContained);
