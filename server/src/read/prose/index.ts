import { firstWhere, type Span, touches } from "../../questions/span";
import type { ProseSet, QuestionDocument, UnreadOrder } from "../../questions/written";
import { Page } from "../forms/page";
import { NEAR } from "./evidence";
import { namesInProse, type ProseName } from "./mentions";
import { Passages, REACH, type Lead } from "./passage";
import { Rows } from "./rows";
import { setsOf } from "./sets";
import { OPTIONS_WORD, QUESTION_WORD } from "./words";

/** A question's key, at the start of a line. A list that has one is read anywhere in a file that names a tool. */
const KEY_NAME = `(?:${QUESTION_WORD}|prompt|header)(?: text)?(?: ?\\d{1,2})?`;
const QUESTION_KEY = new RegExp(`^[-+*>_\`<\\d.) \\t\\ufeff]*${KEY_NAME}[*_\`]{0,3}(?: *[:：]|>| ?\\()`, "gim");

/** The rest of a short sentence, then only space and the marks that open a fence. */
const LEADS_STRAIGHT_ON = /^[^\r\n"?/]*[\s>]*(?:```\w*[\s>]*)?$/;

/** How many lines above a name or a key its question may stand, and its options, which have letters or a key. */
const ABOVE = { question: 4, options: 12 };
const OPENS_OPTIONS = `[[(]?[Aa1][\\])]|A[.:] |Option |(?:${OPTIONS_WORD})\\W*[:：(]`;
const OPTIONS_ABOVE = new RegExp(`^[-\\d. \\t>*\`\\ufeff]*(?:${OPENS_OPTIONS})`, "im");

/** The lists and menus outside `taken`, and the orders to use a question tool where no whole question was read. */
export function readProse(page: Page, taken: readonly Span[]): { sets: ProseSet[]; unread: UnreadOrder[] } {
  const { text, lines } = page;
  // A name that leads straight into a block or a call has its question.
  const isOpen = ({ start }: Span) => {
    const next = taken[firstWhere(taken, ({ end }) => end > start)];
    return (
      !next ||
      (start < next.start && (next.start - start > 400 || !LEADS_STRAIGHT_ON.test(text.slice(start, next.start))))
    );
  };
  const mentions = namesInProse(page, page.mentions.filter(isOpen));
  const bans = mentions.filter(({ stance }) => stance === "ban");
  if (bans.length === page.mentions.length) return { sets: [], unread: [] };

  const keysIn = ({ start, end }: Span) =>
    Array.from(text.slice(start, end).matchAll(QUESTION_KEY), (key) => start + key.index);
  const keys = page.gapsBetween(taken).flatMap(keysIn);
  const passages = new Passages(new Rows(page), mentions, taken);
  for (const start of [...mentions.map((name) => name.start), ...keys].sort((a, b) => a - b)) {
    const line = lines.lineAt(start);
    if (line >= passages.line) passages.read(firstLineFor(page, line, start), line);
  }

  const sets = setsOf(page, passages.drafts, mentions).filter((set) => !repeatsAbove(page, set, taken));
  return { sets, unread: unreadAmong(passages.leads, sets) };
}

/** An order that led to nothing, the first thing left over where it led to something, and each set in doubt. */
function unreadAmong(leads: readonly Lead[], sets: readonly ProseSet[]): UnreadOrder[] {
  const unread = new Map<number, UnreadOrder>();
  const mark = ({ start, end }: Span, isWritten = false) => unread.set(start, { start, end, isWritten });
  const answered = new Set(sets.map(({ lead }) => lead?.start));
  for (const { mention, hasAsked, left } of leads) {
    if (left && (hasAsked || mention.stance === "talk")) mark(left);
    else if (mention.stance === "order" && !hasAsked && !answered.has(mention.start)) mark(mention);
  }
  for (const { questions, lead, marker } of sets) {
    if (questions.some(({ caveat }) => /half-read|unsure/.test(caveat?.kind ?? ""))) mark(lead ?? marker, true);
  }
  return [...unread.values()].sort((a, b) => a.start - b.start);
}

/** Where to begin reading for a name or a key. */
function firstLineFor(page: Page, line: number, offset: number): number {
  const { text, lines } = page;
  const far = Math.max(0, line - ABOVE.options);
  const first = OPTIONS_ABOVE.test(text.slice(lines.start(far), lines.start(line))) ? far : line - ABOVE.question;
  // A fence may show a block as an example, which is passed over from where it opens.
  const top = Math.max(page.fenceAt(offset)?.span.start ?? offset, lines.start(Math.max(0, line - REACH)));
  const example = text.slice(top, offset).lastIndexOf("<!--");
  return example < 0 ? first : Math.min(first, lines.lineAt(top + example));
}

/** The prose just below a block or a call may say it all again, for the people who read the file. */
function repeatsAbove(page: Page, { span, questions }: ProseSet, taken: readonly Span[]): boolean {
  const { text, lines } = page;
  const above = taken[firstWhere(taken, ({ end }) => end > span.start) - 1];
  if (!above || lines.lineAt(span.start) > lines.lineAt(above.end) + 2 * NEAR) return false;
  if (page.headingAt(span.start) !== page.headingAt(above.start)) return false;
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

  const page = new Page(text, lines, layout, document.host.path);
  const standing: ProseName = { start: offset, end: offset, tools: [], stance: "order" };
  const taken = sets.map(({ span }) => span);
  const passages = new Passages(new Rows(page), [], taken, standing);
  const line = lines.lineAt(offset);
  passages.read(line - REACH, line + ABOVE.options);
  const found = setsOf(page, passages.drafts, page.mentions).find(isAt);
  return found && { ...found, lead: undefined };
}
