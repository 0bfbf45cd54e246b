import { queryExample } from "../examples";
import { repeatsAmong } from "../meaning/repeats";
import type { Rule } from "../rule";
import { quote } from "../wording";
import { NOUNS, fieldParts } from "./parts";

export const duplicateField: Rule = {
  name: "duplicate-field",
  severity: "error",
  forms: ["query", "gather"],
  summary: "One key is written twice in a block, an option or a field.",
  explanation: "YAML allows each key once, and the agent may follow either value. The preview shows the first.",
  example: { text: queryExample({ last: "default: 1\nname: stage\nname: place" }) },
  check: (set) =>
    (set.block?.partial ? [] : fieldParts(set)).flatMap(({ mapping, scope }) =>
      repeatsAmong(mapping.entries, ({ key }) => key.text).map(({ key }) => ({
        span: key.span,
        message: `This ${NOUNS[scope]} already has ${quote(key.text)}, and the agent may follow either one. Remove one.`,
      })),
    ),
};
