import { applyEdits, type Edit, firstWhere, type Span } from "../questions/span";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { extentOf, fileEdits } from "../read/gate";
import { readQuestions } from "../read/read-questions";
import { findProblems } from "./check";
import { promiseOf, setsTouched } from "./guard";
import { RULES } from "./index";
import type { CheckOptions, Fix } from "./rule";

/** One fix can bring another fault to light, as re-indenting does, but never this many times over. */
const MOST_ROUNDS = 30;

/**
 * Applies the fixes that need no judgement, until none is left. A rule that is off or silenced is not fixed, nor is a
 * file that is past a limit, since the result could not be read back.
 */
export function fixAll(text: string, options: CheckOptions): string {
  return readFixed(text, options).host.source;
}

/** The same, for a caller that goes on to check the result. */
export function readFixed(text: string, options: CheckOptions): QuestionDocument {
  const others = RULES.filter((rule) => !rule.hasSafeFix).map(({ name }) => [name, "off"]);
  const fixable = { ...options, levels: { ...options.levels, ...Object.fromEntries(others) } };
  const refused = new Set<string>();
  let round: Round = { source: text, repairs: [] };
  for (let count = 0; count < MOST_ROUNDS; count++) {
    const next = nextRound(round, fixable, refused);
    if (!("repairs" in next)) return next;
    round = next;
  }
  // Fixes that never settle have misread the file, so none of them is kept.
  return readQuestions(text, options.file.path);
}

/** What is about to be done to a text. It holds no document, since two huge ones would double the memory. */
interface Round {
  readonly source: string;
  readonly repairs: readonly Repair[];
}

/** The fixes to one set. It answers for the sets from `start`, an offset in the result, up to the next repair's. */
interface Repair {
  readonly start: number;
  readonly original: string;
  readonly edits: readonly Edit[];
  readonly isKeptBy: ReturnType<typeof promiseOf>;
}

/** Reads a round's result. Gives the round again without the repairs that broke their promise, or the next, or the end. */
function nextRound({ source, repairs }: Round, options: CheckOptions, refused: Set<string>): Round | QuestionDocument {
  const edits = repairs.flatMap((repair) => repair.edits);
  const document = readQuestions(applyEdits(source, edits), options.file.path);
  const broken = repairs.filter(
    ({ start, isKeptBy }, index) => !isKeptBy(setsBetween(document, start, repairs[index + 1]?.start)),
  );
  for (const { original } of broken) refused.add(original);
  if (broken.length > 0) return { source, repairs: [] };
  const next = document.overruns.length > 0 ? [] : repairsFor(document, options, refused);
  return next.length > 0 ? { source: document.host.source, repairs: next } : document;
}

function repairsFor(document: QuestionDocument, options: CheckOptions, refused: ReadonlySet<string>): Repair[] {
  const groups = bySet(document, safeFixes(document, options))
    .map((group) => ({ ...group, original: document.text.slice(group.start, group.end) }))
    .filter(({ original }) => !refused.has(original));
  let growth = 0;
  return groups.map(({ start, fixes, original }, index) => {
    const from = index === 0 ? 0 : start;
    const repair = {
      start: from + growth,
      original,
      edits: fixes.flatMap((fix) => fileEdits(document, fix.edits) ?? []),
      isKeptBy: promiseOf(setsBetween(document, from, groups[index + 1]?.start), fixes),
    };
    for (const edit of fixes.flatMap((fix) => fix.edits)) growth += edit.text.length - (edit.end - edit.start);
    return repair;
  });
}

/** A fix that touches an earlier one waits for the next round. */
function safeFixes(document: QuestionDocument, options: CheckOptions): Fix[] {
  const fixes = findProblems(document, options)
    .flatMap((problem) => problem.fixes?.().find((fix) => fix.safe && !fix.action) ?? [])
    .filter(({ edits }) => fileEdits(document, edits)?.length)
    .map((fix) => ({ fix, ...extentOf(fix.edits) }))
    .sort((a, b) => a.start - b.start);
  let reached = -1;
  return fixes.flatMap(({ fix, start, end }) => {
    if (start <= reached) return [];
    reached = end;
    return fix;
  });
}

function bySet({ sets }: QuestionDocument, fixes: readonly Fix[]): (Span & { fixes: Fix[] })[] {
  const groups: { start: number; end: number; fixes: Fix[] }[] = [];
  for (const fix of fixes) {
    const { start, end } = extentOf([...fix.edits, ...setsTouched(sets, fix.edits).map(({ span }) => span)]);
    const last = groups.at(-1);
    if (!last || last.end < start) {
      groups.push({ start, end, fixes: [fix] });
    } else {
      last.end = Math.max(last.end, end);
      last.fixes.push(fix);
    }
  }
  return groups;
}

function setsBetween({ sets }: QuestionDocument, start: number, end = Infinity): WrittenSet[] {
  const firstFrom = (offset: number) => firstWhere(sets, ({ span }) => span.start >= offset);
  return sets.slice(firstFrom(start), firstFrom(end));
}
