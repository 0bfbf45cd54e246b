import type { Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { writtenSpan } from "../../write/layout";
import { replaceScalar } from "../../write/scalar";
import { queryExample } from "../examples";
import type { Finding, Fix, Rule } from "../rule";
import { agentsThat } from "../wording";
import { FORMS_WITH_OPTIONS, judgesOf } from "./judges";

export const lineBreak: Rule = {
  name: "line-break",
  severity: "warning",
  forms: FORMS_WITH_OPTIONS,
  summary: "A label or description holds a line break.",
  explanation:
    "Claude Code draws a line break there as `�`. YAML's `|` keeps every break and `>` keeps the last one, while " +
    "`>-` lets a long text wrap in the file and keeps none.",
  fix: "Writes `>-`, which fix-all does too, or joins the lines.",
  hasSafeFix: true,
  example: { text: queryExample().replace("Deploy there", ">\n      Deploy there") },
  check(set, context) {
    const findings: Finding[] = [];
    const judge = (name: string, node: Scalar | undefined) => {
      if (!node || !/[\r\n]/.test(node.text)) return;
      const agents = judgesOf(set, context).where(({ garblesLineBreaks }) => garblesLineBreaks);
      if (agents.length === 0) return;
      const { document } = context;
      const header = blockHeader(document, node);
      const message = header
        ? `YAML keeps a line break in this ${name}, and ${agentsThat(agents, "draw")} it as "�". Write it as ">-" with no blank line, or on one line.`
        : `${agentsThat(agents, "draw")} a line break in a ${name} as "�". Keep it to one line.`;
      const span = header ?? breakIn(document, node);
      findings.push({ span, message, fixes: () => fixes(document, set, node, header) });
    };
    for (const { options } of set.questions) {
      for (const { labelNode, descriptionNode } of options) {
        judge("label", labelNode);
        judge("description", descriptionNode);
      }
    }
    return findings;
  },
};

function fixes(document: QuestionDocument, set: WrittenSet, node: Scalar, header: Span | undefined): Fix[] {
  const lines = node.text.split(/\r\n?|\n/).map((line) => line.trim());
  const joined = lines.filter(Boolean).join(" ");
  const join = { title: "Join the lines", edits: [replaceScalar(document, set, node, joined)] };
  // Folding keeps the break at a blank line, and around a line that is indented further.
  const content = node.text.trimEnd();
  const folds =
    node.style === "folded" ? !content.includes("\n") : !/^\n|\n\s/.test(content) && !/^\s.*\n/.test(content);
  if (!header || !folds) return [join];
  const indent = /\d/.exec(document.text.slice(header.start, header.end))?.[0] ?? "";
  return [{ title: 'Write ">-"', edits: [{ ...header, text: `>${indent}-` }], safe: true }, join];
}

/** The `|` or `>` that opens a text of several lines. */
function blockHeader({ text }: QuestionDocument, { span: { start }, style }: Scalar): Span | undefined {
  const header =
    style === "literal" || style === "folded" ? /^[|>][\d+-]{0,2}/.exec(text.slice(start, start + 3)) : null;
  return header ? { start, end: start + header[0].length } : undefined;
}

function breakIn(document: QuestionDocument, node: Scalar): Span {
  const { start, end } = writtenSpan(document, node);
  const escape = [...document.text.slice(start, end).matchAll(/\\./g)].find(([found]) => /[nr]/.test(found));
  return escape ? { start: start + escape.index, end: start + escape.index + 2 } : { start, end };
}
