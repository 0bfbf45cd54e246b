import type { Rule } from "../rule";
import { selfContained } from "../self-contained";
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
  ...[duplicateField, unknownField, missingField, invalidValue, duplicateName].map(selfContained),
];
