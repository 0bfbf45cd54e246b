/** Finds the branches in the prose that are on a label which their question lacks. */
import { lastBefore } from "../../questions/search";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { coreText, type Phrase, phrasesIn, proseOf } from "../../read/references/phrases";

export interface StaleBranch {
  readonly phrase: Phrase;
  /** The labels of its question that no branch is on. */
  readonly unhandled: readonly string[];
}

interface Branch {
  readonly phrase: Phrase;
  readonly words: Words;
  readonly line: number;
  /** The index of the set above it. */
  readonly below: number;
  /** The nearest question above with a label that it says, in full or not. */
  readonly owner?: { readonly set: number; readonly choice: Choice };
}

/** By the index of the set whose question they branch on. */
export function staleBranches(document: QuestionDocument): Map<number, StaleBranch[]> {
  const stale = new Map<number, StaleBranch[]>();
  for (const run of runsOf(branchesIn(document))) {
    const anchor = run.find(({ owner, words }) => owner?.choice.labels.some((label) => isSame(label.words, words)));
    if (!anchor?.owner || anchor.owner.choice.isOpen) continue;
    const { set, choice } = anchor.owner;
    const strays = run.filter(({ owner, below, phrase }) => !owner && below >= set && !NO_LABEL.test(phrase.text));
    const unhandled = choice.labels.filter((label) => !run.some(({ words }) => says(words, label.words)));
    // With more strays than options that they could have meant, this is a list of something else.
    if (strays.length > unhandled.length) continue;
    const found = strays.map(({ phrase }) => ({ phrase, unhandled: unhandled.map(({ text }) => text) }));
    stale.set(set, [...(stale.get(set) ?? []), ...found]);
  }
  return stale;
}

/** The row for a typed answer, and an option's letter or number. */
const NO_LABEL = /^(?:other\b.*|(?:option )?(?:\w|\d+))\W*$/i;
/** How many sets may be nested in a question's branches. */
const NESTED = 3;
/** How many lines apart two branches may be: a row's text is short, and a condition's may be a whole section. */
const APART = { row: 6, condition: 60 };

function branchesIn(document: QuestionDocument): Branch[] {
  const { sets, lines } = document;
  return phrasesIn(proseOf(document)).flatMap((phrase) => {
    const below = lastBefore(sets, phrase.span.start, ({ span }) => span.start);
    if (!phrase.branch || phrase.marks === "code" || phrase.marks === "clause" || below < 0) return [];
    const words = wordsOf(phrase.text);
    const ownerFrom = (set: number): Branch["owner"] => {
      if (set < Math.max(0, below - NESTED)) return undefined;
      const choice = choicesOf(sets[set] as WrittenSet).find(({ labels }) => labels.some((label) => says(words, label.words)));
      return choice ? { set, choice } : ownerFrom(set - 1);
    };
    return { phrase, words, below, line: lines.lineAt(phrase.span.start), owner: ownerFrom(below) };
  });
}

/** Branches that are written the same way, stand near each other, and are on no more than one question. */
function runsOf(branches: readonly Branch[]): Branch[][] {
  const runs: Branch[][] = [];
  const open = new Map<string, { run: Branch[]; last: Branch; choice?: Choice }>();
  for (const branch of branches) {
    const { phrase, line, owner, below } = branch;
    const way = `${phrase.marks} ${phrase.branch?.lead}`;
    const known = open.get(way);
    const goesOn =
      known &&
      line - known.last.line <= (phrase.branch?.isRow ? APART.row : APART.condition) &&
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
function wordsOf(label: string): Words {
  return coreText(label).toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+/gu) ?? [];
}

/** Prose shortens a label, or adds to it. */
function says(said: Words, label: Words): boolean {
  return said.every((word) => label.includes(word)) || label.every((word) => said.includes(word));
}

function isSame(a: Words, b: Words): boolean {
  return a.length > 0 && a.join() === b.join();
}

interface Choice {
  readonly labels: readonly { readonly text: string; readonly words: Words }[];
  /** It may have other labels than these. */
  readonly isOpen: boolean;
}

/** By a set's identity, so that an edit elsewhere does not have its questions worked out again. */
const CHOICES = new WeakMap<object, readonly Choice[]>();

function choicesOf(set: WrittenSet): readonly Choice[] {
  const { identity = set } = set.block ?? set;
  const choices =
    CHOICES.get(identity) ??
    set.questions.map(({ options, openEnded, caveat }) => ({
      labels: options.map(({ label }) => ({ text: label, words: wordsOf(label) })),
      isOpen: Boolean(openEnded ?? caveat ?? set.block?.partial),
    }));
  CHOICES.set(identity, choices);
  return choices;
}
