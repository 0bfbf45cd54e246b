import { PLATFORMS } from "../platforms";
import { GO_ON, splitQuestion } from "../questions/chain";
import type { Edit } from "../questions/span";
import type { List } from "../questions/syntax";
import type { Fence, QuestionDocument, WrittenSet } from "../questions/written";
import {
  editedCopy,
  indentAt,
  insertBelow,
  insertLines,
  isBlank,
  marksOfFence,
  type QuestionSite,
  textBefore,
} from "./layout";
import { type Member, membersOf } from "./members";
import { optionLike } from "./options";
import { removeRun } from "./remove";
import { partEdits } from "./split-options";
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

/** The sentence that says when to make a call, by its place among those after the first. */
type CallLead = (laterCall: number) => string;

interface LaterCall {
  readonly lead: string;
  /** Its later lines already carry their prefix and line ends. */
  readonly text: string;
}

/** Rewrites a call and puts others after it, each under its line of prose, or under a comment where it is amid code. */
function replaceWithCalls(document: QuestionDocument, set: WrittenSet, texts: string[], leadOf: CallLead): Edit[] {
  const [first = "", ...later] = texts;
  const change = smallestEdit(document, set, first);
  if (later.length === 0) return [change];
  // Arguments on their own are only a call beside the tool's name.
  const isNamed = document.text.startsWith(set.call?.tool ?? "", set.span.start);
  const naming = isNamed ? "" : ` Use ${set.call?.tool}:`;
  const calls = later.map((text, index) => ({ lead: leadOf(index) + naming, text }));
  const { fence } = set;
  if (fence && hasFenceToItself(document, set, fence)) return [change, inFences(document, set, fence, calls)];
  if (fence) return [change, inCode(document, set, calls)];

  const tick = document.text[set.span.start - 1] === "`" ? "`" : "";
  const added = calls.flatMap(({ lead, text }) => ["", lead, "", tick + text + tick]).slice(1);
  if (!sharesLastLine(document, set)) return [change, insertBelow(document, set, added)];
  return [change, insertLines(document, set.span.end + tick.length, set.prefix, ["", "", ...added, "", " "])];
}

function inFences(document: QuestionDocument, set: WrittenSet, fence: Fence, calls: readonly LaterCall[]): Edit {
  const { opener, closer } = marksOfFence(document, fence);
  const inset = textBefore(document, set.span.start).slice(indentAt(document, fence.span.start).length);
  const added = calls.flatMap((call) => ["", call.lead, "", opener, inset + call.text, closer]);
  return insertBelow(document, set, added.slice(1));
}

function inCode(document: QuestionDocument, set: WrittenSet, calls: readonly LaterCall[]): Edit {
  const { text, lines } = document;
  const before = textBefore(document, set.span.start);
  const indent = /^[\s>]*/.exec(before)?.[0] ?? "";
  const [, declared, name, assigns] =
    /^((?:const|let|var) )?(\w+)( = (?:await )?)$/.exec(before.slice(indent.length)) ?? [];
  const waits = before.endsWith("await ") ? "await " : "";
  const semicolon = text[set.span.end] === ";" ? ";" : "";
  const comment = set.dialect === "python" ? "#" : "//";
  const added = calls.flatMap((call, index) => {
    const statement = name ? `${declared ?? ""}${name}${index + 2}${assigns}` : waits;
    return ["", `${comment} ${call.lead}`, statement + call.text + semicolon];
  });
  const shared = sharesLastLine(document, set);
  const at = shared ? set.span.end : lines.end(lines.lineAt(set.span.end));
  return insertLines(document, at, indent, ["", ...added, ...(shared ? [" "] : [])]);
}

/** The fence is closed, and holds nothing else but comments. */
function hasFenceToItself(document: QuestionDocument, { span }: WrittenSet, { span: whole, content }: Fence): boolean {
  const { text } = document;
  const around = text.slice(content.start, span.start) + text.slice(span.end, content.end).replace(/^;/, "");
  const isCode = (line: string) => !/^[\s>]*(?:$|#|\/\/)/.test(line);
  const isClosed = /```|~~~/.test(text.slice(content.end, whole.end));
  return isClosed && isBlank(textBefore(document, span.start)) && !around.split(/[\r\n]/).some(isCode);
}

function sharesLastLine({ sets, lines }: QuestionDocument, set: WrittenSet): boolean {
  const next = sets[sets.indexOf(set) + 1];
  return next !== undefined && lines.lineAt(next.span.start) === lines.lineAt(set.span.end);
}

/** Leaves out the whole lines that do not change, which also keeps an edit from parting a CRLF or a surrogate pair. */
function smallestEdit({ text }: QuestionDocument, { span }: WrittenSet, written: string): Edit {
  const linesOf = (source: string) => source.split(/(?<=\n|\r(?!\n))/);
  const [old, fresh] = [linesOf(text.slice(span.start, span.end)), linesOf(written)];
  let { start, end } = span;
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) start += old[same++]?.length ?? 0;
  while (Math.min(old.length, fresh.length) > same && old.at(-1) === fresh.at(-1)) {
    end -= old.pop()?.length ?? 0;
    fresh.pop();
  }
  return { start, end, text: fresh.slice(same).join("") };
}
