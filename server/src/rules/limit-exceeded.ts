import { count } from "../questions/count";
import { blockExample } from "./examples";
import { fileRule, type Finding } from "./rule";

export const MAX_PROBLEMS = 1000;

export const limitExceeded = fileRule({
  name: "limit-exceeded",
  severity: "warning",
  summary: "A file or a part of it is past one of the stated limits, and was not checked in full.",
  explanation:
    "The [limits](limits.md) lie far above what skills need, and keep one odd file from stalling the editor.",
  example: { text: blockExample("query", `type: choice\noptions: ${"[".repeat(70)}${"]".repeat(70)}`) },
  checkFile: ({ document }) => document.overruns,
});

export function tooManyProblems(hidden: readonly Finding[]): Finding {
  const { span } = hidden.reduce((a, b) => (b.span.start < a.span.start ? b : a));
  const message = `${count(hidden.length, "more problem")} not shown, starting here: a file shows its ${count(MAX_PROBLEMS, "gravest problem")}. Fix those to see the rest.`;
  return { span, message };
}
