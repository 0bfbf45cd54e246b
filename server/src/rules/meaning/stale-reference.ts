import { resolve } from "../../answers/flow";
import { mentionsIn } from "../../answers/mentions";
import { cached, groupBy } from "../../questions/collections";
import { nearest, slips } from "../../questions/nearest";
import type { BlockSet, WrittenSet } from "../../questions/written";
import { namedStops } from "../../read/references/names";
import { coreText } from "../../read/references/phrases";
import { keysMentioned, mentionAt } from "../../read/references/references";
import { respell } from "../../write/respell";
import { queryExample } from "../examples";
import { type Finding, perFile, type Rule, type RuleContext } from "../rule";
import { quote } from "../wording";
import { EVERY_FORM } from "./judges";
import { type StaleBranch, staleBranches } from "./stale-branches";

export const staleReference: Rule = {
  name: "stale-reference",
  severity: "warning",
  forms: EVERY_FORM,
  summary: "The prose branches on a label that its question lacks, or a `{key}` is one slip from a key.",
  explanation:
    "The agent looks for the branch that names the user's answer, and finds none. A branch is reported where it " +
    "quotes a label or sets it in bold, stands beside a branch on one of the question's labels, and one of its " +
    "options has no branch. A label that is only shortened, or added to, raises nothing. A misspelt " +
    "`{key}` is shown to the user in its braces. [Rename](editing.md#labels-and-keys) keeps both in step.",
  fix: "Writes the nearest key, or a label that has no branch yet.",
  example: {
    text: `${queryExample()}\n- If they pick **Staging**, deploy at once.\n- If they pick **Live**, run the checks first.\n`,
  },
  check: (set, context, index) => [
    ...misspeltKeys(set, context, index),
    ...(branchesOf(context).get(index) ?? []).map((branch) => branchFinding(context, branch)),
  ],
};

const branchesOf = perFile(staleBranches);

function branchFinding({ document }: RuleContext, { phrase, unhandled }: StaleBranch): Finding {
  const labels = unhandled.map(coreText);
  const meant = nearest(phrase.text, labels);
  const offered = meant ? [meant] : labels;
  return {
    span: phrase.span,
    message: `The question above has no option ${quote(phrase.text)}, but this branches on it. Did you mean ${offered.map(quote).join(" or ")}?`,
    fixes: () =>
      offered.map((label) => ({
        title: `Change to ${quote(label)}`,
        edits: respell(document, [{ span: phrase.span, marks: phrase.marks, names: [] }], label),
      })),
  };
}

const stopsBySet = perFile(({ document }) => groupBy(namedStops(document), ({ stop }) => stop.place.set));

/** Only blocks' keys: beside a call's header, braces hold the skill's own variables. */
const blockKeysOf = perFile(
  ({ document }) => new Set(document.sets.flatMap((set) => (set.block ? keysOfBlock(set) : []))),
);

/** By a block's identity, so that an edit elsewhere does not have its questions worked out again. */
const BLOCK_KEYS = new WeakMap<object, readonly string[]>();

function keysOfBlock(set: BlockSet): readonly string[] {
  return cached(BLOCK_KEYS, set.block.identity ?? set, () =>
    set.questions.flatMap(({ key, header }) => key ?? header ?? []),
  );
}

function misspeltKeys({ span }: WrittenSet, context: RuleContext, index: number): Finding[] {
  const { document } = context;
  const slipsFor = (typed: string) => {
    const keys = blockKeysOf(context);
    return keys.has(typed) ? [] : [...keys].filter((key) => isOneSlip(typed, key));
  };
  // The source tells whether the questions need be looked at.
  const mentions = mentionsIn(document.text.slice(span.start, span.end));
  if (mentions.every(({ key }) => slipsFor(key).length === 0)) return [];
  return (stopsBySet(context).get(index) ?? []).flatMap((named) =>
    keysMentioned(document, named).flatMap(({ key, span }) => {
      if (named.stop.byKey.has(key)) return [];
      const meant = slipsFor(key).find((each) => resolve(named.stop, each).length > 0);
      if (!meant) return [];
      const edits = () => respell(document, [mentionAt(named.set, span, [])], meant);
      return {
        span,
        message: `No answer has the key ${quote(key)}, so it is shown in its braces. Did you mean ${quote(meant)}?`,
        fixes: () => [
          { title: `Change to ${quote(meant)}`, edits: edits(), changes: ["text", "description", "prompt"] },
        ],
      };
    }),
  );
}

/** Letter case aside, one character is added, dropped or changed, or two are swapped. */
function isOneSlip(typed: string, key: string): boolean {
  // Any two shorter words are near each other.
  if (key.length < 3 || Math.abs(typed.length - key.length) > 1) return false;
  const [a, b] = [typed.toLowerCase(), key.toLowerCase()];
  return (a[0] === b[0] || a.at(-1) === b.at(-1)) && slips(a, b) <= 1;
}
