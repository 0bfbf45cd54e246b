import type { Edit, Span } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { completeAnswers } from "./completion/answers";
import { completeInCall } from "./completion/calls";
import { completeComment } from "./completion/comments";
import { completeKeys } from "./completion/keys";
import { isInText, openBlockAt } from "./completion/open-block";
import { completeValues } from "./completion/values";

export interface Completion {
  readonly label: string;
  readonly kind: "key" | "value" | "snippet";
  readonly detail?: string;
  /** Markdown. */
  readonly documentation?: string;
  /** What it replaces: on one line, and holding the cursor. */
  readonly span: Span;
  /** In LSP's snippet syntax, to be inserted as it is: it carries its own indent and line ends. */
  readonly snippet: string;
  /** On other lines: what must follow, for the block to keep its meaning. */
  readonly edits?: readonly Edit[];
  readonly filterText?: string;
  readonly sortText?: string;
  /** The cursor lands where there is more to choose, so the list should open again. */
  readonly retrigger?: boolean;
}

/**
 * What can be written at the cursor. `trigger` is the character just typed, when the author has not asked for the list.
 * An open list takes the next Enter, so then nothing is offered where a new line is the likelier wish.
 */
export function complete(document: QuestionDocument, offset: number, trigger?: string): Completion[] {
  const block = openBlockAt(document, offset);
  const answers = block && completeAnswers(document, block, offset, trigger);
  if (answers) return answers;
  if (block)
    return isInText(block) ? [] : (completeValues(block, offset, trigger) ?? completeKeys(block, offset, trigger));
  const comments = completeComment(document, offset, trigger);
  return comments.length > 0 ? comments : completeInCall(document, offset, trigger);
}
