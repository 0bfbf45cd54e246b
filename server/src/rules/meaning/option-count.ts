import { MORE_LABEL, splitQuestion } from "../../questions/chain";
import { count } from "../../questions/count";
import { isBlock } from "../../questions/model";
import type { Edit, Span } from "../../questions/span";
import { entryOf } from "../../questions/syntax";
import type { WrittenQuestion, WrittenSet } from "../../questions/written";
import type { QuestionSite } from "../../write/layout";
import { areMarksInUse } from "../../write/marks";
import { addOption } from "../../write/options";
import { splitOptionsInCall } from "../../write/split-call";
import { splitOptionsInBlock, splitOptionsInList, splitOptionsInWidget } from "../../write/split-options";
import { queryExample } from "../examples";
import { replacing } from "../guard";
import type { Aspect, Finding, Fix, Rule, RuleContext } from "../rule";
import { commentsOver } from "../suppression";
import { agentsThat, quote } from "../wording";
import { defaultsMeant } from "./default-meant";
import { ALL_AGENTS, FORMS_WITH_OPTIONS, isSketch, judgesOf } from "./judges";
import { isOnlyOther, optionRemoval } from "./other-option";

export const optionCount: Rule = {
  name: "option-count",
  severity: "error",
  forms: FORMS_WITH_OPTIONS,
  summary: "A question has fewer than 2 options or more than 4. A call is held to what its own tool enforces.",
  explanation:
    "Claude Code and Gemini CLI reject the whole call. The user sees no dialog, or the model tries again and drops " +
    "an option without a word. A list that grows or shrinks at run time is not counted, but the fixed options " +
    "beside `options-from` must leave room for one more.",
  fix:
    'Splits the question and keeps every option. A choice becomes a chain: three options and "More…", which leads to ' +
    "the rest, with the default still reaching the same option. A multi-choice becomes sibling questions. A " +
    "menu is split by [converting it to blocks](editing.md#conversions), which keeps its letters. A lone " +
    'option gets a second, to reword. Where "Other" is the one too many, it is removed.',
  example: { text: queryExample({ labels: ["Local", "Test", "Staging", "Canary", "Production"] }) },
  check: (set, context) =>
    set.questions.flatMap((question) =>
      question.openEnded ? judgeFixed(set, question) : judgeCount(set, question, context),
    ),
};

function judgeFixed(set: WrittenSet, question: WrittenQuestion): Finding[] {
  const size = question.options.length;
  const most = ALL_AGENTS.bound("maxOptions")?.value ?? Infinity;
  if (!question.optionsFrom || size < most) return [];
  const message = `${size} fixed options leave no room for those of "options-from": a question takes ${most}. Keep at most ${most - 1}.`;
  return [{ span: optionsKeySpan(set, question, most), message, severity: size > most ? undefined : "warning" }];
}

function judgeCount(set: WrittenSet, question: WrittenQuestion, context: RuleContext): Finding[] {
  const judges = judgesOf(set, context);
  // The two conventions set 2 to 4 themselves, whichever agents are the targets.
  const limits = isBlock(set) || set.form === "widget" ? ALL_AGENTS : judges;
  const size = question.options.length;
  const most = limits.bound("maxOptions")?.value ?? Infinity;
  const least = limits.bound("minOptions")?.value ?? 0;
  if (size >= least && size <= most) return [];

  const isOver = size > most;
  if (!isOver && !isSurelyShort(set, question, judges.where(({ freeText }) => !freeText).length > 0)) return [];
  const agents = judges.where(({ maxOptions = Infinity, minOptions = 0 }) => size > maxOptions || size < minOptions);
  const limit = isOver ? `more than ${most}` : `fewer than ${least}`;
  const outcome =
    agents.length === 0
      ? `a question takes ${least} to ${most}, so that every agent can show it`
      : set.form === "list" || set.form === "menu"
        ? `${agentsThat(agents, "reject")} ${limit}, so the model has to ${isOver ? "drop or merge some" : "make one up"}`
        : `${agentsThat(agents, "reject")} ${limit}, and the user never sees the question`;
  const site = { document: context.document, set, question };
  const { advice, fixes } = isOver ? tooManyRemedy(site, most) : tooFewRemedy(site);
  const message = `${size === 0 ? "No options" : count(size, "option")}: ${outcome}. ${advice}`;
  return [{ span: optionsKeySpan(set, question, most), message, fixes }];
}

interface Remedy {
  readonly advice: string;
  readonly fixes: () => Fix[];
}

function tooManyRemedy(site: QuestionSite, most: number): Remedy {
  const { options } = site.question;
  const index = options.length === most + 1 ? options.findIndex(({ label }) => isOnlyOther(label)) : -1;
  const other = options[index];
  if (!other) return { advice: "Split it.", fixes: () => splitFixes(site, most) };
  return {
    advice: `Remove ${quote(other.label)}: the dialog adds its own row for a typed answer.`,
    fixes: () => [...optionRemoval(site, index), ...splitFixes(site, most)],
  };
}

function tooFewRemedy(site: QuestionSite): Remedy {
  const fixes = () => addition(site);
  if (site.question.options.length > 0) return { advice: "Add an option.", fixes };
  const freeText = site.set.block ? "use a gather for free text" : "ask for free text in prose";
  return { advice: `Add options, or ${freeText}.`, fixes };
}

function addition(site: QuestionSite): Fix[] {
  const { set, question } = site;
  const option = { label: "Second option", description: "What this option means" };
  const edits = addOption(site, option);
  const becomes = replacing(set, question, { ...question, options: [...question.options, option] });
  // Outside a block it has a description only if its neighbour does.
  return edits.length > 0
    ? [{ title: "Add a second option, to reword", edits, becomes, changes: set.block ? [] : ["description"] }]
    : [];
}

/** In a sketch or a half-written block, the other options may just not be written down. */
function isSurelyShort(set: WrittenSet, question: WrittenQuestion, needsOptions: boolean): boolean {
  const { options, optionsNode, kind } = question;
  if (set.block) return set.block.closed && !set.block.partial && optionsNode?.kind === "list";
  if (options.some(({ label }) => isSketch(set, label))) return false;
  if (set.form !== "call") return options.length > 0 || (set.form === "widget" && optionsNode?.kind === "list");
  if (kind === "text" && !needsOptions) return false;
  if (optionsNode) return optionsNode.kind === "list";
  return kind !== "text";
}

function optionsKeySpan(set: WrittenSet, question: WrittenQuestion, most: number): Span {
  const { node, optionsNode, options, textNode } = question;
  const entry = node?.kind === "mapping" ? node.entries.find(({ value }) => value === optionsNode) : undefined;
  const key = (entry ?? entryOf(node, "options"))?.key;
  return (key ?? options[most] ?? options[0] ?? textNode)?.span ?? set.marker;
}

/** Nobody would page through a longer chain, and writing it takes time in the square of its length. */
const MOST_TO_SPLIT = 200;

/** Splits a question that has more than `most` options, in whichever form it is written. */
function splitFixes(site: QuestionSite, most: number): Fix[] {
  const { set, question } = site;
  if (question.options.length > MOST_TO_SPLIT || areMarksInUse(site)) return [];
  const meant = set.block ? { ...question, defaults: defaultsMeant(set) } : question;
  const edits = splitEdits({ ...site, question: meant }, most);
  const becomes = replacing(set, question, ...splitQuestion(meant, most).map((part) => part.question));
  // Outside a block a default is only a word in a label, and "More…" has a description only where its neighbours do.
  const changes: Aspect[] = !set.block ? ["defaults", "description", "key"] : meant.defaults ? [] : ["defaults"];
  // A computed text gets its number in code.
  if (!question.textNode) changes.push("text");
  const title =
    question.kind === "multi-choice"
      ? "Split into sibling questions, keeping every option"
      : `Split into a chain with "${MORE_LABEL}", keeping every option`;
  return edits.length > 0 ? [{ title, edits, becomes, changes }] : [];
}

function splitEdits(site: QuestionSite, most: number): Edit[] {
  const { document, set } = site;
  if (set.form === "query") return splitOptionsInBlock(site, most, commentsOver(document, set));
  if (set.form === "call") return splitOptionsInCall(site);
  if (set.form === "widget") return splitOptionsInWidget(site, most);
  return set.form === "list" ? splitOptionsInList(site, most) : [];
}
