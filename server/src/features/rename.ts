import { isConditional } from "../answers/flow";
import { applyEdits, type Edit, type Span } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { separateFileEdits } from "../read/gate";
import { readQuestions } from "../read/read-questions";
import { type Name, type NamedStop, namedStops, type Reference } from "../read/references/names";
import { coreText } from "../read/references/phrases";
import { referencesIn, type Usage, usageAt } from "../read/references/references";
import { promiseOf } from "../rules/guard";
import type { Aspect } from "../rules/rule";
import { quote } from "../rules/wording";
import { respell } from "../write/respell";

export interface NoRename {
  readonly refusal: string;
}

export interface Renaming {
  /** To the file, `host.source`. */
  readonly edits: readonly Edit[];
  /** What was left as it is, and why. */
  readonly note?: string;
}

/** The words at an offset that can be renamed, and the whole name that they stand for. */
export function prepareRename(
  document: QuestionDocument,
  offset: number,
): { span: Span; name: string } | NoRename | undefined {
  const usage = usageAt(referencesIn(document), offset);
  return usage && (whyFixed(document, usage) ?? { span: usage.at.span, name: usage.at.names[0]?.text ?? "" });
}

/** Renames the label or key at an offset wherever it is written. The result is read back before it is offered. */
export function rename(document: QuestionDocument, offset: number, typed: string): Renaming | NoRename | undefined {
  const stops = namedStops(document);
  const references = referencesIn(document, stops);
  const usage = usageAt(references, offset);
  if (!usage) return undefined;
  const name = typed.trim();
  const refused = whyFixed(document, usage) ?? unfit(name, usage, stops);
  if (refused) return refused;

  const certain = usage.references.filter(({ isAmbiguous }) => !isAmbiguous);
  const edits = respell(document, certain, name);
  const admitted = separateFileEdits(document, edits);
  if (!admitted)
    return { refusal: `${quote(name)} cannot be written here: it would be read as this file's own syntax.` };
  const after = readQuestions(applyEdits(document.host.source, admitted), document.host.path);
  const stopsAfter = namedStops(after);
  const keeps = promiseOf(document.sets, [{ edits, changes: changesOf(usage, name) }]);
  if (!keeps(after.sets) || !isRenamed(stops, stopsAfter, usage, name)) {
    return { refusal: `${quote(name)} cannot be written here: the question would no longer read the same.` };
  }
  const lost = firstLost(references, referencesIn(after, stopsAfter), edits);
  if (lost) {
    const line = `line ${document.lines.numberAt(lost.reference.span.start)}`;
    if (lost.isTaken) return { refusal: `${quote(name)} is in use: ${line} could then mean another question.` };
    return { refusal: `${quote(name)} cannot be written in the marks on ${line}.` };
  }
  const left = usage.references.filter(({ isAmbiguous }) => isAmbiguous);
  const numbers = new Set(left.map(({ span }) => document.lines.numberAt(span.start)));
  const note = `Not renamed on line ${[...numbers].join(", ")}, where it may mean another question's option.`;
  return { edits: admitted, note: left.length > 0 ? note : undefined };
}

function whyFixed(document: QuestionDocument, { at, names }: Usage): NoRename | undefined {
  if (at.isAmbiguous) return { refusal: "Several questions have this label. Rename it at the option that you mean." };
  if (document.overruns.length > 0) return { refusal: "This file is past a limit, so some references may be unread." };
  const fixed = [...names].find(({ node }) => !node);
  return fixed && { refusal: `${quote(fixed.text)} is not written out in its question, so it cannot be renamed.` };
}

function unfit(name: string, { at, names }: Usage, stops: readonly NamedStop[]): NoRename | undefined {
  const isKey = at.names[0]?.option === undefined;
  if (!name) return { refusal: `A ${isKey ? "key" : "label"} cannot be empty.` };
  if (/[\p{Cc}\u2028\u2029]/u.test(name)) return { refusal: "A name must be plain text on one line." };
  const own = [...names].flatMap(({ stop }) => stops[stop.index] ?? []);
  if (isKey) {
    // Only branches may share a key. Whether that changes what a reference means shows in the result.
    const isBranch = ({ stop }: Pick<Name, "stop">) => isConditional(stop);
    const rivals = stops.map(({ key }) => key).filter((key) => key.text === name && !names.has(key));
    const collides = rivals.length > 0 && ![...rivals, ...own].every(isBranch);
    return collides ? { refusal: `Another answer already has the key ${quote(name)}.` } : undefined;
  }
  const siblings = stops.filter(({ key }) => own.some((each) => each.key === key)).flatMap(({ labels }) => labels);
  const fold = (label: string) => coreText(label).toLowerCase();
  const rival = siblings.find((label) => !names.has(label) && fold(label.text) === fold(name));
  return rival && { refusal: `This question already has an option ${quote(rival.text)}.` };
}

function changesOf({ at: { names } }: Usage, name: string): Aspect[] {
  if (names[0]?.option === undefined) return ["key", "header", "text", "description", "prompt", "when"];
  // Outside a block, "(Recommended)" is what makes an option the default.
  const [was, is] = [names[0].text, name].map((label) => /\(recommended/i.test(label));
  // A menu's question is prose, which may quote the label.
  return ["label", "when", "text", ...(was === is ? [] : (["defaults"] as const))];
}

/** The renamed names read as typed, every other label as before, and every chain goes on as it did. */
function isRenamed(before: readonly NamedStop[], after: readonly NamedStop[], { names }: Usage, name: string): boolean {
  const isKept = (old: Name, fresh: Name | undefined) => !names.has(old) || fresh?.text === name;
  return before.every(({ stop, key, labels }, index) => {
    const fresh = after[index];
    if (fresh?.stop.leadsOn !== stop.leadsOn || !isKept(key, fresh.key)) return false;
    return labels.every((old, option) => fresh.labels[option]?.text === (names.has(old) ? name : old.text));
  });
}

/** The first reference that no longer means what it did. The new name may gain some that meant nothing. */
function firstLost(before: readonly Reference[], after: readonly Reference[], edits: readonly Edit[]) {
  const meaningOf = ({ names }: Reference) => names.map(({ stop, option }) => `${stop.index} ${option}`).join();
  let [shift, passed, next] = [0, 0, 0];
  for (const reference of before.filter(({ isAmbiguous }) => !isAmbiguous)) {
    const { start, end } = reference.span;
    for (let edit = edits[passed]; edit && edit.end <= start; edit = edits[++passed]) {
      shift += edit.text.length - (edit.end - edit.start);
    }
    const edit = edits[passed];
    const place =
      edit && edit.start < end
        ? { start: edit.start + shift, end: edit.start + shift + edit.text.length }
        : { start: start + shift, end: end + shift };
    while ((after[next]?.span.end ?? Infinity) <= place.start) next++;
    const there: Reference[] = [];
    for (let at = next; (after[at]?.span.start ?? Infinity) < place.end; at++) there.push(after[at] as Reference);
    if (!there.some((each) => meaningOf(each) === meaningOf(reference)))
      return { reference, isTaken: there.length > 0 };
  }
  return undefined;
}
