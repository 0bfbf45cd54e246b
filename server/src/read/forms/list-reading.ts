import { TOOLS } from "../../platforms";
import { keyFor } from "../../platforms/schema";
import type { ProseSet, WrittenQuestion } from "../../questions/written";
import type { Page } from "./page";
import { isBeyondTheTool, isMarkedWrong, mayChangeAtRunTime } from "./surroundings";

export interface Reading {
  readonly span: ProseSet["span"];
  readonly set?: ProseSet;
}

function hasOddCount({ kind, options, openEnded }: WrittenQuestion): boolean {
  return kind !== "text" && !openEnded && (options.length < 2 || options.length > 4);
}

type Listed = Pick<ProseSet, "form" | "span" | "marker" | "questions" | "questionsNode">;

/** A keyed list or a menu, in the light of the prose around it. */
export function listReading(page: Page, listed: Listed): Reading {
  const { span, questionsNode } = listed;
  if (page.isShownComment(span.start) || page.isTestCode(span.start) || isMarkedWrong(page, span)) return { span };
  const odd = listed.questions.length > 4 || listed.questions.some(hasOddCount);
  const open = odd && (mayChangeAtRunTime(page, span) || isBeyondTheTool(page, span));
  const saysSeveral = /multi-?select\W{0,4}true/i.test(page.glance(page.lineAbove(page.lines.lineAt(span.start))));
  const questions = listed.questions.map((question): WrittenQuestion => ({
    ...question,
    kind: saysSeveral && question.kind === "choice" && !questionsNode ? "multi-choice" : question.kind,
    openEnded: question.openEnded || (open && hasOddCount(question)) || undefined,
  }));
  const set: ProseSet = {
    ...listed,
    call: otherTool(page, listed),
    questions,
    questionsNode: questionsNode?.kind === "list" ? { ...questionsNode, open } : questionsNode,
    prefix: page.prefixAt(span.start),
    fence: page.fenceAt(span.start),
  };
  return { span, set };
}

/** The tool to judge it by, in a file that is not written for the tool that the convention follows. */
function otherTool(page: Page, { span, questions }: Listed): ProseSet["call"] {
  const { tools = [] } = page.mentionFor(span.start) ?? {};
  const hasHeader = questions.some(({ header }) => header !== undefined);
  const tool = tools.find((each) => hasHeader && keyFor(each, "question", "header")) ?? tools[0];
  return tool && !page.tools.some((each) => each === TOOLS[0])
    ? { tool: tool.name, platform: tool.platform }
    : undefined;
}
