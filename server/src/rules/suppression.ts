import { cached } from "../questions/collections";
import { commentIn } from "../questions/host";
import { firstWhere, type Span } from "../questions/span";
import { fenceAt, type QuestionDocument, type WrittenSet } from "../questions/written";
import { indentAt, insertAt, isBlank, textBefore } from "../write/layout";
import type { Fix, Problem } from "./rule";

/** A `skill-questions-disable-next` or `skill-questions-disable-file` comment. */
export interface Suppression {
  readonly span: Span;
  readonly scope: "next" | "file";
  /** The rules that it names. None means every rule. */
  readonly rules: readonly { readonly name: string; readonly span: Span }[];
  /** The sets that a `next` comment covers: the next one, and those that share its fence. */
  readonly sets: readonly number[];
  /** The orders with no readable question that it covers in the same way, unless a set comes first. */
  readonly unread: readonly Span[];
}

/** What a comment covers: a set by its index, an unread order or, with neither, the file. */
type Silenced = number | Span | undefined;

const DISABLE = "skill-questions-disable-";

/** In all of a file's comments. Past it, only the first name of each is read, which bounds the memory. */
const MOST_NAMES = 50_000;

const SUPPRESSIONS_FOUND = new WeakMap<QuestionDocument, readonly Suppression[]>();

/** Found once for a document, since each of its fixes may ask. */
export function suppressionsOf(document: QuestionDocument): readonly Suppression[] {
  return cached(SUPPRESSIONS_FOUND, document, () =>
    document.text.includes(DISABLE) ? findSuppressions(document) : [],
  );
}

/** Comments in code are examples, and the layout does not list them. */
function findSuppressions(document: QuestionDocument): Suppression[] {
  const { text, layout, sets } = document;
  const found: Suppression[] = [];
  const opener = /(?:<!--|\{ ?\/\*)[\s>]*skill-questions-disable-(next|file)(?=[\s:]|-->|\*\/)/y;
  let names = 0;
  let next = 0;
  let covered: number[] | undefined;
  for (const span of layout.comments) {
    opener.lastIndex = span.start;
    const scope = opener.exec(text)?.[1] as Suppression["scope"] | undefined;
    const closer = scope && /(?:-->|\*\/ ?\})$/.exec(text.slice(span.end - 4, span.end))?.[0];
    if (!scope || !closer) continue;
    for (; (sets[next]?.span.end ?? Infinity) <= span.end; next++) covered = undefined;
    covered ??= setsFrom(sets, next);
    const rules = ruleNamesIn(text, opener.lastIndex, span.end - closer.length, Math.max(1, MOST_NAMES - names));
    names += rules.length;
    const unread = scope === "next" ? unreadBelow(document, span, sets[next]) : [];
    found.push({ span, scope, rules, sets: scope === "next" ? covered : [], unread });
  }
  return found;
}

/** Stands for the name that a comment with none gives every rule. */
const EVERY = "*";

/** Tells whether a rule is silenced, and remembers which comments did it. */
export class Silencer {
  /** Whether each name at a place has silenced a finding. */
  private readonly used = new Map<Silenced, Map<string, boolean>>();

  constructor(suppressions: readonly Suppression[]) {
    for (const suppression of suppressions) {
      for (const place of placesOf(suppression)) {
        const names = cached(this.used, place, () => new Map<string, boolean>());
        for (const { name } of suppression.rules.length > 0 ? suppression.rules : [{ name: EVERY }])
          names.set(name, false);
      }
    }
  }

  silences(rule: string, place: Silenced): boolean {
    let isSilenced = false;
    for (const names of [this.used.get(undefined), this.used.get(place)]) {
      for (const name of [rule, EVERY]) {
        if (!names?.has(name)) continue;
        names.set(name, true);
        isSilenced = true;
      }
    }
    return isSilenced;
  }

  /** Whether one of a comment's names, or a comment that has none, has silenced anything so far. */
  hasUsed(suppression: Suppression, name = EVERY): boolean {
    return placesOf(suppression).some((place) => this.used.get(place)?.get(name));
  }
}

function placesOf({ scope, sets, unread }: Suppression): readonly Silenced[] {
  return scope === "file" ? [undefined] : [...sets, ...unread];
}

/** The `next` comments that cover a set, each on one line, to write again above a question that is split off it. */
export function commentsOver(document: QuestionDocument, set: WrittenSet): string[] {
  const index = document.sets.indexOf(set);
  return suppressionsOf(document)
    .filter(({ sets }) => sets.includes(index))
    .map(({ span }) => document.text.slice(span.start, span.end).replace(/[\r\n][\s>]*/g, " "));
}

/** The fixes that come last in the light bulb: silence the rule for this question, or for the file. */
export function silenceFixes(document: QuestionDocument, problem: Problem): Fix[] {
  const { rule, set: index } = problem;
  const existing = suppressionsOf(document).filter(({ rules }) => rules.length > 0);
  const extend = (wanted: (suppression: Suppression) => boolean) => {
    const at = existing.find(wanted)?.rules.at(-1)?.span.end;
    return at === undefined ? undefined : insertAt(at, ` ${rule}`);
  };
  const inFile = extend(({ scope }) => scope === "file") ?? fileComment(document, rule);
  const fixes = [{ title: `Silence ${rule} in this file`, edits: [inFile] }];
  const set = index === undefined ? undefined : document.sets[index];
  const here = set
    ? (extend(({ sets }) => sets.some((covered) => covered === index)) ?? nextComment(document, set, rule))
    : unreadComment(document, problem);
  if (!here) return fixes;
  return [{ title: `Silence ${rule} here`, edits: [here] }, ...fixes];
}

function setsFrom(sets: readonly WrittenSet[], first: number): number[] {
  const fence = sets[first]?.fence?.span.start;
  const covered = first < sets.length ? [first] : [];
  for (let next = first + 1; fence !== undefined && sets[next]?.fence?.span.start === fence; next++) covered.push(next);
  return covered;
}

function unreadBelow({ unread, layout }: QuestionDocument, comment: Span, set: WrittenSet | undefined): Span[] {
  const first = firstWhere(unread, ({ start }) => start >= comment.end);
  const name = unread[first];
  if (!name || (set && set.span.end <= name.start)) return [];
  const { end } = fenceAt(layout, name.start)?.span ?? name;
  const after = firstWhere(unread, ({ start }) => start >= end);
  return unread.slice(first, after);
}

/** Absent where the problem is no unread order, or stands in a table, which a comment between its rows would end. */
function unreadComment(document: QuestionDocument, { span, rule }: Problem) {
  const fence = fenceAt(document.layout, span.start);
  const isInTable = !fence && /^[\s>]*\|/.test(textBefore(document, span.start));
  const isUnread = document.unread.some(({ start }) => start === span.start);
  return isUnread && !isInTable ? nextComment(document, { span, fence }, rule) : undefined;
}

/** Names are parted by spaces or commas. What follows ` -- ` is the author's reason. */
function ruleNamesIn(text: string, start: number, end: number, most: number): Suppression["rules"] {
  const names = [];
  for (const word of text.slice(start, end).matchAll(/[^\s,:>`"'[\]]+/g)) {
    if (/^(?:--?|—|–)$/.test(word[0]) || names.length >= most) break;
    names.push({ name: word[0], span: { start: start + word.index, end: start + word.index + word[0].length } });
  }
  return names;
}

type Covered = Pick<WrittenSet, "span" | "fence" | "block" | "dialect">;

function nextComment(document: QuestionDocument, set: Covered, rule: string) {
  const { lines } = document;
  const comment = commentIn(document.host, `${DISABLE}next ${rule}`);
  const start = set.fence?.span.start ?? outsideCodeSpan(document, set.span.start);
  const lineEnd = lines.lineEndAt(start);
  const before = textBefore(document, start);
  const container = /^(?:[\s>]|(?:[-+*]|\d{1,9}[.)])(?=\s))*/.exec(before)?.[0] ?? "";
  const at = start - before.length + container.length;
  const isInSentence = !set.dialect && at < start;
  if (!set.block && !set.fence && (isInSentence || !isBlank(container))) {
    // The bullet or the sentence belongs to the question, so the comment goes above it.
    const line = topOfParagraph(document, lines.lineAt(start));
    const [, mark = "", lead = ""] = /^(\uFEFF?)([\s>]*)/.exec(lines.content(line)) ?? [];
    return insertAt(lines.start(line) + mark.length, lead + comment + lineEnd);
  }
  if (at < start) return insertAt(start, `${comment} `);
  return insertAt(at, comment + lineEnd + indentAt(document, at));
}

/** A bullet or a number begins a paragraph. A heading, a fence, a tag, a table or a rule is no part of the one below. */
const [ITEM, NO_PROSE] = [/^[\s>]*(?:[-+*]|\d{1,9}[.)])\s/, /^[\s>]*(?:$|[#<|{]|```|~~~|---|===)/];

/** A comment inside a paragraph would cut it in two. It stays below any other question there, which it would cover. */
function topOfParagraph({ lines, sets, unread }: QuestionDocument, line: number): number {
  const from = lines.start(line);
  const others = [sets.map(({ span }) => span), unread].map(
    (spans) => spans[firstWhere(spans, ({ end }) => end > from) - 1],
  );
  const floor = Math.max(...others.map((span) => (span ? lines.lineAt(span.end) + 1 : 0)));
  while (line > floor && !ITEM.test(lines.content(line)) && !NO_PROSE.test(lines.content(line - 1))) line--;
  return line;
}

/** In a code span the comment would be only an example. */
function outsideCodeSpan(document: QuestionDocument, offset: number): number {
  const before = textBefore(document, offset);
  const marks = [...before.matchAll(/`+/g)];
  return marks.length % 2 === 1 ? offset - before.length + (marks.at(-1)?.index ?? 0) : offset;
}

function fileComment({ host, text, lines, layout }: QuestionDocument, rule: string) {
  const comment = commentIn(host, `${DISABLE}file ${rule}`);
  const gap = lines.lineEndAt(0).repeat(2);
  // Front matter must stay first, or no agent loads the skill.
  if (layout.frontMatter) return insertAt(lines.end(lines.lineAt(layout.frontMatter.end - 1)), gap + comment);
  return insertAt(text.startsWith("\uFEFF") ? 1 : 0, comment + gap);
}
