// What a tool takes without complaint, and then loses. A block gets a note under its preview instead.
import { PLATFORMS } from "../../platforms";
import type { Platform } from "../../platforms/platform";
import { count } from "../../questions/count";
import { distinctHeaders } from "../../questions/header";
import type { Span } from "../../questions/span";
import { type Scalar, scalarOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import { writtenSpan } from "../../write/layout";
import { replaceScalar } from "../../write/scalar";
import { chatCallExample } from "../examples";
import { FORMS_FOR_A_TOOL, isSketch } from "../meaning/judges";
import type { Finding, Fix, Rule } from "../rule";
import { quote } from "../wording";

export const duplicateHeader: Rule = {
  name: "duplicate-header",
  severity: "error",
  forms: ["call"],
  summary: "Two questions in a call to Copilot Chat's tool have one header.",
  explanation:
    "Copilot Chat asks both, and returns the answers by header. The model gets only the last one's, and nobody is " +
    "told that the other was lost.",
  fix: "Numbers the header.",
  example: { text: chatCallExample(["Region", "Copy from which region?"], ["Region", "Copy to which region?"]) },
  *check(set, { document }) {
    const agent = agentOf(set);
    if (!agent?.tool?.limits.answersByHeader) return;
    const distinct = distinctHeaders(set.questions.map(({ header = "" }) => header));
    for (const [index, { header, headerNode }] of set.questions.entries()) {
      const numbered = distinct[index] ?? "";
      if (!header || !headerNode || numbered === header || isSketch(set, header)) continue;
      const title = `Rename it ${quote(numbered)}`;
      yield {
        span: headerNode.span,
        message: `An earlier question has the header ${quote(header)} too: ${agent.name} returns answers by header, so the earlier answer is lost. Rename one.`,
        fixes: () => [{ title, edits: [replaceScalar(document, set, headerNode, numbered)], changes: ["header"] }],
      };
    }
  },
};

const BACKGROUND = "The old table is still read by the billing job. ".repeat(6);

export const cutQuestion: Rule = {
  name: "cut-question",
  severity: "warning",
  forms: FORMS_FOR_A_TOOL,
  summary: "A question for Copilot Chat's tool is too long to be shown whole.",
  explanation:
    "Copilot Chat cuts a question of more than 300 characters to 297 and `...`. Markdown's marks and a link's " +
    "address count. Have the agent give the background in a message, and keep the question to a sentence.",
  example: { text: chatCallExample(["Migration", `${BACKGROUND}Shall I drop it now?`]) },
  *check(set, { document }) {
    const agent = agentOf(set);
    const most = agent?.tool?.limits.shownQuestionLength;
    if (!agent || most === undefined) return;
    for (const question of set.questions) {
      const { length } = question.text;
      if (length <= most) continue;
      yield {
        span: textSpan(document, question),
        message: `This question has ${count(length, "character")}: ${agent.name} cuts it at ${most}, and the user never sees its end. Shorten it.`,
      };
    }
  },
};

export const vanishedTag: Rule = {
  name: "vanished-tag",
  severity: "warning",
  forms: FORMS_FOR_A_TOOL,
  summary: "A question for Copilot Chat's tool holds something that reads as an HTML tag.",
  explanation:
    "Copilot Chat renders a question as Markdown, and drops its HTML: `<name>` and the `<T>` of `List<T>` vanish. " +
    "Text in backticks stays, and looks like the rest. If the tag is a slot for the model to fill, `{name}` is " +
    "safer, since the user still sees it when the model forgets.",
  fix: "Puts the tags in backticks.",
  example: { text: chatCallExample(["Branch", "Name the branch fix/<ticket>?"]) },
  *check(set, { document }): Iterable<Finding> {
    const agent = agentOf(set);
    const dropped = agent?.tool?.droppedHtml;
    if (!dropped) return;
    for (const question of set.questions) {
      const { text } = question;
      const [first] = dropped(text);
      if (first === undefined) continue;
      const whole = textSpan(document, question);
      const at = document.text.slice(whole.start, whole.end).indexOf(first);
      yield {
        span: at < 0 ? whole : { start: whole.start + at, end: whole.start + at + first.length },
        message: `${agent.name} takes ${quote(first)} for HTML, and leaves it out of the question. Put it in backticks or, if it is a slot for the model to fill, in braces.`,
        // A question that is nothing but a slot is a template's, and no model sends it as written.
        severity: /^<[^<>]*>\W?$/.test(text) ? "info" : undefined,
        fixes: (): Fix[] => {
          const kept = inBackticks(text, dropped(text));
          const textNode = textNodeOf(question);
          if (set.form !== "call" || !textNode || dropped(kept).length > 0) return [];
          const edits = [replaceScalar(document, set, textNode, kept)];
          return [{ title: "Put it in backticks", edits, changes: ["text"] }];
        },
      };
    }
  },
};

/** Tags that touch share a pair, and what is in backticks already is left alone. */
function inBackticks(text: string, dropped: readonly string[]): string {
  return text.replace(/`[^`]*`|(?<!\\)(?:<[^<>`]*>)+/g, (found) =>
    dropped.some((html) => html.includes(found) || found.startsWith(html)) ? `\`${found}\`` : found,
  );
}

function agentOf({ call }: WrittenSet): Platform | undefined {
  return call?.platform && PLATFORMS[call.platform];
}

/** A text with a slot in it has no `textNode`, and a tag looks like one. */
function textNodeOf({ textNode, node }: WrittenQuestion): Scalar | undefined {
  return textNode ?? scalarOf(node, "question");
}

function textSpan(document: QuestionDocument, question: WrittenQuestion): Span {
  const node = textNodeOf(question);
  return node ? writtenSpan(document, node) : (question.textSpan ?? question.span);
}
