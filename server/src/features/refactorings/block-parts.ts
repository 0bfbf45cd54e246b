import { PORTABLE } from "../../platforms";
import { GO_ON, splitQuestion } from "../../questions/chain";
import type { Question } from "../../questions/model";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { writeBlocks } from "../../write/block";
import { safeInComment } from "../../write/prose";
import { type Leftover, leftovers } from "./leftovers";
import type { Portable } from "./portable";

/**
 * A set's questions as paragraphs: blocks, and the prose between them. What a block has no field for stays what it
 * was: a comment if it stood in code, and prose if it stood in a list.
 */
export function blockParts(
  document: QuestionDocument,
  set: WrittenSet,
  questions: readonly Portable[],
  firstNotes: readonly string[],
): string[][] {
  const asides = asidesByQuestion(document, set, questions);
  const parts: string[][] = [];
  let fields: GatherField[] = [];
  const endGather = () => {
    if (fields.length > 0) parts.push(gather(set, fields));
    fields = [];
  };

  for (const [index, converted] of questions.entries()) {
    const { question, orders } = converted;
    const { general, byOption } = sortAsides(document, converted, asides[index] ?? []);
    const notes = [...(set.dialect ? general : []), ...(index === 0 ? firstNotes : []), ...converted.notes];
    // A gather may not ask one question twice.
    if (question.kind !== "text" || fields.some((field) => field.question.text === question.text)) endGather();
    if (!set.dialect) parts.push(general.map((aside) => `- ${withoutCommentMark(aside)}`));
    if (question.kind === "text") fields.push({ question, notes, header: converted.written.header });
    else parts.push(...queries(question, notes, set.dialect ? byOption : []));
    const branches = question.options.flatMap(({ label }, at) => {
      const said = [orders[at] ?? [], set.dialect ? [] : (byOption[at] ?? [])].flat().map(withoutCommentMark);
      return said.length > 0 ? [`- If "${label}": ${said.join(" ")}`] : [];
    });
    parts.push(branches);
  }
  endGather();
  return parts;
}

/** An aside goes with the question whose last line it is on, or else with the next. */
function asidesByQuestion(document: QuestionDocument, set: WrittenSet, questions: readonly Portable[]): Leftover[][] {
  const { lines } = document;
  const ends = questions.map(({ written }, index) => {
    const next = questions[index + 1]?.written.span.start;
    return next === undefined ? Infinity : Math.min(next, lines.end(lines.lineAt(written.span.end)));
  });
  const asides = questions.map((): Leftover[] => []);
  let index = 0;
  for (const aside of leftovers(document, set)) {
    while (aside.start >= (ends[index] ?? Infinity)) index++;
    // Two columns are a label and a description, whatever they are called.
    if (/^\|[^|]*\|[^|]*\|$/.test(aside.lines.join()) && lines.lineAt(aside.start) === lines.lineAt(set.span.start))
      continue;
    const source = questions[index]?.question.optionsFrom;
    if (source === undefined || !aside.lines.join(" ").includes(source)) asides[index]?.push(aside);
  }
  return asides;
}

/** An aside belongs to the option that it stands in, or that it follows on one line. */
function sortAsides({ lines }: QuestionDocument, { written, question }: Portable, asides: readonly Leftover[]) {
  const options = written.options.slice(written.options.length - question.options.length);
  const general: string[] = [];
  const byOption = options.map((): string[] => []);
  let index = -1;
  for (const aside of asides) {
    while ((options[index + 1]?.span.start ?? Infinity) <= aside.start) index++;
    const option = options[index];
    const isOwn = option && lines.lineAt(aside.start) <= lines.lineAt(option.span.end);
    (isOwn ? byOption[index] : general)?.push(...aside.lines);
  }
  return { general, byOption };
}

interface GatherField {
  readonly question: Question;
  readonly header?: string;
  readonly notes: readonly string[];
}

/** It may go unanswered only if the author gave a default for all that it needs. Otherwise a default stays a comment. */
function gather({ prompt }: WrittenSet, fields: readonly GatherField[]): string[] {
  const hasDefault = ({ question }: GatherField) => question.defaultText !== undefined;
  const mustAnswer = !fields.some(hasDefault) || fields.some((field) => field.question.required && !hasDefault(field));
  const [block = []] = writeBlocks({
    form: "gather",
    prompt: prompt ?? (fields.length === 1 ? fields[0]?.header : undefined),
    mustAnswer,
    questions: fields.map(({ question }) => (mustAnswer ? { ...question, defaultText: undefined } : question)),
  });
  const notes = fields.map((field) => field.notes.filter((note) => mustAnswer || !/^\W?default\W? ?[:=]/.test(note)));
  return withComments(block, [], notes);
}

function queries(question: Question, general: readonly string[], byOption: readonly string[][]): string[][] {
  const mustAnswer = question.defaults === undefined;
  return splitQuestion(question, PORTABLE.maxOptions).flatMap(({ from, to, more, question: part }) => {
    const [block = []] = writeBlocks({ form: "query", mustAnswer, questions: [part] });
    const commented = withComments(block, from === 0 ? general : [], byOption.slice(from, to));
    return more ? [commented, [GO_ON]] : [commented];
  });
}

/** An item's comments go after its first line, where they move with it. The others close the block. */
function withComments(block: readonly string[], general: readonly string[], byItem: readonly string[][]): string[] {
  const comments = (notes: readonly string[], indent: string) =>
    notes
      .flatMap((note) => note.split(/\r\n?|\n/))
      .map((line) => `${indent}# ${safeInComment(withoutCommentMark(line))}`.trimEnd());
  let item = 0;
  return block.flatMap((line) => {
    if (line === "-->") return [...comments(general, ""), line];
    return line.startsWith("  - ") ? [line, ...comments(byItem[item++] ?? [], "    ")] : [line];
  });
}

function withoutCommentMark(line: string): string {
  return line.replace(/^(?:#|\/\/|--) /, "");
}
