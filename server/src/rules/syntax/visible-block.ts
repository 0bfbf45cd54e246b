import { queryExample } from "../examples";
import { faultRule, repairOf } from "./faults";

export const visibleBlock = faultRule(
  {
    name: "visible-block",
    severity: "warning",
    summary: "A block's indent makes Markdown viewers show it.",
    explanation:
      "Four columns of indent, beyond what a list item or quote needs, start a code block. Readers then see the " +
      "YAML, and the agent may take it for an example. If it is one, put it in a fence. " +
      "A block that starts in a quote or list item must also stay in it: there the comment ends when they do.",
    fix: "Removes the extra indent, or lines the block up with its opener.",
    example: { text: queryExample().replace(/<!--[^]*-->/, (block) => block.replace(/^/gm, "    ")) },
  },
  {
    "shown-as-code": (fault) => ({
      message:
        "This indent makes Markdown viewers show the block as code, and the agent may take it for an example. Remove the indent, or put an example in a fence.",
      fixes: repairOf(fault, "Remove the extra indent"),
    }),
    "left-container": (fault, { prefix }) => ({
      message: `This block starts in a ${prefix.includes(">") ? "quote" : "list item"} but does not stay in it, so Markdown viewers show its fields or hide the text below. Line it up with its opener.`,
      fixes: repairOf(fault, "Line the block up with its opener"),
    }),
  },
);
