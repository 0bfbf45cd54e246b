import { entryOf } from "../../questions/syntax";
import type { Asking } from "./arguments";
import { hasLabels, partOf } from "./question";

/** How far from the tool's name arguments may stand, in lines with words between the two. */
export const DISTANCE = { line: 0, passage: 2, section: 3, file: 4 };

/**
 * Skills keep questions in formats of their own too, such as a quiz or a subagent's report. So the more of the tool's
 * shape these have, the further they may stand from its name.
 */
export function reachOf({ tool, node, questions, questionsNode, prompt, isWrapped }: Asking): number | undefined {
  if (isWrapped) return DISTANCE.file;
  const nodes = questions.map((question) => question.node);
  const isShaped = prompt !== undefined || nodes.some((each) => entryOf(each, "header") && hasLabels(each));
  const keys = questionsNode && node.kind === "mapping" ? node.entries.map(({ key }) => key.text) : [];
  if (keys.some((key) => key !== "questions" && !tool.keys.call.some(({ name }) => name === key))) {
    return isShaped ? DISTANCE.line : undefined;
  }
  if (!isShaped)
    return questions.some(({ optionsNode }) => optionsNode?.kind === "list") ? DISTANCE.passage : undefined;
  return keys.length > 0 && nodes.some((each) => partOf(each, "multiple")) ? DISTANCE.file : DISTANCE.section;
}
