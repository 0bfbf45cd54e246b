import type { QuestionPart } from "../questions/chain";
import type { Edit } from "../questions/span";
import type { Node } from "../questions/syntax";
import type { WrittenQuestion } from "../questions/written";
import { itemLines } from "./insert";
import { indentAt, joinLines, type QuestionSite } from "./layout";
import type { Member } from "./members";
import { removeRun } from "./remove";
import { appendText } from "./scalar";
import { flowValue, type Value } from "./value";

/** The edits that turn a written question into one of its parts, with `more` as its option that leads on. */
export function partEdits(site: QuestionSite, members: readonly Member[], part: QuestionPart, more?: Value): Edit[] {
  const { document, set, question } = site;
  const { from, to, suffix } = part;
  const text = suffix ? questionNode(question) : undefined;
  const edits = [
    ...(text ? [appendText(document, set, text, suffix)] : []),
    ...removeRun(document, set, members, 0, from),
  ];
  const [first, last] = [members[to], members.at(-1)];
  if (more === undefined || !first || !last) {
    return [...edits, ...removeRun(document, set, members, to, members.length)];
  }

  const indent = indentAt(document, first.mark);
  const isDashed = set.block && question.optionsNode?.kind === "list" && !question.optionsNode.flow;
  const option = isDashed
    ? joinLines(document, first.mark, indent, itemLines(document, set, first.mark, more))
    : flowValue(set, more);
  const rest = last.lines && (last.comma ?? 0) < last.lines.end ? last.lines : undefined;
  const comma = rest && last.comma !== undefined ? "," : "";
  const start = first.lines?.start ?? first.mark;
  return [...edits, { start, end: (rest ?? last).end, text: (first.lines ? indent : "") + option + comma }];
}

/** The reader gives no node for a text that is computed or has a placeholder, yet the parts must differ there too. */
function questionNode({ textNode, node, text }: WrittenQuestion): Node | undefined {
  if (!text) return undefined;
  const entries = node?.kind === "mapping" ? node.entries : [];
  return textNode ?? entries.find(({ key }) => key.text === "question" || key.text === "title")?.value;
}
