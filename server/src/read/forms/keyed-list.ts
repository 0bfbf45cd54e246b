import type { Span } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import type { WrittenQuestion } from "../../questions/written";
import { SET_COST } from "./budget";
import type { Reading } from "./list-reading";
import { listReading } from "./list-reading";
import { optionsAfter, optionsFrom, QUESTION_KEYS, SEARCHED_AGAIN, type OptionList } from "./option-list";
import type { Page } from "./page";
import { phraseIn, trimmed, wholePhrase } from "./phrase";
import { isTrue, questionFrom } from "./question";
import { rowAt, type Key, type Row } from "./row";
import { SETTLED } from "./wording";

const KEY_WORD = /(?:question(?: text)?|header)(?: ?\d{1,2})?[*_`"]{0,3}(?: ?\([^()\r\n]{0,200}\))?[*_`]{0,3}[:：]/gi;
/** Keys that may stand among a question's own without ending it. */
const OTHER_KEYS = ["id", "type", "default", "description", "context", "placeholder", "required", "recommended"];

interface Found {
  readonly question: WrittenQuestion;
  readonly first: Row;
  readonly marker: Span;
}

/** `header:`, `question:` and `options:` as bullets or lines. Those under one `questions:` key are one set. */
export function readKeyedLists(page: Page, isTaken: (span: Span) => boolean): Reading[] {
  const groups: { parent?: Row; found: Found[] }[] = [];
  if (page.mentions.every(({ denied }) => denied)) return [];
  let nextLine = 0;
  for (const { index } of page.text.matchAll(KEY_WORD)) {
    if (page.budget.overrun) break;
    if (index < page.lines.start(nextLine)) continue;
    const line = page.lines.lineAt(index);
    nextLine = line + 1;
    if (isTaken({ start: index, end: index + 1 }) || page.isHidden(index)) continue;
    const row = rowAt(page, line);
    if (!row?.key || !QUESTION_KEYS.includes(row.key.name)) continue;
    const { found, last } = readQuestion(page, row, row.key);
    nextLine = last + 1;
    if (!found || isTaken(found.question.span) || !isForTheTool(page, found, last)) continue;
    page.budget.spend(SET_COST, index);

    const above = rowAt(page, page.lineAbove(found.first.line));
    const group = groups.at(-1);
    const previous = group?.found.at(-1);
    const next = previous?.first.indent === found.first.indent && above && above.start < previous.question.span.end;
    if (group?.parent && next) group.found.push(found);
    else
      groups.push({
        parent: above?.key?.name === "questions" && !isTaken(above.body) ? above : undefined,
        found: [found],
      });
  }
  return groups.flatMap(({ parent, found: [first, ...others] }) => {
    if (!first) return [];
    const questions = [first, ...others].map(({ question }) => question);
    const span = { start: (parent ?? first.first).start, end: (others.at(-1) ?? first).question.span.end };
    const items = questions.map((question): Node => ({ kind: "unknown", span: question.span, source: question.text }));
    const questionsNode = parent && ({ kind: "list", span, items, flow: false } as const);
    return listReading(page, {
      form: "list",
      span,
      marker: parent?.key?.span ?? first.marker,
      questions,
      questionsNode,
    });
  });
}

/** A header is the tool's own word. Without one, it may be a design record's, a form's, or one to ask in prose. */
function isForTheTool(page: Page, { question, first, marker }: Found, last: number): boolean {
  // In "`question`: What the user is asked." the key is being explained.
  const isAsked = question.textNode?.style !== "plain" || /[?？]/.test(question.text);
  if (page.text[marker.start - 1] === "`" && !isAsked) return false;
  if (question.header !== undefined) return true;
  const mention = page.mentionInSection(first.start);
  if (mention) return !mention.denied;
  if (/^[\s>-]*type: (?!choice)/.test(page.glance(first.line - 1))) return false;
  return ![1, 2, 3, 4].some((step) => SETTLED.test(page.glance(last + step)));
}

function readQuestion(page: Page, start: Row, startKey: Key): { found?: Found; last: number } {
  const { text, lines } = page;
  const limit = page.limitAt(start.start);
  const keys = new Map<string, { key: Key; end: number }>();
  const above = rowAt(page, start.line - 1);
  const leads =
    ["multiselect", "id"].includes(above?.key?.name ?? "") &&
    !start.bullet &&
    above?.bullet &&
    above.indent < start.indent;
  const first =
    above &&
    (leads ||
      (above.key?.name === "multiselect" && !rowAt(page, start.line - 2)?.bullet && above.indent === start.indent))
      ? above
      : start;
  let list: OptionList | undefined;
  let end = start.body.end;
  let open: { key: Key; end: number } | undefined;
  let unread = false;
  for (let line = first.line, blanks = 0; line < lines.count && blanks < 2; line++) {
    const row = rowAt(page, line);
    blanks = row ? 0 : blanks + 1;
    if (!row) continue;
    if (row.start >= limit && line > start.line) break;
    const name = row.key?.name === "choices" ? "options" : (row.key?.name ?? "");
    const outside =
      row.indent < first.indent || (row.bullet && row.indent === first.indent && keys.size > 1 && !open?.key);
    if (row.key && (QUESTION_KEYS.includes(name) || (OTHER_KEYS.includes(name) && !outside))) {
      const afterOptions =
        keys.has("options") && name !== "multiselect" && (page.isBlank(line - 1) || row.indent < first.indent);
      const nextItem =
        row.bullet &&
        row.indent === first.indent &&
        line > first.line &&
        !rowAt(page, first.line + 1)?.bullet &&
        keys.has("options");
      if (keys.has(name) || afterOptions || nextItem) break;
      keys.set(name, (open = { key: row.key, end: row.body.end }));
      if (name === "options") list = optionsAfter(page, row, row.key);
      end = Math.max(row.body.end, name === "options" ? (list?.node.span.end ?? 0) : 0);
    } else if (row.letter?.style.startsWith(":") && !keys.has("options") && !list) {
      list = optionsFrom(page, row);
      end = list.node.span.end;
      open = undefined;
    } else if (!list && !keys.has("options") && isAnswerUnder(page, row, first)) {
      list = optionsFrom(page, row);
      end = list.node.span.end;
      open = undefined;
    } else if (open && !list && (row.indent > first.indent || isWrapped(text, open))) {
      end = open.end = row.body.end;
    } else {
      unread = row.indent > first.indent;
      break;
    }
    line = lines.lineAt(end);
  }

  const last = lines.lineAt(end);
  const [said, header] = ["question", "header"].map((name) => valueIn(text, keys.get(name)));
  const hasOptions = keys.has("options") || list !== undefined;
  if ([said, header, hasOptions].filter(Boolean).length < 2 || !(said ?? list))
    return { last: last - start.line > SEARCHED_AGAIN ? last : start.line };
  const question = questionFrom({
    span: {
      start: first.start,
      end: Math.max(trimmed(text, { start: first.start, end }).end, list?.node.span.end ?? 0),
    },
    kind: !hasOptions ? "text" : isTrue(valueIn(text, keys.get("multiselect"))) ? "multi-choice" : "choice",
    text: said,
    header:
      header?.kind === "scalar" && header.style === "plain" && header.text.split(" ").length > 4 ? undefined : header,
    optionsNode: list?.node,
    options: list?.options ?? [],
    openEnded: !list || list.node.open === true || (list.options.length < 2 && (unread || !isQuoted(list))),
  });
  return { found: { question, first, marker: first.key?.span ?? startKey.span }, last };
}

/** Quoted answers may follow a question with no `options:` between them. */
function isAnswerUnder(page: Page, row: Row, first: Row): boolean {
  const isUnder = row.bullet !== undefined && (row.indent > first.indent || !first.bullet);
  return isUnder && /^["“][^?？"”]+["”]/.test(page.text.slice(row.body.start, row.body.start + 200));
}

/** A quote that is still open goes on in the next line. */
function isWrapped(text: string, { key, end }: { key: Key; end: number }): boolean {
  return end - key.value.start < 2000 && /^\s*"[^"]*$/.test(text.slice(key.value.start, end));
}

/** One option alone is often a remark, as `**Free text**` is, unless it is in quotes or has a `label`. */
function isQuoted({ options: [first], node }: OptionList): boolean {
  return (
    node.flow || (first?.labelNode !== undefined && (first.labelNode.style !== "plain" || !!first.descriptionNode))
  );
}

/** A key's value, without a remark after its closing quote and with its wrapped lines joined. */
function valueIn(text: string, entry: { key: Key; end: number } | undefined): Node | undefined {
  if (!entry) return undefined;
  const span = trimmed(text, { start: entry.key.value.start, end: entry.end });
  if (span.start === span.end) return undefined;
  const phrase = phraseIn(text, span);
  const remark = /^\s*(?:$|[,(#—–]|--? |\/\/)/.test(text.slice(phrase.rest, span.end));
  const node = remark ? phrase.node : wholePhrase(text, span);
  return {
    ...node,
    text: node.text
      .replace(/^[|>][-+]?(?=[\r\n])/, "")
      .replace(/[\r\n][\s>]*/g, " ")
      .trim(),
  };
}
