import { LIMITS } from "../../platforms/claude-code/limits";
import { GO_ON, splitQuestion } from "../../questions/chain";
import type { Question } from "../../questions/model";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import type { Fix } from "../../rules/rule";
import { writeBlocks } from "../../write/block";
import { inlineMarkdown } from "../../write/prose";
import { leftovers, sourceLines, type Leftover } from "./leftovers";
import { fenced, paragraphs, safeInComment } from "./paragraphs";
import { portable } from "./portable";
import { assignmentOf, replaceSet } from "./replace-set";

/** A call, list, menu or widget array as blocks. What a block has no field for stays in it as a YAML comment. */
export function toBlocks(document: QuestionDocument, set: WrittenSet): Fix[] {
  const questions = set.questions.map((written) => ({ written, ...portable(written) }));
  const kept = questions.filter(({ question }) => !question).map(({ written }) => written);
  // A list or a menu has no bounds of its own by which a part of it could be kept.
  if (kept.length === questions.length || (kept.length > 0 && !set.dialect)) return [];

  const asides = leftovers(document, set).filter(
    ({ start }) => !kept.some(({ span }) => span.start <= start && start < span.end),
  );
  const assignment = assignmentOf(document, set)?.includes("=") && assignmentOf(document, set);
  const result = assignment && set.call ? [`The answer is used below: ${assignment}…`] : [];
  const parts: string[][] = [];
  let fields: { question: Question; notes: string[] }[] = [];
  const endGather = () => {
    if (fields.length === 0) return;
    const [block = []] = writeBlocks({ ...set, questions: fields.map((field) => field.question) });
    parts.push(
      withComments(
        block,
        [],
        fields.map((field) => field.notes),
      ),
    );
    fields = [];
  };

  let comments = 0;
  for (const [index, { written, question, notes = [] }] of questions.entries()) {
    const limit =
      index === questions.length - 1 ? Infinity : document.lines.end(document.lines.lineAt(written.span.end));
    const end = Math.min(limit, questions[index + 1]?.written.span.start ?? Infinity);
    const count = asides.findIndex(({ start }) => start >= end);
    const own = asides.splice(0, count < 0 ? asides.length : count);
    const { general, byOption } = placed(document, written, own);
    general.unshift(...result.splice(0), ...notes);
    comments += general.length + byOption.flat().length;
    if (question?.kind === "text") {
      fields.push({ question, notes: general });
      continue;
    }
    endGather();
    if (question) parts.push(...queries(question, general, byOption));
    else parts.push(["Also ask:"], fenced([...general, ...sourceLines(document, set, written.span)]));
  }
  endGather();
  const isPromptCarried = questions.some(({ question }) => question?.kind === "text" || question?.text === set.prompt);
  if (set.prompt && !isPromptCarried) parts.unshift([inlineMarkdown(set.prompt)]);

  const edit = replaceSet(document, set, paragraphs(parts));
  const remarks = [
    kept.length > 0 && `keeping ${kept.length === 1 ? "1 question" : `${kept.length} questions`} as written`,
    comments > 0 && "with YAML comments for what has no field",
  ];
  const title = [parts.length === 1 ? "Convert to a portable block" : "Convert to portable blocks", ...remarks];
  return edit ? [{ title: title.filter(Boolean).join(", "), edits: [edit], action: "add-guide" }] : [];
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
  return splitQuestion(question, LIMITS.maxOptions).flatMap(({ from, to, more, question: part }) => {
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
