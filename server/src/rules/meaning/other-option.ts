import type { QuestionSite } from "../../write/layout";
import { removeOption, withoutOption } from "../../write/options";
import { queryExample } from "../examples";
import { replacing } from "../guard";
import type { Fix, Rule } from "../rule";
import { agentsThat, quote } from "../wording";
import { ALL_AGENTS, FORMS_WITH_OPTIONS, judgesOf } from "./judges";

export const otherOption: Rule = {
  name: "other-option",
  severity: "info",
  forms: FORMS_WITH_OPTIONS,
  summary: 'An option only says "Other".',
  explanation:
    "Every dialog adds its own last row, where the user types an answer. Yours stands beside it, takes one of the " +
    'four places, and gives the model nothing but the word "Other".',
  fix: "Removes the option, where two others are left. `default` follows.",
  example: { text: queryExample({ labels: ["Staging", "Production", "Other"] }) },
  *check(set, context) {
    for (const question of set.questions) {
      for (const [index, { label, labelNode, span }] of question.options.entries()) {
        if (!isOnlyOther(label)) continue;
        const agents = judgesOf(set, context).where(({ addedRow }) => addedRow);
        if (agents.length === 0) continue;
        const subject = agents.length > 2 ? "Each agent adds" : agentsThat(agents, "add");
        yield {
          span: labelNode?.span ?? span,
          message: `${subject} a row for a typed answer, so the user sees two like ${quote(label)}. Remove this one.`,
          fixes: () => optionRemoval({ document: context.document, set, question }, index),
        };
      }
    }
  },
};

const OTHER_WORDS = /^(?:other|something else|type something(?: else)?|enter a custom value)\s?/i;
const INVITES_TYPING =
  /^(?:[.…:]*$|[(—–,/-] ?(?:please |I'll |let me |you |user )?(?:specif|describe|type|enter|explain|custom|free|tell|write))/i;

/** "Other tools" and "Other (uses the HTTP API)" are options like any other; "Other (please specify)" is not. */
export function isOnlyOther(label: string): boolean {
  const words = OTHER_WORDS.exec(label)?.[0];
  return words ? INVITES_TYPING.test(label.slice(words.length)) : OTHER_ABROAD.test(label);
}

/** The same word in other languages. Only in Chinese, Japanese and Korean is a remark after it understood. */
const OTHER_ABROAD =
  /^(?:其他|其它|その他|기타|otr[oa]|outr[oa]|autre|altro|andere|sonstiges|другое)\s?(?:[.…:：]*$|[(（].*(?:输入|填写|说明|入力|記述|입력))/i;

export function optionRemoval(site: QuestionSite, index: number): Fix[] {
  const { set, question } = site;
  const { options, defaults } = question;
  const option = options[index];
  if (!option || options.length <= (ALL_AGENTS.bound("minOptions")?.value ?? 0)) return [];
  const edits = removeOption(site, index);
  const title = `Remove the option ${quote(option.label)}${defaults?.includes(index) ? " and its default" : ""}`;
  const becomes = replacing(set, question, withoutOption(question, index));
  return edits.length > 0 && (set.block || !defaults?.includes(index)) ? [{ title, edits, becomes }] : [];
}
