import type { Edit, Span } from "../questions/span";
import { removeFromProse } from "../write/remove";
import { queryExample } from "./examples";
import { fileRule } from "./rule";
import type { Suppression } from "./suppression";
import { unportableTool } from "./unportable-tool";

const OWN_NAME = "unused-suppression";

export const unusedSuppression = fileRule({
  name: OWN_NAME,
  severity: "info",
  summary: "A suppression comment, or a rule that it names, silences nothing.",
  explanation:
    "Left in place, it would hide the next fault of that kind. A rule that is off or waits for named targets is not " +
    "judged, nor is a file that is past a limit, nor a run whose `--platform` leaves a target out. Only a comment " +
    "that names this rule silences it.",
  fix: "Removes the rule's name, or the comment.",
  example: { text: `<!-- skill-questions-disable-file header-length -->\n\n${queryExample()}` },
  *checkFile({ document, file, suppressions, silencer, rules: all, isOn }) {
    if (suppressions.length === 0 || document.overruns.length > 0) return;
    const judged = new Set(all.filter(isOn).map(({ name }) => name));
    if (!file.hasNamedTargets) judged.delete(unportableTool.name);
    const isExcused = ({ rules }: Suppression) => rules.some(({ name }) => name === OWN_NAME);
    if (suppressions.some((each) => each.scope === "file" && isExcused(each))) return;
    for (const suppression of suppressions.filter((each) => !isExcused(each))) {
      const { span, scope, rules } = suppression;
      const where = scope === "file" ? "in this file" : "in the next question";
      const unused = rules.filter(({ name }) => judged.has(name) && !silencer.hasUsed(suppression, name));
      if (rules.length === 0 ? !silencer.hasUsed(suppression) : unused.length === rules.length) {
        yield {
          span,
          message: `This comment silences nothing: there is no such fault ${where}.`,
          fixes: () => [{ title: "Remove the comment", edits: [removeFromProse(document, span)] }],
        };
        continue;
      }
      for (const { name, span } of unused) {
        yield {
          span,
          message: `There is no ${name} ${where} to silence.`,
          fixes: () => [{ title: `Remove "${name}"`, edits: [nameRemoval(suppression, span)] }],
        };
      }
    }
  },
});

/** With the comma or the space that parts it from a neighbour. */
function nameRemoval({ rules }: Suppression, span: Span): Edit {
  const index = rules.findIndex((rule) => rule.span === span);
  const start = rules[index - 1]?.span.end;
  return start === undefined
    ? { start: span.start, end: rules[1]?.span.start ?? span.end, text: "" }
    : { start, end: span.end, text: "" };
}
