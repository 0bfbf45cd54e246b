import type { Heading } from "../../questions/written";
import { queryExample } from "../examples";
import { perFile, type Rule } from "../rule";
import { quote } from "../wording";
import { blockRuns } from "./block-runs";

export const separateSection: Rule = {
  name: "separate-section",
  severity: "info",
  forms: ["query", "gather"],
  summary: "Blocks are heaped in a section of their own.",
  explanation:
    "An agent works down a skill step by step. From an appendix it cannot tell when each question is due, so it asks " +
    "too early or not at all. Put each block in the step that needs its answer. This is reported for two or more " +
    'blocks under a heading such as "Questions", and for three or more in a section that holds nothing else.',
  example: {
    text: `## Deploy\n\nDeploy the service.\n\n## Questions\n\n${queryExample()}\n${queryExample().replace("environment", "database")}`,
  },
  check(set, context, index) {
    const heap = heaps(context).get(index);
    if (!heap) return [];
    const message = `${heap.size} blocks stand apart under ${quote(heap.heading.text)}, so the agent cannot tell when to ask them. Move each to the step that needs its answer.`;
    return [{ span: set.marker, message }];
  },
};

/** A heading that names no step of the work, only the blocks under it. */
const ONLY_QUESTIONS =
  /^\W*(?:appendix\b.*|(?:(?:all|the|user|interactive|structured|skill)\s+){0,2}(?:questions|queries|prompts|inputs|(?:question|query) blocks)(?: (?:to ask|for the user|reference|used))?)\W*$/i;

/** Each heap under the index of its first block. */
const heaps = perFile((context) => {
  const { headings } = context.document.layout;
  const found = new Map<number, { readonly heading: Heading; size: number }>();
  const runs = blockRuns(context);
  if (context.document.sets.length < 2 || headings.length < 2) return found;

  let owner: Heading | undefined;
  const owners = headings.map((heading, index) => {
    if (owner && heading.level <= owner.level) owner = undefined;
    // A file's title covers every step, whatever it says.
    const isTitle = index === 0 && headings.every((other) => other === heading || other.level > heading.level);
    if (!owner && !isTitle && heading.text.length < 80 && ONLY_QUESTIONS.test(heading.text)) owner = heading;
    return owner;
  });
  let last: { readonly heading: Heading; size: number } | undefined;
  for (const [first, { blocks, heading: index, hasProse }] of runs) {
    const heading = owners[index] ?? (!hasProse && blocks.length >= 3 ? headings[index] : undefined);
    if (!heading) continue;
    if (last?.heading !== heading) found.set(first, (last = { heading, size: 0 }));
    last.size += blocks.length;
  }
  for (const [first, { size }] of found) if (size < 2) found.delete(first);
  return found;
});
