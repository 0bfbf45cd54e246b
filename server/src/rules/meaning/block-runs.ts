import type { Fence, QuestionDocument } from "../../questions/written";
import { perFile } from "../rule";

/** Blocks with no prose between them, which share the prose around them. */
export interface BlockRun {
  /** Indexes into the document's sets. */
  readonly blocks: number[];
  /** The index of the heading above them, or -1. */
  readonly heading: number;
  hasProse: boolean;
}

/** Each run under the index of its first block, found in one pass over the file. */
export const blockRuns = perFile(({ document }): ReadonlyMap<number, BlockRun> => {
  const { sets, layout, text } = document;
  const { headings } = layout;
  const holdsProse = proseFinder(document);
  const runs = new Map<number, BlockRun>();
  let run: BlockRun | undefined;
  let heading = -1;
  let from = layout.frontMatter?.end ?? 0;
  const endSection = (end: number) => {
    if (run) run.hasProse ||= holdsProse(from, end);
    run = undefined;
  };

  sets.forEach(({ block, span }, index) => {
    if (!block) return;
    for (let next = headings[heading + 1]; next && next.span.start < span.start; next = headings[++heading + 1]) {
      // A line of YAML can look like a heading to Markdown.
      if (next.span.start < from) continue;
      endSection(next.span.start);
      from = next.span.end;
    }
    const hasProse = holdsProse(from, span.start);
    if (run) run.hasProse ||= hasProse;
    if (!run || hasProse) runs.set(index, (run = { blocks: [], heading, hasProse }));
    run.blocks.push(index);
    from = span.end;
  });
  endSection(headings.slice(heading + 1).find(({ span }) => span.start >= from)?.span.start ?? text.length);
  return runs;
});

/** Prose is any letter outside comments, tags and fences. The stretches must be asked for in order. */
function proseFinder({ text, layout }: QuestionDocument): (start: number, end: number) => boolean {
  const token = /<!--|<\/?[A-Za-z][\w:-]*(?:\s[^<>]{0,500})?\/?>|```|~~~|\p{L}/gu;
  let fences = 0;
  const fenceAt = (offset: number): Fence | undefined => {
    while ((layout.fences[fences]?.span.end ?? Infinity) <= offset) fences++;
    const fence = layout.fences[fences];
    return fence && fence.span.start <= offset ? fence : undefined;
  };
  return (start, end) => {
    const stretch = text.slice(start, end);
    token.lastIndex = 0;
    for (let found = token.exec(stretch); found; found = token.exec(stretch)) {
      const [mark] = found;
      if (mark === "<!--") token.lastIndex = stretch.indexOf("-->", found.index) + 1 || stretch.length;
      else if (mark === "```" || mark === "~~~")
        token.lastIndex = (fenceAt(start + found.index)?.span.end ?? start + token.lastIndex) - start;
      else if (mark[0] !== "<") return true;
    }
    return false;
  };
}
