import { endsInMore } from "../../questions/chain";
import { entryOf } from "../../questions/syntax";
import { moveOption, withOptionMoved } from "../../write/options";
import { replaceScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import type { Fix, Rule, RuleContext } from "../rule";
import { quote } from "../wording";
import { flowIn } from "./conditions";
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
  check(set, context, setIndex) {
    const [question] = set.questions;
    const index = question?.kind === "choice" ? question.defaults?.[0] : undefined;
    // Options that are found at run time come first, wherever the default stands.
    if (!question || !index || question.optionsFrom || set.mustAnswer) return [];
    const option = question.options[index];
    const span = entryOf(set.node, "default")?.value.span;
    if (!option?.label || !span || looksRecommended(option.label)) return [];
    if (endsInMore(question) && index === question.options.length - 1) return [];
    if (judgesOf(set, context).agents.every(({ tool }) => tool?.limits.showsDefault)) return [];

    const { document } = context;
    const label = quote(option.label);
    const marked = `${option.label.trimEnd()} (Recommended)`;
    const fixes = (): Fix[] => {
      const moving = moveOption({ document, set, question }, index, 0);
      const node = isTested(context, setIndex, option.label) ? undefined : option.labelNode;
      const marking = node ? [replaceScalar(document, set, node, marked)] : [];
      const options = question.options.map((each) => (each === option ? { ...each, label: marked } : each));
      return [
        { title: `Move ${label} to the top`, edits: moving, becomes: [withOptionMoved(question, index, 0)] },
        { title: `Mark ${label} "(Recommended)"`, edits: marking, becomes: [{ ...question, options }] },
      ].filter(({ edits }) => edits.length > 0);
    };
    const message = `Most dialogs ignore the default, so Enter picks ${quote(question.options[0]?.label ?? "")}, not ${label}. Move it up, or mark it "(Recommended)".`;
    return [{ span, message, fixes }];
  },
};

/** A label of a query that some `when` tests must stay where that can find it. */
function isTested(context: RuleContext, set: number, label: string): boolean {
  const tests = flowIn(context).flow.flatMap(({ conditions }) => conditions);
  return tests.some(({ on, values }) => values.includes(label) && on.some(({ place }) => place.set === set));
}

/** Any such mark tells the user which row is meant, even one too hedged for the reader to take as a default. */
export function looksRecommended(label: string): boolean {
  return /[([]\s*(?:recommended|default)\b/i.test(label);
}
