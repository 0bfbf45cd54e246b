import type { Rule } from "../rule";

export const MEANING_RULES: readonly Rule[] = [];
