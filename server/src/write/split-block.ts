import { GO_ON, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import { entryOf } from "../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { insertBelow } from "./layout";
import { optionMembers, setDefault } from "./options";
import { editedCopy, partEdits } from "./split-part";

export interface LaterBlocks {
  /** Written again above each of them, as a suppression must be. */
  readonly comments: readonly string[];
  /** They get a default even though the first block has none. */
  readonly addDefault: boolean;
}

/** Turns a query into several, each with at most `most` options. Nothing, where a copy of it would be broken. */
export function splitOptionsInBlock(
  document: QuestionDocument,
  set: WrittenSet,
  most: number,
  later: LaterBlocks,
): Edit[] {
  const [question] = set.questions;
  if (!question || !set.block?.closed || set.block.partial) return [];
  const members = optionMembers(document, set, question);
  if (members.length === 0) return [];
  const isChain = question.kind === "choice";
  const needsDefault = later.addDefault || entryOf(set.node, "default") !== undefined;

  const [own = [], ...others] = splitQuestion(question, most).map((part, index) => {
    const edits = partEdits(document, set, question, members, part, part.more && { ...part.more });
    const defaults = part.question.defaults ?? (index > 0 && needsDefault ? (isChain ? [0] : []) : undefined);
    const isSame = String(defaults) === String(question.defaults);
    return defaults && !isSame ? [...edits, ...setDefault(document, set, defaults)] : edits;
  });
  const lines = others.flatMap((edits) => [
    "",
    ...(isChain ? [GO_ON, ""] : []),
    ...later.comments,
    editedCopy(document, set.span, edits),
  ]);
  return [...own, insertBelow(document, set, lines.slice(1))];
}
