import { insertLines } from "../../write/layout";
import { queryExample } from "../examples";
import { quote } from "../wording";
import { faultRule } from "./faults";

export const unclosedBlock = faultRule(
  {
    name: "unclosed-block",
    severity: "error",
    summary: "A block has no `-->` before the next comment or the file's end.",
    explanation:
      "The comment runs on, so Markdown viewers hide the text below it and the agent cannot tell where the question " +
      "ends. The blocks below are still checked.",
    fix: "Closes the block after its last field, or corrects a mistyped `-->`.",
    example: { text: queryExample().replace("-->\n", "\nThen deploy.\n") },
  },
  {
    unclosed: (_, { form, span: { end }, prefix }, document) => ({
      message: `This ${form} block is never closed, so the text below it is hidden as part of the comment. Add "-->" after its last field.`,
      fixes: () => [{ title: "Close the block", edits: [insertLines(document, end, prefix, ["", "-->"])] }],
    }),
    "near-closer": ({ span }, _, { text }) => ({
      message: `${quote(text.slice(span.start, span.end))} does not close a comment, so the text below it is hidden as part of the block. Write "-->".`,
      fixes: () => [{ title: 'Change to "-->"', edits: [{ ...span, text: "-->" }] }],
    }),
  },
);
