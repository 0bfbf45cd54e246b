/** Finds the branches in the prose that are on a label which their question lacks. */
import { chainOf, type Stop } from "../../answers/flow";
import { endsInMore } from "../../questions/chain";
import { cached } from "../../questions/collections";
import { itemAt, lastBefore } from "../../questions/span";
import type { Heading, QuestionDocument, WrittenSet } from "../../questions/written";
import { coreText, OPENS_PHRASE, type Phrase, phrasesIn, proseOf } from "../../read/references/phrases";
import type { RuleContext } from "../rule";
import { flowIn } from "./conditions";

export interface StaleBranch {
  readonly phrase: Phrase;
  /** The labels of its question that no branch is on. */
  readonly unhandled: readonly string[];
  /** Other questions stand between it and its own. */
  readonly isApart: boolean;
}

interface Branch {
  readonly phrase: Phrase;
  readonly words: Words;
  readonly line: number;
  /** The heading above it, or the level of the one that it stands in. */
  readonly section?: Heading | number;
  /** The index of the set above it. */
  readonly below: number;
  /** The nearest question above with a label that it says, in full or not. */
  readonly owner?: { readonly set: number; readonly choice: Choice };
}

/** By the index of the set whose question they branch on. */
export function staleBranches(context: RuleContext): Map<number, StaleBranch[]> {
  const { document } = context;
  const stale = new Map<number, StaleBranch[]>();
  const isClosed = ({ labels, isOpen }: Choice) => labels.length > 0 && !isOpen;
  if (!OPENS_PHRASE.test(document.text) || !document.sets.some((set) => choicesOf(set).some(isClosed))) return stale;
  const prose = proseOf(document);
  const phrases = branchPhrases(document, prose);
  if (phrases.length < 2 || !phrases.some((phrase) => mayBeStray(document, prose, phrase))) return stale;
  for (const run of branchRuns(branchesIn(document, phrases, choicesIn(context)))) {
    if (run.every(({ owner }) => owner)) continue;
    const anchor = run.find((branch) => isAnchor(document, branch));
    if (!anchor?.owner || anchor.owner.choice.isOpen) continue;
    const { set, choice } = anchor.owner;
    if (followsUnread(document, set, run)) continue;
    const strays = run.filter(({ owner, below, phrase }) => !owner && below >= set && !NO_LABEL.test(phrase.text));
    const unhandled = choice.labels.filter(
      (label) => !label.isMore && !run.some(({ words }) => says(words, label.words)),
    );
    // With more strays than options that they could have meant, this is a list of something else.
    if (strays.length > unhandled.length) continue;
    const found = strays
      .filter(({ phrase }) => !isTitle(document, phrase) && !isAddedInCode(document, prose, set, phrase))
      .map(({ phrase, below }) => ({ phrase, unhandled: unhandled.map(({ text }) => text), isApart: below > set }));
    stale.set(set, [...(stale.get(set) ?? []), ...found]);
  }
  return stale;
}

/** What any dialog takes besides its labels, and an option's letter or number. */
const NO_LABEL =
  /^(?:other\b.*|none(?: of the above)?|type something(?: else)?|use defaults|(?:option )?(?:\w|\d+))\W*$/i;
/** How many sets may be nested in a question's branches. */
const NESTED = 3;
/** How many lines apart two branches may be: a row's text is short, and a condition's may be a whole section. */
const BRANCH_GAP = { row: 6, fromQuestion: 20, condition: 250 };

/** Any list has rows in bold, so only those near a question count, and those that follow them closely. */
function branchPhrases({ sets, lines }: QuestionDocument, prose: string): Phrase[] {
  let lastRow = -Infinity;
  return phrasesIn(prose, sets[0]?.span.start).filter((phrase, index, all) => {
    const { marks, span } = phrase;
    if (marks === "code" || marks === "clause") return false;
    // In **"Oak"**, the words in quotes are the branch.
    const inner = all[index + 1]?.span;
    if (inner?.start === span.start + 1 && inner.end === span.end - 1) return false;
    const above = itemAt(sets, span.start, (set) => set.span.start);
    if (!above || !phrase.branch?.isRow) return above && phrase.branch;
    const line = lines.lineAt(span.start);
    if (line - lines.lineAt(above.span.end) > BRANCH_GAP.fromQuestion && line - lastRow > BRANCH_GAP.row) return false;
    lastRow = line;
    return true;
  });
}

/** Most branches are on a label of the question just above, to the letter, and need no closer look. */
function mayBeStray({ sets }: QuestionDocument, prose: string, { span }: Phrase): boolean {
  const above = itemAt(sets, span.start, (set) => set.span.start) as WrittenSet;
  const source = prose.slice(span.start, span.end);
  return source.includes("\\") || !choicesOf(above).some(({ labels }) => labels.some(({ text }) => text === source));
}

/** It shows that the branches beside it are on its question. Any list has rows in bold, so a row must show more. */
function isAnchor({ sets, lines }: QuestionDocument, { phrase, words, owner, line }: Branch): boolean {
  if (!owner) return false;
  const { labels } = owner.choice;
  if (!phrase.branch?.isRow)
    return labels.some((label) => words.length > 0 && words[0] === label.words[0] && says(words, label.words));
  const distance = line - lines.lineAt(sets[owner.set]?.span.end ?? 0);
  return distance <= BRANCH_GAP.fromQuestion && labels.some((label) => isSame(label.words, words));
}

/** Branches that begin below a question which was not read may be on that one. */
function followsUnread({ sets, unread }: QuestionDocument, set: number, [first]: readonly Branch[]): boolean {
  const order = first && itemAt(unread, first.phrase.span.start, ({ start }) => start);
  return order !== undefined && order.start >= (sets[set]?.span.end ?? 0);
}

/** A row with nothing of its own before the next words in bold introduces them. */
function isTitle({ text }: QuestionDocument, { span, branch }: Phrase): boolean {
  return branch?.isRow === true && /^[*:]+\s*\n\s*(?:- )?\*\*/.test(text.slice(span.end, span.end + 40));
}

/** A fence below the question may add an option to it. */
function isAddedInCode({ text, sets }: QuestionDocument, prose: string, set: number, phrase: Phrase): boolean {
  const count = (within: string) => within.slice(sets[set]?.span.end, phrase.span.start).split(phrase.text).length;
  return count(text) > count(prose);
}

function branchesIn(
  { sets, lines, layout }: QuestionDocument,
  phrases: readonly Phrase[],
  choicesAt: (set: number) => readonly Choice[],
): Branch[] {
  return phrases.map((phrase) => {
    const below = lastBefore(sets, phrase.span.start, ({ span }) => span.start);
    const words = labelWords(phrase.text);
    const ownerFrom = (set: number): Branch["owner"] => {
      if (set < Math.max(0, below - NESTED)) return undefined;
      // Further up, a short label such as "Yes" or "Skip" would claim every phrase that holds the word.
      const fits = set === below ? says : shortens;
      const choice = choicesAt(set).find(({ labels }) => labels.some((label) => fits(words, label.words)));
      return choice ? { set, choice } : ownerFrom(set - 1);
    };
    const heading = itemAt(layout.headings, phrase.span.start, ({ span }) => span.start);
    const section = heading && heading.span.end > phrase.span.start ? heading.level : heading;
    return { phrase, words, below, section, line: lines.lineAt(phrase.span.start), owner: ownerFrom(below) };
  });
}

/** Branches that are written the same way, stand near each other, and are on no more than one question. */
function branchRuns(branches: readonly Branch[]): Branch[][] {
  const runs: Branch[][] = [];
  const open = new Map<string, { run: Branch[]; last: Branch; choice?: Choice }>();
  for (const branch of branches) {
    const { phrase, line, owner, below } = branch;
    const way = `${phrase.marks} ${phrase.branch?.lead}`;
    const known = open.get(way);
    const goesOn =
      known &&
      branch.section === known.last.section &&
      line - known.last.line <= (phrase.branch?.isRow ? BRANCH_GAP.row : BRANCH_GAP.condition) &&
      // Past another question, only a label shows that the branches go on.
      (owner && known.choice ? owner.choice === known.choice : below === known.last.below);
    const run = goesOn ? known.run : [];
    if (!goesOn) runs.push(run);
    run.push(branch);
    open.set(way, { run, last: branch, choice: owner?.choice ?? (goesOn ? known.choice : undefined) });
  }
  return runs;
}

type Words = readonly string[];

/** Scripts without spaces count each character as a word. */
function labelWords(label: string): Words {
  return (
    coreText(label)
      .toLowerCase()
      .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Prose shortens a label, or adds to it. */
function says(said: Words, label: Words): boolean {
  return shortens(said, label) || shortens(label, said);
}

function shortens(said: Words, label: Words): boolean {
  return said.every((word) => label.includes(word));
}

function isSame(a: Words, b: Words): boolean {
  return a.length > 0 && a.join() === b.join();
}

class Label {
  #words?: Words;

  constructor(
    readonly text: string,
    readonly isMore: boolean,
  ) {}

  get words(): Words {
    return (this.#words ??= labelWords(this.text));
  }
}

interface Choice {
  readonly labels: readonly Label[];
  /** It may have other labels than these. */
  readonly isOpen: boolean;
}

/** The choices of each set. The parts of a chain are one choice, and only they need the flow. */
function choicesIn(context: RuleContext): (set: number) => readonly Choice[] {
  const own = (set: number) => (set < 0 ? [] : choicesOf(context.document.sets[set] as WrittenSet));
  const chains = new Map<Stop, Choice>();
  const wholeOf = (stop: Stop): Choice => {
    const known = chains.get(stop);
    if (known) return known;
    const chain = chainOf(stop);
    const parts = chain.flatMap(({ place }) => own(place.set)[place.question] ?? []);
    const whole = { labels: parts.flatMap(({ labels }) => labels), isOpen: parts.some(({ isOpen }) => isOpen) };
    for (const part of chain) chains.set(part, whole);
    return whole;
  };
  return (set) =>
    [...own(set - 1), ...own(set)].some(({ labels }) => labels.at(-1)?.isMore)
      ? (flowIn(context).bySet[set] ?? []).map(wholeOf)
      : own(set);
}

/** By a set's identity, so that an edit elsewhere does not have its questions worked out again. */
const CHOICES_BY_SET = new WeakMap<object, readonly Choice[]>();

function choicesOf(set: WrittenSet): readonly Choice[] {
  const { identity = set } = set.block ?? set;
  return cached(CHOICES_BY_SET, identity, () =>
    set.questions.map((question) => ({
      labels: question.options.map(
        ({ label }, index, { length }) => new Label(label, index === length - 1 && endsInMore(question)),
      ),
      isOpen: Boolean(question.openEnded ?? question.caveat ?? set.block?.partial),
    })),
  );
}
