import { insertBelow } from "../../write/layout";
import { paragraphs, writeProse } from "../../write/prose";
import { queryExample } from "../examples";
import type { Rule } from "../rule";
import { blockRuns } from "./block-runs";

export const missingProse: Rule = {
  name: "missing-prose",
  severity: "warning",
  forms: ["query", "gather"],
  summary: "No prose stands next to a block in its section.",
  explanation:
    "A block is a comment, so GitHub and every other Markdown viewer show nothing there. Say in a sentence, above or " +
    "below it, what is asked and why. Blocks with nothing between them share their prose, and get one warning.",
  fix: "Writes the question and its options as visible Markdown below the block.",
  example: { text: queryExample().replace(/^.*/, "## Environment") },
  check(set, context, index) {
    const run = blockRuns(context).get(index);
    if (!run || run.hasProse) return [];
    const { document } = context;
    const blocks = run.blocks.flatMap((block) => document.sets[block] ?? []);
    const last = blocks.at(-1);
    if (!last?.block?.closed) return [];
    const fixes = () => {
      const lines = paragraphs(blocks.map(writeProse));
      const title =
        blocks.length > 1 ? "Add a visible version of these questions" : "Add a visible version of the question";
      return lines.length > 0 ? [{ title, edits: [insertBelow(document, last, lines)] }] : [];
    };
    const subject = blocks.length > 1 ? `these ${blocks.length} blocks` : "this block";
    const message = `No prose next to ${subject}: Markdown viewers hide comments, so a reader sees a gap. Say here what is asked.`;
    return [{ span: set.marker, message, fixes }];
  },
};
