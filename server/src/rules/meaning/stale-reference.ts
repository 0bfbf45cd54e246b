import { resolve, type Stop } from "../../answers/flow";
import { type Mention, mentionsIn } from "../../answers/mentions";
import { cached, groupBy } from "../../questions/collections";
import { nearest, slips } from "../../questions/nearest";
import { touches } from "../../questions/span";
import type { WrittenQuestion, WrittenSet } from "../../questions/written";
import { coreText } from "../../read/references/phrases";
import { keysMentioned, mentionAt } from "../../read/references/names";
import { respell } from "../../write/respell";
import { queryExample } from "../examples";
import { type Finding, lazyFix, perFile, type Rule, type RuleContext } from "../rule";
import { quote } from "../wording";
import { flowIn } from "./conditions";
import { EVERY_FORM } from "./judges";
import { type StaleBranch, staleBranches } from "./stale-branches";

export const staleReference: Rule = {
  name: "stale-reference",
  severity: "warning",
  forms: EVERY_FORM,
  summary: "The prose branches on a label that its question lacks, or a `{key}` cannot get its answer.",
  explanation:
    "The agent looks for the branch that names the user's answer, and finds none. A branch is reported where it " +
    "quotes a label or sets it in bold, stands beside a branch on one of the question's labels, and one of its " +
    "options has no branch. A label that is only shortened, or added to, raises nothing. A `{key}` is " +
    "shown to the user in its braces where it is one slip from a key, names an answer that is only asked further " +
    "down, or stands in a label. [Rename](editing.md#labels-and-keys) keeps labels and keys in step.",
  fix: "Writes the nearest key, or a label that has no branch yet.",
  example: {
    text: `${queryExample()}\n- If they pick **Staging**, deploy at once.\n- If they pick **Live**, run the checks first.\n`,
  },
  check(set, context, index) {
    const branches =
      branchesOf(context)
        .get(index)
        ?.map((branch) => branchFinding(context, set, branch)) ?? [];
    const mentions = mentionsIn(context.document.text.slice(set.span.start, set.span.end));
    return mentions.length > 0 ? [...unfilledKeys(set, context, index, mentions), ...branches] : branches;
  },
};

const branchesOf = perFile(staleBranches);

function branchFinding(
  { document }: RuleContext,
  set: WrittenSet,
  { phrase, unhandled, isApart }: StaleBranch,
): Finding {
  const place = isApart ? `on line ${document.lines.numberAt(set.marker.start)}` : "above";
  const labels = unhandled.map(coreText);
  const meant = nearest(phrase.text, labels);
  const offered = meant ? [meant] : labels;
  return {
    span: phrase.span,
    message: `The question ${place} has no option ${quote(phrase.text)}, but this branches on it. Did you mean ${offered.map(quote).join(" or ")}?`,
    fixes: () =>
      offered.map((label) => ({
        title: `Change to ${quote(label)}`,
        edits: respell(document, [{ span: phrase.span, marks: phrase.marks, names: [] }], label),
      })),
  };
}

/** The blocks that have each key, in order. Beside a call's header, braces hold the skill's own variables. */
const blocksByKey = perFile(({ document }) => {
  const keyed = document.sets.flatMap((set, index) => keysIn(set).defined.map((key) => ({ key, index })));
  return groupBy(keyed, ({ key }) => key);
});

/** By a block's identity, so that an edit elsewhere does not have its questions worked out again. */
const BLOCK_KEYS = new WeakMap<object, Record<"defined" | "inLabels", readonly string[]>>();

function keysIn(set: WrittenSet) {
  if (!set.block) return { defined: [], inLabels: [] };
  return cached(BLOCK_KEYS, set.block.identity ?? set, () => {
    const labels = set.questions.flatMap(({ options }) => options.map(({ label }) => label));
    const defined = set.questions.flatMap(({ key, header }) => key ?? header ?? []);
    return { defined, inLabels: labels.flatMap(mentionsIn).map(({ key }) => key) };
  });
}

function* unfilledKeys(
  set: WrittenSet,
  context: RuleContext,
  index: number,
  mentions: readonly Mention[],
): Iterable<Finding> {
  const { document } = context;
  const slipsFor = (typed: string) => {
    const keys = blocksByKey(context);
    return keys.has(typed) ? [] : [...keys.keys()].filter((key) => isOneSlip(typed, key));
  };
  const mayBeEarly = (key: string) => (blocksByKey(context).get(key)?.[0].index ?? -1) >= index;
  const isSuspect = ({ key }: Mention) =>
    mayBeEarly(key) || slipsFor(key).length > 0 || keysIn(set).inLabels.includes(key);
  // The source tells whether the questions need be looked at.
  if (!mentions.some(isSuspect)) return;

  for (const stop of flowIn(context).bySet[index] ?? []) {
    const question = set.questions[stop.place.question] as WrittenQuestion;
    if (set.block) yield* keysInLabels(context, question, stop);
    for (const { key, span } of keysMentioned(document, { stop, set, question })) {
      // Under its own key, a question may show what the agent has found so far.
      const isOwn = key === stop.key && touches(question.span, span.start);
      if (mayBeEarly(key) && !isOwn && resolve(stop, key).length === 0 && stop.byKey.has(key)) {
        const message = `${quote(key)} is not answered yet at this point, so it is shown in its braces. Ask for it above.`;
        yield { span, message };
      }
      const meant = !stop.byKey.has(key) && slipsFor(key).find((each) => resolve(stop, each).length > 0);
      if (!meant) continue;
      const message = `No answer has the key ${quote(key)}, so it is shown in its braces. Did you mean ${quote(meant)}?`;
      const edits = () => respell(document, [mentionAt(set, span, [])], meant);
      const fixes = () => [lazyFix(`Change to ${quote(meant)}`, ["text", "description", "prompt"], edits)];
      yield { span, message, fixes };
    }
  }
}

function* keysInLabels(context: RuleContext, { options }: WrittenQuestion, stop: Stop): Iterable<Finding> {
  for (const { span } of options.flatMap(({ labelNode }) => labelNode ?? [])) {
    for (const { key, start, end } of mentionsIn(context.document.text.slice(span.start, span.end))) {
      if (key === stop.key || !blocksByKey(context).has(key)) continue;
      const above = resolve(stop, key).length > 0 ? "" : ", and ask for it above";
      const message = `No answer is put into a label, so ${quote(key)} is shown in its braces. Move it to the description${above}.`;
      yield { span: { start: span.start + start, end: span.start + end }, message };
    }
  }
}

/** Letter case aside, one character is added, dropped or changed, or two are swapped. */
function isOneSlip(typed: string, key: string): boolean {
  // Any two shorter words are near each other.
  if (key.length < 3 || Math.abs(typed.length - key.length) > 1) return false;
  const [a, b] = [typed.toLowerCase(), key.toLowerCase()];
  return (a[0] === b[0] || a.at(-1) === b.at(-1)) && slips(a, b) <= 1;
}
