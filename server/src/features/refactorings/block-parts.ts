import { PORTABLE } from "../../platforms";
import { GO_ON, splitQuestion } from "../../questions/chain";
import type { Question } from "../../questions/model";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import { writeBlocks } from "../../write/block";
import { leftovers, sourceLines, type Leftover } from "./leftovers";
import { fenced, safeInComment } from "./paragraphs";
import type { Portable } from "./portable";

/** A question as written and, where a block can hold it, as that block would. */
export interface Converted extends Partial<Portable> {
  readonly written: WrittenQuestion;
}

/** A set's questions as paragraphs: blocks, the prose between them, and the source of those that no block can hold. */
export function blockParts(
  document: QuestionDocument,
  set: WrittenSet,
  questions: readonly Converted[],
  firstNotes: readonly string[],
): { parts: string[][]; hasComments: boolean } {
  const asides = asidesByQuestion(document, set, questions);
  const parts: string[][] = [];
  let hasComments = false;
  let fields: { question: Question; notes: string[] }[] = [];
  const endGather = () => {
    const [block] = writeBlocks({ ...set, questions: fields.map((field) => field.question) });
    const notes = fields.map((field) => field.notes);
    if (block) parts.push(withComments(block, [], notes));
    fields = [];
  };

  for (const [index, { written, question, notes = [] }] of questions.entries()) {
    const { general, byOption } = placed(document, written, asides[index] ?? []);
    general.unshift(...(index === 0 ? firstNotes : []), ...notes);
    hasComments ||= question !== undefined && general.length + byOption.flat().length > 0;
    // A gather may not ask one question twice.
    if (question?.kind !== "text" || fields.some((field) => field.question.text === question.text)) endGather();
    if (question?.kind === "text") fields.push({ question, notes: general });
    else if (question) parts.push(...queries(question, general, byOption));
    else
      parts.push(["Also ask:"], fenced([...general, ...byOption.flat(), ...sourceLines(document, set, written.span)]));
  }
  endGather();
  return { parts, hasComments };
}

/** An aside goes with the question whose last line it is on, or else with the next. */
function asidesByQuestion(document: QuestionDocument, set: WrittenSet, questions: readonly Converted[]): Leftover[][] {
  const { lines } = document;
  const ends = questions.map(({ written }, index) => {
    const next = questions[index + 1]?.written.span.start;
    return next === undefined ? Infinity : Math.min(next, lines.end(lines.lineAt(written.span.end)));
  });
  const asides = questions.map((): Leftover[] => []);
  let index = 0;
  for (const aside of leftovers(document, set)) {
    while (aside.start >= (ends[index] ?? Infinity)) index++;
    const { question, written } = questions[index] ?? {};
    const isInKeptSource = !question && written && written.span.start <= aside.start && aside.start < written.span.end;
    if (!isInKeptSource) asides[index]?.push(aside);
  }
  return asides;
}

/** An aside belongs to the option that it stands in, or that it follows on one line. */
function placed({ lines }: QuestionDocument, { options }: WrittenQuestion, asides: readonly Leftover[]) {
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

function queries(question: Question, general: readonly string[], byOption: readonly string[][]): string[][] {
  return splitQuestion(question, PORTABLE.maxOptions).flatMap(({ from, to, more, question: part }) => {
    const [block = []] = writeBlocks({ form: "query", questions: [part] });
    const commented = withComments(block, from === 0 ? general : [], byOption.slice(from, to));
    return more ? [commented, [GO_ON]] : [commented];
  });
}

/** An item's comments go after its first line, where they move with it. The others close the block. */
function withComments(block: readonly string[], general: readonly string[], byItem: readonly string[][]): string[] {
  const comments = (notes: readonly string[], indent: string) =>
    notes
      .flatMap((note) => note.split(/\r\n?|\n/))
      .map((line) => `${indent}# ${safeInComment(line.replace(/^(?:#|\/\/|--) /, ""))}`.trimEnd());
  let item = 0;
  return block.flatMap((line) => {
    if (line === "-->") return [...comments(general, ""), line];
    return line.startsWith("  - ") ? [line, ...comments(byItem[item++] ?? [], "    ")] : [line];
  });
}
