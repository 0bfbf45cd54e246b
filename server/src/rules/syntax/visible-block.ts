import { queryExample } from "../examples";
import { faultRule, repairOf } from "./faults";

export const visibleBlock = faultRule(
  {
    name: "visible-block",
    severity: "warning",
    summary: "A block is indented so far that Markdown viewers show it as code.",
    explanation:
      "Four columns of indent, beyond what a list item or quote needs, start a code block. Readers then see the " +
      "YAML, and the agent may take it for an example. If it is one, put it in a fence.",
    fix: "Removes the extra indent.",
    example: { text: queryExample().replace(/<!--[^]*-->/, (block) => block.replace(/^/gm, "    ")) },
  },
  {
    "shown-as-code": (fault) => ({
      message:
        "This indent makes Markdown viewers show the block as code, and the agent may take it for an example. Remove the indent, or put an example in a fence.",
      fixes: repairOf(fault, "Remove the extra indent"),
    }),
  },
);
