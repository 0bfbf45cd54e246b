import { firstWhere } from "../../questions/search";
import { touches, type Span } from "../../questions/span";
import type { ProseSet, QuestionDocument, UnreadOrder } from "../../questions/written";
import { Page } from "../forms/page";
import { NEAR } from "./evidence";
import { namesInProse, REACH, unanswered, type ProseName } from "./mentions";
import { Passages } from "./passage";
import { Rows } from "./rows";
import { setsOf } from "./sets";
import { QUESTION_WORD } from "./words";

/** A question's key, at the start of a line. A list that has one is read anywhere in a file that names a tool. */
const KEY = new RegExp(
  `^[-+*>_\`<\\d.) \\t\\ufeff]{0,40}(?:${QUESTION_WORD}|prompt|header)(?: text)?(?: ?\\d{1,2})?[*_\`]{0,3}(?:[:：>]| ?\\()`,
  "gim",
);

/** The rest of a short sentence, then only space and the marks that open a fence. */
const STRAIGHT = /^[^\r\n"?/]*[\s>]*(?:```\w*[\s>]*)?$/;

/** A question, or its options, may stand this many lines above the tool's name. */
const LINES_ABOVE = 12;

/** The lists and menus outside `taken`, and the orders to use a question tool where no whole question was read. */
export function readProse(page: Page, taken: readonly Span[]): { sets: ProseSet[]; unread: UnreadOrder[] } {
  const { text, lines } = page;
  // A name that leads straight into a block or a call has its question.
  const isOpen = ({ start }: Span) => {
    const next = taken[firstWhere(taken, ({ end }) => end > start)];
    return !next || (start < next.start && (next.start - start > 400 || !STRAIGHT.test(text.slice(start, next.start))));
  };
  const mentions = namesInProse(page, page.mentions.filter(isOpen));
  const bans = mentions.filter(({ stance }) => stance === "ban");
  if (bans.length === page.mentions.length) return { sets: [], unread: [] };

  const starts = mentions.map(({ start, stance }) => ({ start, above: stance === "order" ? LINES_ABOVE : 2 }));
  for (let gap = 0; gap <= taken.length; gap++) {
    const from = taken[gap - 1]?.end ?? 0;
    for (const { index } of text.slice(from, taken[gap]?.start).matchAll(KEY))
      starts.push({ start: from + index, above: 2 });
  }
  const passages = new Passages(new Rows(page), mentions, taken);
  for (const { start, above } of starts.sort((a, b) => a.start - b.start)) {
    const line = lines.lineAt(start);
    if (line < passages.line) continue;
    // A fence is read from its top, where a block that it shows as an example opens.
    const top = lines.lineAt(page.fenceAt(start)?.span.start ?? start);
    passages.read(Math.min(line - above, Math.max(top, line - REACH)), line);
  }

  const sets = setsOf(page, passages.drafts).filter((set) => !repeatsAbove(page, set, taken));
  const read = [...taken, ...sets.map(({ span }) => span)].sort((a, b) => a.start - b.start);
  const leads = new Set(sets.map(({ lead }) => lead?.start));
  const unread = new Map<number, UnreadOrder>();
  for (const { start, end } of unanswered(page, mentions, read)) {
    if (!leads.has(start)) unread.set(start, { start, end, isWritten: false });
  }
  for (const { questions, lead, marker } of sets) {
    const { start, end } = lead ?? marker;
    if (questions.some(({ caveat }) => caveat?.kind === "half-read"))
      unread.set(start, { start, end, isWritten: true });
  }
  return { sets, unread: [...unread.values()].sort((a, b) => a.start - b.start) };
}

/** The prose just below a block or a call may say it all again, for the people who read the file. */
function repeatsAbove({ text, lines }: Page, { span, questions }: ProseSet, taken: readonly Span[]): boolean {
  const above = taken[firstWhere(taken, ({ end }) => end > span.start) - 1];
  if (!above || lines.lineAt(span.start) > lines.lineAt(above.end) + 2 * NEAR) return false;
  const lettersOf = (words: string) => words.replace(/[^\p{L}\p{N}]/gu, "");
  const source = lettersOf(text.slice(above.start, above.end));
  // A hint such as "Pick any that apply" may follow the question.
  const said = questions.flatMap((question) => [
    question.text.replace(/(?<=[?？])[^?？]*$/, ""),
    ...question.options.map(({ label }) => label),
  ]);
  return said.every((words) => source.includes(lettersOf(words)));
}

/** The list or menu at an offset, with the question above it, whether or not a tool is named. */
export function readProseAt(document: QuestionDocument, offset: number): ProseSet | undefined {
  const { text, lines, layout, sets } = document;
  const isAt = ({ span, questions }: Pick<ProseSet, "span" | "questions">) => {
    const start = Math.min(span.start, questions[0]?.textSpan?.start ?? Infinity);
    return touches({ start: lines.start(lines.lineAt(start)), end: lines.end(lines.lineAt(span.end)) }, offset);
  };
  const known = sets.find(isAt);
  if (known) return known.form === "list" || known.form === "menu" ? known : undefined;

  const page = new Page(text, lines, layout);
  const standing: ProseName = { start: offset, end: offset, tools: [], stance: "order" };
  const passages = new Passages(
    new Rows(page),
    [],
    sets.map(({ span }) => span),
    standing,
  );
  const line = lines.lineAt(offset);
  passages.read(line - REACH, line + LINES_ABOVE);
  const found = setsOf(page, passages.drafts).find(isAt);
  return found && { ...found, lead: undefined };
}
