import type { Edit } from "../questions/span";
import type { Fence, QuestionDocument, WrittenSet } from "../questions/written";
import { indentAt, insertBelow, insertLines, isBlank, marksOfFence, textBefore } from "./layout";

/** The sentence that says when to make a call, by its place among those after the first. */
export type CallLead = (laterCall: number) => string;

interface LaterCall {
  readonly lead: string;
  /** Its later lines already carry their prefix and line ends. */
  readonly text: string;
}

/** Rewrites a call and puts others after it, each under its line of prose, or under a comment where it is amid code. */
export function replaceWithCalls(
  document: QuestionDocument,
  set: WrittenSet,
  texts: string[],
  leadOf: CallLead,
): Edit[] {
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
