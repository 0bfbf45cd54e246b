import { gatherExample } from "../examples";
import { repeatedQuestions } from "../meaning/repeats";
import type { Rule } from "../rule";
import { quote } from "../wording";

export const duplicateName: Rule = {
  name: "duplicate-name",
  severity: "error",
  forms: ["gather", "widget"],
  summary: "Two fields of a gather have the same `name`, or two questions of a widget array the same `key`.",
  explanation:
    "Answers come back under these names, so the agent cannot tell the two apart. Fields may share a name " +
    "where their `when`s want different answers.",
  example: {
    text: gatherExample({ region: "Which region?", zone: "Which zone?" }).replace("name: zone", "name: region"),
  },
  check(set) {
    const repeated = repeatedQuestions(set.block?.partial ? [] : set.questions, ({ keyNode }) => keyNode?.text ?? "");
    const subject = set.block ? "Two fields are named" : "Two questions have the key";
    return repeated
      .flatMap(({ keyNode }) => keyNode ?? [])
      .map(({ span, text }) => ({
        span,
        message: `${subject} ${quote(text)}, so their answers cannot be told apart. Rename one.`,
      }));
  },
};
