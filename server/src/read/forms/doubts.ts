import { lastBefore } from "../../questions/search";
import type { WrittenQuestion } from "../../questions/written";
import type { Asking } from "./arguments";
import type { FoundCall } from "./call";
import type { Page } from "./page";
import { isShortened, mayChangeAtRunTime, wordsBelow } from "./surroundings";
import { FILLED_IN_LATER, LIST_MAY_CHANGE, REMARK_ON_COUNT } from "./wording";

/** A call's questions, with those counts left open that its prose or comments put in doubt. The same object if none. */
export function withDoubts(page: Page, { asking, span, literal, record }: FoundCall): Asking {
  const { questions, questionsNode } = asking;
  // The prose is only consulted where a count could raise a fault.
  if (questions.length <= 3 && !questions.some(hasOddCount)) return asking;
  const mayChange = mayChangeAtRunTime(page, span);
  const listsOptionsBelow = wordsBelow(page, span).some((words) => /\b(?:options|choices)\W{0,3}:/i.test(words));
  // A record is often shortened, and after a stray quote or bracket some options may have gone unread.
  const mayLackOptions = record || !literal.sound || isShortened(page, span);
  const isInDoubt = (question: WrittenQuestion) => {
    if (!hasOddCount(question)) return false;
    const [from, to] = [question.span.start, question.span.end].map(
      (offset) => lastBefore(literal.comments, offset, ({ start }) => start) + 1,
    );
    const remarks = literal.comments.slice(from, to).map(({ start, end }) => page.text.slice(start, end).slice(0, 300));
    const says = (pattern: RegExp) => remarks.some((remark) => pattern.test(remark));
    if (mayChange || says(LIST_MAY_CHANGE)) return true;
    if (!question.optionsNode && listsOptionsBelow) return true;
    return question.options.length < 2 && (mayLackOptions || says(REMARK_ON_COUNT) || says(FILLED_IN_LATER));
  };
  const doubted = questions.map((question) => (isInDoubt(question) ? { ...question, openEnded: true } : question));
  if (!mayChange && doubted.every((question, index) => question === questions[index])) return asking;
  const isOpen = mayChange && questionsNode?.kind === "list";
  return { ...asking, questions: doubted, questionsNode: isOpen ? { ...questionsNode, open: true } : questionsNode };
}

export function hasOddCount({ kind, options, openEnded }: WrittenQuestion): boolean {
  return kind !== "text" && !openEnded && (options.length < 2 || options.length > 4);
}
