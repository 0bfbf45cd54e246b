import type { PlatformId } from "../questions/model";
import type { Span } from "../questions/span";
import { type QuestionDocument, setsIn, type WrittenSet } from "../questions/written";
import { readProseAt } from "../read/prose";
import type { Fix } from "../rules/rule";
import { insertBelow } from "../write/layout";
import { writeProse } from "../write/prose";
import { conversionsOf, type ConvertOptions } from "./refactorings/convert";
import { optionEdits } from "./refactorings/option-edits";
import { toCalls } from "./refactorings/to-calls";

export interface RefactorOptions extends Partial<Pick<ConvertOptions, "file" | "isGenerated">> {
  /** The cursor has only come to rest here, so no list is looked for that is not known as a question. */
  readonly isUnasked?: boolean;
  /** Told why the question at the cursor cannot become a block. */
  onRefusal?(reason: string): void;
}

/** What can be done to the first set that the cursor's lines touch. None is offered that would break the question. */
export function refactorings(
  document: QuestionDocument,
  span: Span,
  targets: readonly PlatformId[],
  { file = { path: document.host.path }, isGenerated, isUnasked, onRefusal }: RefactorOptions = {},
): Fix[] {
  const { lines } = document;
  const wholeLines = { start: lines.start(lines.lineAt(span.start)), end: lines.end(lines.lineAt(span.end)) };
  const known = setsIn(document, span)[0] ?? setsIn(document, wholeLines)[0];
  const set: WrittenSet | undefined = known ?? (isUnasked ? undefined : readProseAt(document, span.start));
  // Where the text was not all understood, a rewrite could lose some of it.
  if (!set || set.block?.partial || set.block?.closed === false) return [];
  const edits = known ? optionEdits(document, set, span.start) : [];
  if (set.block) return [...edits, ...toProse(document, set), ...toCalls(document, set, targets)];
  const conversions = conversionsOf(document, set, { file, targets, isGenerated });
  if (!("reason" in conversions)) return [...edits, ...conversions];
  onRefusal?.(conversions.reason);
  return edits;
}

/** Repeats a block beneath it as Markdown that a reader sees, unless that has been done. */
function toProse(document: QuestionDocument, set: WrittenSet): Fix[] {
  const prose = writeProse(set);
  if (prose.length === 0) return [];
  const edit = insertBelow(document, set, prose);
  if (document.text.startsWith(edit.text.trimEnd(), edit.start)) return [];
  return [{ title: "Add a visible version beneath the block", edits: [edit] }];
}
