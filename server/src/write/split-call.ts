import { PLATFORMS } from "../platforms";
import { GO_ON, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import type { List } from "../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../questions/written";
import { editedCopy, indentAt, type QuestionSite } from "./layout";
import { type Member, membersOf } from "./members";
import { optionLike } from "./new-option";
import { removeRun } from "./remove";
import { type CallLead, replaceWithCalls } from "./several-calls";
import { partEdits } from "./split-part";
import { Verbatim } from "./value";

const THEN = "Then ask these too.";
const THEN_ANYWAY = "Then ask these too, whatever the user picked.";

/** A choice becomes a chain of calls, and a multi-select becomes sibling questions. Empty where it cannot be done. */
export function splitOptionsInCall(site: QuestionSite): Edit[] {
  const { document, set, question } = site;
  const limits = set.call?.platform && PLATFORMS[set.call.platform].tool?.limits;
  const most = limits?.maxOptions ?? limits?.keptOptions;
  if (most === undefined || question.options.length <= most) return [];
  const members = callOptions(site);
  if (members.length !== question.options.length) return [];
  const parts = splitQuestion(question, most).map((part) => {
    const more = part.more && new Verbatim(optionLike(site, question.options[part.to]?.node, part.more));
    return editedCopy(document, question.span, partEdits(site, members, part, more));
  });
  const chained = question.kind === "choice";

  const list = set.questionsNode;
  if (list?.kind !== "list") {
    const calls = parts.map((text) => editedCopy(document, set.span, [{ ...question.span, text }]));
    return replaceWithCalls(document, set, calls, () => (chained ? GO_ON : THEN));
  }
  const at = list.items.findIndex((item) => item === question.node);
  const slots = list.items.flatMap((_, item): Slot[] =>
    item === at ? parts.map((text) => ({ item, text })) : [{ item }],
  );
  if (!chained) return regroup(document, set, list, inGroups(slots, limits?.maxQuestions ?? slots.length), () => THEN);
  // Each link of a chain waits for the answer before it, so the questions after it move to a call of their own.
  const links = slots.slice(at + 1, at + parts.length).map((slot) => [slot]);
  const groups = [slots.slice(0, at + 1), ...links, slots.slice(at + parts.length)].filter((group) => group.length > 0);
  return regroup(document, set, list, groups, (index) => (index < links.length ? GO_ON : THEN_ANYWAY));
}

/** Several calls of at most `most` questions each, in the order written. */
export function splitQuestionsInCall(document: QuestionDocument, set: WrittenSet, most: number): Edit[] {
  const list = set.questionsNode;
  if (list?.kind !== "list") return [];
  const slots = list.items.map((_, item) => ({ item }));
  return regroup(document, set, list, inGroups(slots, most), () => THEN);
}

/** An item of the call's list of questions, with its new text if it has one. */
interface Slot {
  readonly item: number;
  readonly text?: string;
}

function inGroups(slots: readonly Slot[], size: number): Slot[][] {
  return Array.from({ length: Math.ceil(slots.length / size) }, (_, at) => slots.slice(at * size, (at + 1) * size));
}

/** Each call is the author's own with the other questions taken out, so their layout and comments stay. */
function regroup(document: QuestionDocument, set: WrittenSet, list: List, groups: Slot[][], lead: CallLead): Edit[] {
  const members = membersOf(document, set, list);
  const calls = groups.map((group) => {
    const [from, to] = [group[0]?.item ?? 0, (group.at(-1)?.item ?? 0) + 1];
    const edits = [
      ...removeRun(document, set, members, 0, from),
      ...removeRun(document, set, members, to, members.length),
    ];
    const changed = group.filter((slot) => slot.text !== undefined);
    const member = members[changed[0]?.item ?? -1];
    if (member) edits.push({ ...member, text: changed.map((slot) => slot.text).join(separator(document, member)) });
    return editedCopy(document, set.span, edits);
  });
  return replaceWithCalls(document, set, calls, lead);
}

/** A list's items, or the strings of `"A" | "B"`. */
function callOptions({ document, set, question }: QuestionSite): Member[] {
  if (question.optionsNode?.kind === "list") return membersOf(document, set, question.optionsNode);
  return question.options.map(({ span }) => ({ ...span, mark: span.start }));
}

function separator(document: QuestionDocument, member: Member): string {
  return member.lines ? `,${document.lines.lineEndAt(member.start)}${indentAt(document, member.start)}` : ", ";
}
