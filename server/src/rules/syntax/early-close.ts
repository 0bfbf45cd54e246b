import { queryExample } from "../examples";
import { WORDING } from "../guard";
import { faultRule } from "./faults";

export const earlyClose = faultRule(
  {
    name: "early-close",
    severity: "error",
    summary: "`-->` inside a block ends its comment too early.",
    explanation:
      "An HTML comment ends at the first `-->`, in quotes or not. The fields after it are outside the block, and " +
      "Markdown viewers show them as text.",
    fix: "Writes `→`.",
    example: { text: queryExample({ labels: ["Staging", '"Staging --> Production"'] }) },
  },
  {
    "early-close": ({ span }, _, { text }) => {
      let { start } = span;
      while (text[start - 1] === "-") start--;
      const isTwoWay = text[start - 1] === "<";
      const edit = { start: isTwoWay ? start - 1 : start, end: span.end, text: isTwoWay ? "↔" : "→" };
      return {
        message: `"-->" ends the comment here, even in quotes, so the rest of the block shows as text. Write "${edit.text}".`,
        fixes: () => [{ title: `Change to "${edit.text}"`, edits: [edit], changes: WORDING }],
      };
    },
  },
);
