import { endsInMore } from "../../questions/chain";
import { entryOf } from "../../questions/syntax";
import { moveOption, withOptionMoved } from "../../write/options";
import { replaceScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import type { Rule } from "../rule";
import { quote } from "../wording";
import { testedLabels } from "./conditions";
import { judgesOf } from "./judges";

export const defaultNotFirst: Rule = {
  name: "default-not-first",
  severity: "info",
  forms: ["query"],
  summary: "A choice's default is not its first option.",
  explanation:
    "Only Copilot CLI's dialog knows a default. The others start on row 1, so a user who just presses Enter gets " +
    "another option than an unattended run does.",
  fix: 'Moves the option to the top, or adds "(Recommended)" to a label that no `when` tests.',
  example: { text: queryExample({ last: "default: 2" }) },
  check(set, context) {
    const [question] = set.questions;
    const index = question?.kind === "choice" ? question.defaults?.[0] : undefined;
    // Options that are found at run time come first, wherever the default stands.
    if (!question || !index || question.optionsFrom || set.mustAnswer) return [];
    const option = question.options[index];
    const span = entryOf(set.node, "default")?.value.span;
    if (!option?.label || !span || isRecommended(option.label)) return [];
    if (endsInMore(question) && index === question.options.length - 1) return [];
    if (judgesOf(set, context).agents.every(({ tool }) => tool?.limits.showsDefault)) return [];

    const { document } = context;
    const label = quote(option.label);
    const marked = `${option.label.trimEnd()} (Recommended)`;
    const fixes = () =>
      [
        {
          title: `Move ${label} to the top`,
          edits: moveOption(document, set, question, index, 0),
          becomes: [withOptionMoved(question, index, 0)],
        },
        {
          title: `Mark ${label} "(Recommended)"`,
          edits:
            option.labelNode && !testedLabels(document, question).includes(option.label)
              ? [replaceScalar(document, set, option.labelNode, marked)]
              : [],
          becomes: [
            {
              ...question,
              options: question.options.map((each) => (each === option ? { ...each, label: marked } : each)),
            },
          ],
        },
      ].filter(({ edits }) => edits.length > 0);
    const message = `Most dialogs ignore the default, so Enter picks ${quote(question.options[0]?.label ?? "")}, not ${label}. Move it up, or mark it "(Recommended)".`;
    return [{ span, message, fixes }];
  },
};

export function isRecommended(label: string): boolean {
  return /[([]\s*(?:recommended|default)\b/i.test(label);
}
