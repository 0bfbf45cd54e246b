import { flowOf } from "../answers/flow";
import { scriptOf } from "../answers/script";
import { GO_ON, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import { entryOf } from "../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { editedCopy, insertBelow, type QuestionSite } from "./layout";
import { optionMembers, setDefault } from "./options";
import { paragraphs } from "./prose";
import { replaceScalar } from "./scalar";
import { partEdits } from "./split-part";

/**
 * Turns a query into several, each with at most `most` options and with `comments` above it. Nothing, where a copy of
 * it would be broken.
 */
export function splitOptionsInBlock(site: QuestionSite, most: number, comments: readonly string[]): Edit[] {
  const { document, set, question } = site;
  if (!set.block?.closed) return [];
  const members = optionMembers(site);
  if (members.length === 0) return [];
  const isChain = question.kind === "choice";
  // Siblings are answered one by one, so no one key would mean all of the picks.
  if (!isChain && isAnswerUsed(document, set)) return [];
  const hasDefault = entryOf(set.node, "default") !== undefined;

  const [own = [], ...others] = splitQuestion(question, most).map((part, index) => {
    const edits = partEdits(site, members, part, part.more && { ...part.more });
    const { key } = part.question;
    if (question.keyNode && key && key !== question.key)
      edits.push(replaceScalar(document, set, question.keyNode, key));
    // A default that picks nothing stays in the first part, and is not copied as a new fault.
    const defaults = part.question.defaults ?? (index > 0 && hasDefault ? (isChain ? [0] : []) : undefined);
    const isSame = String(defaults) === String(set.questions[0]?.defaults);
    return defaults && !isSame ? [...edits, ...setDefault(document, set, defaults)] : edits;
  });
  const lead = isChain ? [GO_ON] : [];
  const copies = others.flatMap((edits) => [lead, [...comments, editedCopy(document, set.span, edits)]]);
  return [...own, insertBelow(document, set, paragraphs(copies))];
}

/** A condition or a `{key}` goes by this query's answer. */
function isAnswerUsed(document: QuestionDocument, set: WrittenSet): boolean {
  const flow = flowOf(scriptOf(document));
  const own = flow.find((stop) => stop.set === set);
  if (!own) return false;
  const isTested = flow.some(({ conditions }) => conditions.some(({ on }) => on.includes(own)));
  return isTested || document.text.includes(`{${own.key}}`);
}
