import type { Option } from "../questions/model";
import type { Edit } from "../questions/span";
import type { Node } from "../questions/syntax";
import type { WrittenOption } from "../questions/written";
import { insertItem } from "./insert";
import { editedCopy, indentAt, insertAt, type QuestionSite } from "./layout";
import { nextMark } from "./marks";
import { optionMembers } from "./options";
import { replaceScalar, scalarFor } from "./scalar";
import { Verbatim } from "./value";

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
