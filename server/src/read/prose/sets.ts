import { keyFor } from "../../platforms/schema";
import { groupBy } from "../../questions/collections";
import { firstWhere, itemAt, type Span } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import type { Caveat, ProseSet, WrittenQuestion } from "../../questions/written";
import { SET_COST } from "../forms/budget";
import type { Page } from "../forms/page";
import { isPlaceholder } from "../forms/placeholders";
import { isTrue, questionFrom, yesAndNo } from "../forms/question";
import { phraseAt, scalarIn } from "./pairs";
import type { Draft } from "./passage";
import { MADE_LATER, ONE_CALL, PICKS_SEVERAL, type Role } from "./words";

/** The questions as sets. Those under one `questions:` key are one set, and any other is its own. */
export function setsOf(page: Page, drafts: readonly Draft[], names: Page["mentions"]): ProseSet[] {
  const groups: { draft: Draft; questions: [WrittenQuestion, ...WrittenQuestion[]] }[] = [];
  for (const draft of drafts) {
    const group = groups.at(-1);
    const question = questionOf(page, draft, draft.lead !== group?.draft.lead);
    page.budget.spend(SET_COST, question.span.start);
    const previous = group?.questions.at(-1);
    if (previous && question.span.start < previous.span.end) continue;
    const isNext = draft.parent === group?.draft.parent && isJustBelow(page, previous?.span, question.span);
    if (isNext && group?.draft.parent) group.questions.push(question);
    else groups.push({ draft, questions: [question] });
  }

  const byLead = groupBy(groups, ({ draft }) => draft.lead);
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
      call: toolOf(page, names, lead?.mention ?? span, first.header !== undefined),
      callSize: isOneCall ? byLead.get(lead)?.flatMap((group) => group.questions).length : undefined,
      questions,
      questionsNode: parent && { kind: "list", span, items, flow: false },
      prefix: page.prefixAt(span.start),
      fence: page.fenceAt(span.start),
    };
  });
}

function questionOf(page: Page, draft: Draft, isFirst: boolean): WrittenQuestion {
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
  const around = [asked?.row, draft.item, keys.get("options"), keys.get("type"), isFirst ? lead?.row : undefined];
  const isMulti = flag
    ? isTrue(flag)
    : PICKS_SEVERAL.test([asked?.node.text, draft.intro?.words, ...around.map((row) => row?.words)].join());
  const header = keyedValue(page, draft, "header");
  const caveat = caveatOf(page, draft);
  const said = asked?.node ?? draft.title;
  const isInside = said && said.span.start >= span.start && said.span.end <= span.end;
  const question = questionFrom({
    span,
    kind: options.length === 0 && !caveat ? "text" : isMulti ? "multi-choice" : "choice",
    // Words outside the set are not for a rule to judge or edit.
    text: said && (isInside ? said : { kind: "unknown", span, source: said.text }),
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

function caveatOf({ text }: Page, { keys, run, intro, caveat }: Draft): Caveat | undefined {
  const opening = keys.get("options");
  const isLone = run?.options.length === 1 && run.labels !== "quoted" && !run.options[0]?.descriptionNode;
  if (opening && (!run || isLone)) return { kind: "half-read", span: opening.body };
  if (!run || run.caveat?.kind === "half-read") return run?.caveat ?? caveat;
  const slot = run.options.find(({ label }) => isPlaceholder(label));
  if (slot) return { kind: "template", span: slot.span };
  const remark = opening && { start: opening.key.span.end, end: run.node.span.start };
  if (remark && MADE_LATER.test(text.slice(remark.start, remark.end))) {
    const beside = text.slice(opening.key.value.start, Math.min(opening.end, remark.end));
    const isRecipe = /\w/.test(beside.replace(/\(.*\)/, ""));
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

/** The tool that is named on the line of the nearest name. Where two have the name, the file or the keys tell which. */
function toolOf({ lines, path }: Page, names: Page["mentions"], from: Span, hasHeader: boolean): ProseSet["call"] {
  const { start = 0, tools = [] } = itemAt(names, from.start, (name) => name.start) ?? names[0] ?? {};
  const at = (line: number) => firstWhere(names, (name) => name.start >= lines.start(lines.lineAt(start) + line));
  if (names.slice(at(0), at(1)).some((name) => name.tools[0]?.standsForAny)) return undefined;
  const tool =
    tools.find((each) => each.homes?.test(path) || (hasHeader && keyFor(each, "question", "header"))) ?? tools[0];
  return tool && { tool: tool.name, platform: tool.platform };
}
