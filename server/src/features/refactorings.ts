import { isBlock, type PlatformId } from "../questions/model";
import type { Span } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import type { Fix } from "../rules/rule";
import { optionEdits } from "./refactorings/option-edits";
import { toBlocks } from "./refactorings/to-blocks";
import { toCalls } from "./refactorings/to-calls";
import { toProse } from "./refactorings/to-prose";
import { setsIn } from "./sets-in";

/** What can be done to the first set that the cursor's lines touch. None is offered that would break the question. */
export function refactorings(document: QuestionDocument, span: Span, targets: readonly PlatformId[]): Fix[] {
  const { lines } = document;
  const wholeLines = { start: lines.start(lines.lineAt(span.start)), end: lines.end(lines.lineAt(span.end)) };
  const set = setsIn(document, span)[0] ?? setsIn(document, wholeLines)[0];
  // Where the text was not all understood, a rewrite could lose some of it.
  if (!set || set.block?.partial || set.block?.closed === false) return [];
  const conversions = isBlock(set)
    ? [...toProse(document, set), ...toCalls(document, set, targets)]
    : toBlocks(document, set);
  return [...optionEdits(document, set, span.start), ...conversions];
}
