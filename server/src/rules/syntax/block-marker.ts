import { queryExample } from "../examples";
import { faultRule, repairOf, spaceName } from "./faults";

export const blockMarker = faultRule(
  {
    name: "block-marker",
    severity: "warning",
    summary: "A comment has a block's fields, but its first line is not quite `<!-- query` or `<!-- gather`.",
    explanation:
      "The agent is told to look for those two openers, in lower case and alone on their line. It may take anything " +
      "else for an ordinary comment, and never ask. The block is checked all the same.",
    fix: "Corrects the opener. Fix-all does so too, unless the fields are those of the other kind of block.",
    hasSafeFix: true,
    example: { text: queryExample().replace("query", "Query") },
  },
  {
    "near-marker": (fault, { form }) => ({
      message: `The agent may take this for an ordinary comment, and never ask. Write "<!-- ${form}"${howToWrite(fault.detail)}.`,
      fixes: repairOf(fault, `Change to "<!-- ${form}"`, true),
    }),
    "wrong-marker": (fault, { form }) => ({
      message: `These are the fields of a ${form} block, so the agent looks for others in vain. Write "<!-- ${form}".`,
      fixes: repairOf(fault, `Change to "<!-- ${form}"`),
    }),
  },
);

function howToWrite(detail: string | undefined): string {
  if (detail === undefined) return "";
  return detail === "rest" ? " alone on its line" : ` with a plain space, not ${spaceName(detail)}`;
}
