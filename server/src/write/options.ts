import type { Option, Question } from "../questions/model";
import type { Edit, Span } from "../questions/span";
import { entryOf, type Node, scalarOf } from "../questions/syntax";
import type { QuestionDocument, WrittenOption, WrittenSet } from "../questions/written";
import { scalarsOf } from "../read/references/names";
import { insertItem, setEntry } from "./insert";
import { editedCopy, indentAt, insertAt, type QuestionSite } from "./layout";
import { areMarksInUse, closeGap, nextMark } from "./marks";
import { type Member, membersAt, membersOf } from "./members";
import { removeMember, removeRun } from "./remove";
import { replaceScalar, scalarFor } from "./scalar";
import { Verbatim } from "./value";

/** Moves an option, with its comments. A block's `default` follows. Nothing where the prose goes by its place. */
export function moveOption(site: QuestionSite, from: number, to: number): Edit[] {
  const { document, set, question } = site;
  const members = optionMembers(site);
  if (!members[from] || !members[to] || from === to || areMarksInUse(site)) return [];
  const order = orderAfterMove(members.length, from, to);
  const moved = members.slice(Math.min(from, to), Math.max(from, to) + 1);
  const wholeLines = moved.every((member) => member.lines) && set.form !== "list" && set.form !== "menu";
  const edits = order.flatMap((source, place) => {
    const [member, slot] = [members[source], members[place]];
    if (!member || !slot || source === place) return [];
    const slots = movingPieces(unmarked(slot, question.options[place]), wholeLines);
    return movingPieces(unmarked(member, question.options[source]), wholeLines).flatMap(({ start, end }, piece) => {
      const span = slots[piece];
      return span && (span.start < span.end || start < end) ? [{ ...span, text: document.text.slice(start, end) }] : [];
    });
  });
  return [...joinTouching(edits), ...renumberDefault(document, set, (index) => order.indexOf(index))];
}

/** The question that `moveOption` leaves. */
export function withOptionMoved(question: Question, from: number, to: number): Question {
  return withOptions(question, orderAfterMove(question.options.length, from, to));
}

/** The question that `removeOption` leaves. */
export function withoutOption(question: Question, index: number): Question {
  const others = [...question.options.keys()].filter((each) => each !== index);
  const left = withOptions(question, others);
  return left.kind === "choice" && left.defaults?.length === 0 ? { ...left, defaults: undefined } : left;
}

function withOptions(question: Question, order: readonly number[]): Question {
  const options = order.flatMap((index) => question.options[index] ?? []);
  const defaults = question.defaults?.map((index) => order.indexOf(index)).filter((index) => index >= 0);
  return { ...question, options, defaults };
}

function orderAfterMove(count: number, from: number, to: number): number[] {
  const order = Array.from({ length: count }, (_, index) => index);
  order.splice(to, 0, ...order.splice(from, 1));
  return order;
}

/**
 * Removes an option with its comments, and renumbers the rest. A block's `default` follows, and goes where it named
 * only this option. Nothing where the prose goes by the options' places.
 */
export function removeOption(site: QuestionSite, index: number): Edit[] {
  const { document, set, question } = site;
  const edits = removeRun(document, set, optionMembers(site), index, index + 1);
  if (edits.length === 0 || areMarksInUse(site)) return [];
  // In a sentence the cut runs up to the next option's words, and so takes that one's mark with it.
  const isCut = (mark: Span) => edits.some(({ start, end }) => start <= mark.start && mark.end <= end);
  edits.push(...closeGap(document, question, index).filter((mark) => !isCut(mark)));
  if (!set.block || !question.defaults?.includes(index)) {
    return [...edits, ...renumberDefault(document, set, (old) => (old > index ? old - 1 : old))];
  }
  const left = question.defaults.filter((old) => old !== index).map((old) => (old > index ? old - 1 : old));
  if (question.kind === "multi-choice") return [...edits, ...setDefault(document, set, left)];
  if (set.node?.kind !== "mapping") return edits;
  const entry = set.node.entries.findIndex(({ key }) => key.text === "default");
  return [...edits, ...removeMember(document, set, set.node, entry)];
}

/** Writes a query's `default`, or adds it. Indexes count from 0. */
export function setDefault(document: QuestionDocument, set: WrittenSet, indexes: readonly number[]): Edit[] {
  const numbers = indexes.map((index) => index + 1);
  const isList = set.questions[0]?.kind === "multi-choice" && !scalarOf(set.node, "default");
  return setEntry(document, set, "default", numbers.length === 1 && !isList ? Number(numbers[0]) : numbers);
}

/** Where each option stands. Empty where they cannot be taken apart, as with a spread among them. */
export function optionMembers({ document, set, question }: QuestionSite): Member[] {
  const list = question.optionsNode;
  if (set.block && (set.block.partial || hasAlias(document, set.block.body))) return [];
  if (set.form === "list" || set.form === "menu") {
    if (question.arrangement === "fixed" || question.caveat?.kind === "half-read") return [];
    const spans = question.options.map((option) => option.span);
    const isBare =
      question.arrangement === "inline" ? !question.options[0]?.letter : list?.kind === "list" && list.flow;
    return membersAt(document, set, spans, !isBare);
  }
  return list?.kind === "list" && list.items.length === question.options.length ? membersOf(document, set, list) : [];
}

/** A YAML alias means nothing once it is parted from its anchor, or put above it. */
function hasAlias({ text }: QuestionDocument, { start, end }: Span): boolean {
  const source = text.slice(start, end);
  return /[:-] {1,8}&[\w-]/.test(source) && /[:,[-] {0,8}\*[\w-]/.test(source);
}

/** A mark stays in its place, also where it is inside the option's own quotes. */
function unmarked(member: Member, option: WrittenOption | undefined): Member {
  return { ...member, start: Math.max(member.start, option?.markSpan?.end ?? 0) };
}

/** What moves with a member: what stands before it, itself, and its last comment. A comma stays in its place. */
function movingPieces({ start, end, comma, lines }: Member, wholeLines: boolean): Span[] {
  if (!wholeLines || !lines) return [{ start, end }];
  const rest = comma !== undefined && comma < lines.end ? comma + 1 : end;
  return [
    { start: lines.start, end },
    { start: rest, end: lines.end },
  ];
}

/** Editors disagree on the order of edits that touch, so those become one. */
function joinTouching(edits: readonly Edit[]): Edit[] {
  const joined: Edit[] = [];
  for (const edit of edits) {
    const last = joined.at(-1);
    if (last?.end === edit.start) joined[joined.length - 1] = { ...last, end: edit.end, text: last.text + edit.text };
    else joined.push(edit);
  }
  return joined;
}

function renumberDefault(document: QuestionDocument, set: WrittenSet, placeOf: (index: number) => number): Edit[] {
  const nodes = scalarsOf(set.block && entryOf(set.node, "default")?.value);
  const count = set.questions[0]?.options.length ?? 0;
  return nodes.flatMap((node) => {
    const number = /^\d+$/.test(node.text) ? Number(node.text) : 0;
    if (number < 1 || number > count || placeOf(number - 1) === number - 1) return [];
    const source = document.text.slice(node.span.start, node.span.end);
    return [{ ...node.span, text: source.replace(/\d+/, String(placeOf(number - 1) + 1)) }];
  });
}

/** Adds an option after the last, written as that one is. */
export function addOption(site: QuestionSite, option: Option): Edit[] {
  const { document, set, question } = site;
  const { optionsNode: list, options } = question;
  const [last, member] = [options.at(-1), optionMembers(site).at(-1)];
  if (!last || !member) return [];
  if (set.block || set.dialect) {
    const value = set.block ? { ...option } : new Verbatim(optionLike(site, last.node, option));
    return list?.kind === "list" ? insertItem(document, set, list, value) : [];
  }
  const row = nextMark(document.text.slice(member.mark, member.start)) + rowLike(site, last, option);
  const at = (member.lines ?? member).end;
  const gap = member.lines ? document.lines.lineEndAt(at) + indentAt(document, member.mark) : ", ";
  return [insertAt(at, gap + row)];
}

/** An option written the way a neighbour is: as a string, or with its braces, key quoting and spacing. */
export function optionLike({ document: { text }, set }: QuestionSite, model: Node | undefined, option: Option): string {
  const label = scalarFor(set, option.label);
  const [first, second] = model?.kind === "mapping" ? model.entries : [];
  if (model?.kind !== "mapping" || !first) return label;
  const space = (start: number, end: number, otherwise: string) =>
    /^,?[\s>]*$/.test(text.slice(start, end)) ? text.slice(start, end) : otherwise;
  const quote = first.key.style === "plain" ? "" : first.key.style === "single" ? "'" : '"';
  const colon = /^ ?[:=] ?/.exec(text.slice(first.key.span.end, first.value.span.start))?.[0] ?? ": ";
  const entry = (key: string, value: string) => quote + key + quote + colon + value;
  const between = second ? space(first.span.end, second.span.start, ", ") : ", ";
  const entries = [entry("label", label), entry("description", scalarFor(set, option.description ?? option.label))];
  const opening = space(model.span.start + 1, first.span.start, " ");
  const closing = space(model.entries.at(-1)?.span.end ?? first.span.end, model.span.end - 1, " ");
  return `{${opening}${entries.join(between.startsWith(",") ? between : `,${between}`)}${closing}}`;
}

/** A row in its neighbour's shape, unless that says more than a label and a description. */
export function rowLike({ document, set }: QuestionSite, model: WrittenOption | undefined, option: Option): string {
  if (!model?.labelNode) return `"${option.label}"`;
  const edits = [
    replaceScalar(document, set, model.labelNode, option.label),
    ...(model.descriptionNode ? [replaceScalar(document, set, model.descriptionNode, option.description ?? "")] : []),
  ];
  const emptied = edits.map((edit) => ({ ...edit, text: "" }));
  const frame = editedCopy(document, model.span, emptied);
  const saysMore = /[\p{L}\p{N}]/u.test(frame.replace(/label|description/gi, ""));
  return saysMore ? `"${option.label}"` : editedCopy(document, model.span, edits);
}
