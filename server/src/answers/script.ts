import { namesMore } from "../questions/chain";
import type { QuestionSet } from "../questions/model";
import { lastBefore } from "../questions/span";
import type { QuestionDocument, WrittenSet } from "../questions/written";

/** All that asking a file's questions needs to know of the file. With plain sets in it, it is plain JSON. */
export interface Script {
  readonly entries: readonly ScriptEntry[];
  /** A limit stopped the reading, so the file may hold questions that are not here. */
  readonly cutShort?: boolean;
  /** How many of its written questions could be read only in part, less those that its author has silenced. */
  readonly unread?: number;
  /** How many times it orders the agent to ask, and writes no question. */
  readonly unwritten?: number;
}

export interface ScriptEntry {
  readonly set: QuestionSet;
  /** Why its questions are not all that the author meant, as a sentence. */
  readonly damage?: string;
  /** A template writes some of its labels. */
  readonly isTemplated?: boolean;
  /** A heading parts it from the set above, and no prose links the two, so no chain leads into it. */
  readonly apart?: boolean;
  /** The end of the prose above it, which tells apart two sets that are otherwise the same. */
  readonly lead?: string;
}

const LEAD_LENGTH = 160;

export function scriptOf(document: QuestionDocument): Script {
  const { text, sets, overruns } = document;
  const entries = sets.map((set, index) => {
    // Asking a file with no question for its layout would have it parsed.
    const { layout } = document;
    const above = sets[index - 1];
    const from = above?.span.end ?? 0;
    const between = text.slice(from, set.span.start);
    const heading = layout.headings[lastBefore(layout.headings, set.span.start - 1, ({ span }) => span.start)];
    const isHeaded = heading !== undefined && heading.span.start >= from;
    return {
      set,
      damage: damageOf(set),
      isTemplated: set.block && set.questions.some(({ options }) => options.some(({ labelNode }) => !labelNode)),
      apart: isHeaded && !namesMore(between, above?.questions.at(-1)),
      lead: between.slice(-LEAD_LENGTH).trim(),
    };
  });
  return { entries, cutShort: overruns.length > 0 };
}

export function damageOf({ form, block, questions }: WrittenSet): string | undefined {
  if (!block) return questions.length === 0 ? `No question can be read in this ${form}.` : undefined;
  if (block.partial) return "Some of this block's YAML cannot be read.";
  if (questions.length === 0) return "This block holds no question.";
  if (questions.some(({ text }) => !text.trim())) return "A question in this block has no text.";
  const lacksOptions = questions.some(
    ({ kind, options, optionsFrom }) => kind !== "text" && !optionsFrom && options.length === 0,
  );
  return lacksOptions ? "This block has no options." : undefined;
}
