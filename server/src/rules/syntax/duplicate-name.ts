import { gatherExample } from "../examples";
import { repeats } from "../meaning/repeats";
import type { Rule } from "../rule";
import { quote } from "../wording";

export const duplicateName: Rule = {
  name: "duplicate-name",
  severity: "error",
  forms: ["gather", "widget"],
  summary: "Two fields of a gather have the same `name`, or two questions of a widget array the same `key`.",
  explanation: "Answers come back under these names, so the agent cannot tell the two apart.",
  example: {
    text: gatherExample({ region: "Which region?", zone: "Which zone?" }).replace("name: zone", "name: region"),
  },
  check(set) {
    const names = set.block?.partial ? [] : set.questions.flatMap(({ keyNode }) => keyNode ?? []);
    const subject = set.block ? "Two fields are named" : "Two questions have the key";
    return repeats(names, ({ text }) => text).map(({ span, text }) => ({
      span,
      message: `${subject} ${quote(text)}, so their answers cannot be told apart. Rename one.`,
    }));
  },
};
