import { TOOLS } from "../../platforms";
import { keyFor } from "../../platforms/schema";
import { firstWhere } from "../../questions/search";
import type { Span } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import type { Caveat, ProseSet, WrittenQuestion } from "../../questions/written";
import { SET_COST } from "../forms/budget";
import type { Page } from "../forms/page";
import { isTrue, questionFrom, yesAndNo } from "../forms/question";
import { isPlaceholder } from "../forms/placeholders";
import { phraseAt, scalarIn } from "./option";
import type { Draft } from "./passage";
import { MADE_LATER, ONE_CALL, OPTIONS_WORD, PICKS_SEVERAL, type Role } from "./words";

/** The types that a question tool knows. A list with another is some other program's form. */
const TYPE = /choice|text|yes.?no|select|single|multi|confirm|boolean/i;

const HAS_OPTIONS = new RegExp(OPTIONS_WORD, "i");

/** The questions as sets. Those under one `questions:` key are one set, and any other is its own. */
export function setsOf(page: Page, drafts: readonly Draft[]): ProseSet[] {
  const groups: { draft: Draft; questions: [WrittenQuestion, ...WrittenQuestion[]] }[] = [];
  for (const draft of drafts) {
    const type = keyedValue(page, draft, "type");
    if (type && !TYPE.test(type.text)) continue;
    const question = questionOf(page, draft);
    page.budget.spend(SET_COST, question.span.start);
    const group = groups.at(-1);
    const previous = group?.questions.at(-1);
    if (previous && question.span.start < previous.span.end) continue;
    const isNext =
      draft.parent && draft.parent === group?.draft.parent && isJustBelow(page, previous?.span, question.span);
    if (isNext) group.questions.push(question);
    else groups.push({ draft, questions: [question] });
  }

  const callSizes = new Map<Draft["lead"], number>();
  for (const { draft, questions } of groups)
    callSizes.set(draft.lead, (callSizes.get(draft.lead) ?? 0) + questions.length);
  return groups.map(({ draft, questions }, index) => {
    const { lead, run } = draft;
    const [first] = questions;
    const parent = isJustBelow(page, draft.parent, first.span) ? draft.parent : undefined;
    const span = { start: (parent ?? first.span).start, end: (questions.at(-1) ?? first).span.end };
    const keys = ownKeys(page, draft);
    const items = questions.map((question): Node => ({ kind: "unknown", span: question.span, source: question.text }));
    const isOneCall = lead && lead !== groups[index - 1]?.draft.lead && ONE_CALL.test(lead.row.words);
    return {
      form: keys.some(({ key }) => key.role !== "options") ? "list" : "menu",
      span,
      marker: (parent ?? keys[0])?.key?.span ?? run?.options[0]?.markSpan ?? run?.options[0]?.span ?? span,
      lead: lead && { start: lead.mention.start, end: lead.mention.end },
      call: toolOf(page, draft, first),
      callSize: isOneCall ? callSizes.get(lead) : undefined,
      questions,
      questionsNode: parent && { kind: "list", span, items, flow: false },
      prefix: page.prefixAt(span.start),
      fence: page.fenceAt(span.start),
    };
  });
}

function questionOf(page: Page, draft: Draft): WrittenQuestion {
  const { asked, run, keys, lead } = draft;
  // A menu's question is prose of its own, outside the set.
  const own = ownKeys(page, draft);
  const holdsText = !run || own.length > 1 || own[0]?.key.role === "question";
  const parts = [...own, run?.node.span, holdsText ? asked?.node.span : undefined].filter((part) => part !== undefined);
  const span = { start: Math.min(...parts.map(({ start }) => start)), end: Math.max(...parts.map(({ end }) => end)) };

  const type = keyedValue(page, draft, "type");
  const yesNo = !run && type && /yes.?no/i.test(type.text) ? type : undefined;
  const options = yesNo ? yesAndNo(yesNo) : (run?.options ?? []);
  const flag = keyedValue(page, draft, "multiSelect");
  const around = [asked?.row, keys.get("options"), keys.get("type"), draft.isFirst ? lead?.row : undefined];
  const isMulti = flag
    ? isTrue(flag)
    : PICKS_SEVERAL.test([asked?.node.text, draft.intro?.words, ...around.map((row) => row?.words)].join());
  const header = keyedValue(page, draft, "header");
  const caveat = caveatOf(page, draft);
  const question = questionFrom({
    span,
    kind: options.length === 0 && !caveat ? "text" : isMulti ? "multi-choice" : "choice",
    // Words outside the set are not for a rule to judge or edit.
    text:
      asked && (asked.node.span.start >= span.start ? asked.node : { kind: "unknown", span, source: asked.node.text }),
    header: header?.style === "plain" && header.text.split(" ").length > 4 ? undefined : header,
    key: keyedValue(page, draft, "id"),
    optionsNode: run?.node,
    options,
    openEnded: false,
  });
  const isOpen = caveat?.kind === "half-read" || caveat?.kind === "template" || (options.length === 0 && !type);
  return Object.assign(question, {
    example: keyedValue(page, draft, "placeholder")?.text,
    openEnded: isOpen || question.openEnded || undefined,
    yesNo: yesNo && true,
    textSpan: asked?.node.span,
    arrangement: yesNo ? "fixed" : run?.arrangement,
    caveat: question.caveat ?? caveat,
  });
}

function caveatOf({ text, lines }: Page, { keys, asked, run, intro, caveat }: Draft): Caveat | undefined {
  const opening = keys.get("options");
  const isLone = run?.options.length === 1 && run.labels !== "quoted" && !run.options[0]?.descriptionNode;
  if (opening && (!run || isLone)) return { kind: "half-read", span: opening.body };
  if (!run) {
    // A question that is said to have options is no open one.
    const below = { start: asked?.end ?? 0, end: lines.end(lines.lineAt(asked?.end ?? 0) + 1) };
    const hasMore =
      !keys.has("type") && HAS_OPTIONS.test(text.slice(below.start, Math.min(below.end, below.start + 200)));
    return hasMore && asked ? { kind: "half-read", span: asked.node.span } : undefined;
  }
  if (run.caveat?.kind === "half-read") return run.caveat;
  const slot = run.options.find(({ label }) => isPlaceholder(label));
  if (slot) return { kind: "template", span: slot.span };
  const remark = opening && { start: opening.key.span.end, end: run.node.span.start };
  if (remark && MADE_LATER.test(text.slice(remark.start, remark.end))) {
    const isRecipe = /\w/.test(
      text.slice(opening.key.value.start, Math.min(opening.end, remark.end)).replace(/\(.*\)/, ""),
    );
    return { kind: isRecipe ? "template" : "conditional", span: remark };
  }
  if (intro && /\boptions? (?:for each|per)\b/i.test(intro.words)) return { kind: "template", span: intro.body };
  return run.caveat ?? caveat;
}

/** The keys that belong to the set. One outside the fence that holds the options does not. */
function ownKeys(page: Page, { keys, run }: Draft) {
  const fence = run && page.fenceAt(run.node.span.start);
  return [...keys.values()].filter(({ start }) => !run || page.fenceAt(start) === fence);
}

function keyedValue({ text }: Page, { keys }: Draft, role: Role) {
  const value = keys.get(role)?.key.value;
  const node = value && (phraseAt(text, value)?.node ?? scalarIn(text, value));
  return node?.text ? node : undefined;
}

/** Nothing but space and bullets stands between the two. */
function isJustBelow({ text }: Page, above: Span | undefined, below: Span): boolean {
  return above !== undefined && below.start - above.end < 400 && /^[\s>*-]*$/.test(text.slice(above.end, below.start));
}

/** The tool that a question is written for. Where two have the name, its keys tell which. */
function toolOf(page: Page, { lead }: Draft, { span, header }: WrittenQuestion): ProseSet["call"] {
  const { mentions } = page;
  const above = Math.max(0, firstWhere(mentions, ({ start }) => start > span.start) - 1);
  const tools = (lead?.mention ?? mentions[above])?.tools ?? [];
  const tool = tools.find((each) => header !== undefined && keyFor(each, "question", "header")) ?? tools[0];
  // The convention follows the first tool, so a list for it is judged by the target agents, as a block is.
  return tool && !page.tools.some((each) => each === TOOLS[0])
    ? { tool: tool.name, platform: tool.platform }
    : undefined;
}
