/** The words that prose sets apart, which are the only ones that can refer to a label or a key. */
import type { Span } from "../../questions/span";
import type { QuestionDocument } from "../../questions/written";

/** Most phrases are passed over for their marks or their place, so the rest is worked out on demand. */
export class Phrase {
  private found?: { branch?: Branching };

  constructor(
    private readonly prose: string,
    /** The words, without their marks. */
    readonly span: Span,
    readonly marks: Marks,
  ) {}

  /** The words as they read: on one line, and without escapes. */
  get text(): string {
    return wordsIn(this.prose.slice(this.span.start, this.span.end), this.marks);
  }

  /** Present where the prose branches on it. */
  get branch(): Branching | undefined {
    return (this.found ??= { branch: branchAt(this.prose, this.span) }).branch;
  }
}

interface Branching {
  /** What leads to the phrase, which is the same for the branches of one question. */
  readonly lead: string;
  /** No condition is worded: the phrase heads a line, as in `- **Oak**: plant it deep`. */
  readonly isRow?: boolean;
}

/** `clause` is the label in `**If Postgres:**`, which has no marks of its own. */
export type Marks = "quotes" | "bold" | "code" | "clause";

/** The text with spaces in place of all that is not prose: questions, fences, comments, front matter and tags. */
export function proseOf({ text, sets, layout, host }: QuestionDocument): string {
  const spans = [...layout.comments, ...host.tags, ...layout.fences.map(({ span }) => span)];
  if (layout.frontMatter) spans.push(layout.frontMatter);
  // A block is among the comments, and a list's options may have prose between them.
  for (const set of sets.filter(({ block }) => !block)) {
    const parts = set.dialect ? [set] : set.questions.flatMap(({ options }) => options);
    for (const { span } of parts) spans.push(span);
  }
  let prose = "";
  for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
    if (end > prose.length) prose = (prose + text.slice(prose.length, start)).padEnd(end);
  }
  return prose + text.slice(prose.length);
}

/** One character of a phrase. A phrase may be wrapped, but does not pass a blank line or a bullet. */
const within = (closer: string) => String.raw`(?:\\.|(?!${closer})[^\\\r\n]|\r?\n(?![ \t>]*(?:[\r\n]|[-*+] )))`;
const between = (opener: string, closer: string, stop = closer) =>
  String.raw`${opener}(?!\s)(${within(stop)}{1,200}?)${closer}`;

/** Any phrase in bold or quotes begins with one of these. */
export const OPENS_PHRASE = /\*\*|__|["'‘“„«「『【]/;

const CODE = /(?<![`\\])(`{1,3})(?!`)((?:[^\r\n]|\r?\n(?![ \t>]*[\r\n])){1,400}?)(?<!`)\1(?!`)/g;
const IN_BOLD = new RegExp(
  [between(String.raw`\*\*(?!\*)`, String.raw`\*\*`), between(String.raw`(?<!\w)__`, String.raw`__(?!\w)`)].join("|"),
  "g",
);
const IN_QUOTE_MARKS = new RegExp(
  [
    between(String.raw`(?<![A-Za-z\d\\=])"`, '"'),
    between(String.raw`(?<![A-Za-z\d=])'`, String.raw`'(?!\w)`),
    between("‘", String.raw`’(?!\w)`),
    ...["“”", "„“", "«»", "「」", "『』", "【】"].map(([opener = "", closer = ""]) => between(opener, closer)),
  ].join("|"),
  "g",
);

/** From the paragraph at `from` on, in the order written. One may lie inside another, as in `**If "Skip":**`. */
export function phrasesIn(prose: string, from = 0): Phrase[] {
  const top = Math.max(0, prose.lastIndexOf("\n\n", from));
  const rest = prose.slice(top);
  const phrases: Phrase[] = [];
  const add = (marks: Marks, at: number, { length }: string) =>
    phrases.push(new Phrase(prose, { start: top + at, end: top + at + length }, marks));
  // In code, quotes and stars are the code's own, unless they enclose all of it.
  const outsideCode = rest.replace(CODE, (whole: string, ticks: string, code: string, at: number) => {
    const inset = /^(["']).*\1$|^ .* $/.test(code) ? 1 : 0;
    add("code", at + ticks.length + inset, code.slice(inset, code.length - inset));
    return "`".repeat(whole.length);
  });
  for (const [marks, pattern, width] of [["bold", IN_BOLD, 2] as const, ["quotes", IN_QUOTE_MARKS, 1] as const]) {
    for (const { 0: whole, index } of outsideCode.matchAll(pattern)) {
      const source = rest.slice(index + width, index + whole.length - width);
      const lead = marks === "bold" ? CLAUSE.exec(source)?.[0] : undefined;
      add(marks, index + width, source);
      if (lead) add("clause", index + width + lead.length, source.slice(lead.length));
    }
  }
  return phrases.sort((a, b) => a.span.start - b.span.start);
}

export function wordsIn(source: string, marks: Marks): string {
  const words = source.replace(/[ \t]*\r?\n[ \t>]*/g, " ");
  return marks === "code" ? words : words.replace(/\\([!-/:-@[-`{-~])/g, "$1").replaceAll("&lt;", "<");
}

const PICKS =
  String.raw`(?:(?:the )?(?:user|they|you|answer|choice|selection|response)(?:'s \w+)? )?` +
  String.raw`(?:(?:pick|select|cho+se|answer|repl[iy]|respond|is|was)\w{0,2}(?: with)? )?`;
const CLAUSE = new RegExp(`^if ${PICKS}`, "i");
/** Words that lead straight to an answer. */
const IF_PICKED = new RegExp(String.raw`(?:\b(?:if|when|on|for) ${PICKS}|(?:如果|若)(?:用户)?(?:选择了?)? ?)$`, "i");
/** The labels before the last in `If "Oak" or "Elm"`. */
const ALTERNATIVES = /(?:["“][^"“”]+["”](?:,? or|,) )+$/;
/** In `If "draft" files exist` the phrase is only a part of the condition. */
const BARE_IF = /\b(?:if|when|on|for) $/i;
const GOES_ON = /^ (?!(?:or|and|then|is|was|selected|chosen|picked)\b)[a-z]/;
/** A condition in the author's own words. */
const IF = /\b(?:if|when|unless) [^.,;:!?"“]{0,50}$/i;
/** Each of those holds one of these words, and most lines hold none. */
const ANY_IF = /\b(?:if|when|on|for|unless) |如果|若/i;
const HOLDS_BRANCH = /^(?:(?:if|when|on|for) |["“「])/i;
const IN_THAT_CASE = /^ ?(?:の場合|を選|が選)/;
const LINE_START = /^[\s>]*(?:(?:[-*+|]|#+|\d+[.)])\s+)?$/;
const LEADS_TO = /^\s*(?:[:：→—–|]|--? |[-=]>)/;
/** How far before a phrase its condition is looked for. */
const CONDITION_REACH = 100;

function branchAt(prose: string, { start, end }: Span): Branching | undefined {
  const glance = prose.slice(Math.max(0, start - CONDITION_REACH), start);
  const line = glance.slice(glance.lastIndexOf("\n") + 1).replace(/[*_`"'“‘„«「『【]+$/, "");
  const before = line.replace(/[*_]{2}/g, "");
  const after = prose.slice(end, end + 12).replace(/^[*_`"'”“’»」』】]+/, "");
  if (IN_THAT_CASE.test(after)) return { lead: "picked" };
  if (ANY_IF.test(before)) {
    if (BARE_IF.test(before) && GOES_ON.test(after)) return undefined;
    if (IF_PICKED.test(before.replace(ALTERNATIVES, ""))) return { lead: "picked" };
    const condition = IF.exec(before)?.[0];
    if (condition) return { lead: condition.toLowerCase() };
  }
  const isRow = LINE_START.test(line) && (LEADS_TO.test(after) || prose[end - 1] === ":");
  return isRow && !HOLDS_BRANCH.test(prose.slice(start, end)) ? { lead: line.replace(/\d+/, "1"), isRow } : undefined;
}

/** Where the words of a label stand that prose repeats: all but its letter or number, and its "(Recommended)". */
export function coreOf(label: string): Span {
  const start = /^(?:\[(?:[A-Za-z]|\d\d?)\]|\(?(?:[A-Za-z]|\d\d?)\)|(?:[A-Z]|\d\d?)[.:])\s+(?=\S)/.exec(label)?.[0]
    .length;
  const tail = /(?<=\S)\s?[(（](?:recommended|default|推奨|推荐)[^()（）]{0,60}[)）]$/i.exec(label);
  return { start: start ?? 0, end: Math.max(start ?? 0, tail?.index ?? label.length) };
}

export function coreText(label: string): string {
  const { start, end } = coreOf(label);
  return label.slice(start, end);
}
