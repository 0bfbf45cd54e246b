import type { Edit } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { readEdited } from "../read/read-questions";
import { meaningOf } from "../rules/guard";
import { continuationOf, hasWords, insertAt, isBlank } from "../write/layout";
import { type BlockName, blockSnippet, sampleBlock } from "./whole-blocks";

/**
 * A new block at the cursor, or below whatever the cursor is in, as an edit whose text is a snippet. Absent where the
 * file has no place at which it reads as a block and leaves the other questions as they are.
 */
export function insertBlock(document: QuestionDocument, offset: number, name: BlockName): Edit | undefined {
  const { text, layout, sets } = document;
  // A file that has just been opened has its cursor in the front matter.
  const from = offset <= (layout.frontMatter?.end ?? -1) ? text.length : offset;
  // The cursor may be in the words that lead into the next question.
  const next = sets.find(({ span }) => span.start > from)?.span.start;
  const places = [from, next ?? from, text.length].map((at) => slotAt(document, at));
  const place = places.find((write) => addsOneBlock(document, write(sampleBlock(name).split("\n"))));
  return place?.(blockSnippet(name));
}

type Inserter = (block: readonly string[]) => Edit;

function slotAt(document: QuestionDocument, offset: number): Inserter {
  const { lines } = document;
  const { first, last } = passageAt(document, lines.lineAt(offset));
  const own = lines.content(last).replace(/^\uFEFF/, "");
  const prefix = continuationOf(lines.content(first).replace(/^\uFEFF/, ""));
  const eol = lines.lineEndAt(offset);
  const gapBeside = (line: number) => (hasWords(document, line) ? [""] : []);
  const prefixed = (rows: readonly string[]) => rows.map((row) => (row ? prefix + row : prefix.trimEnd())).join(eol);
  const end = lines.end(last);

  if (first === last && own.length === prefix.length) {
    // The line holds only its indent, or a bullet that the block follows.
    return ([opener = "", ...rest]) => {
      const above = isBlank(own) ? gapBeside(last - 1).map(() => prefix.trimEnd() + eol) : [];
      const lead = own.endsWith(">") ? `${own} ` : own;
      // The empty line after a file's last line end stays the last.
      const below = own === "" && last > 0 && last === lines.count - 1 ? [""] : gapBeside(last + 1);
      const body = [...rest.map((row) => lead.slice(own.length) + row), ...below];
      return { start: end - own.length, end, text: above.join("") + lead + opener + eol + prefixed(body) };
    };
  }
  return (block) => {
    const text = prefixed(["", ...block, ...gapBeside(last + 1)]);
    // At a line's start, an editor adds no indent of its own to a snippet.
    const at = last + 1 < lines.count ? lines.start(last + 1) : end;
    return insertAt(at, at === end ? eol + text : text + eol);
  };
}

/** The lines of the paragraph, table, question, comment or fence that a line is in, which a block must not part. */
function passageAt(document: QuestionDocument, line: number): { first: number; last: number } {
  const { lines, sets, drafts, layout, host } = document;
  const steering = host.tags.filter(({ isValue }) => !isValue);
  const wholes = [...[...sets, ...drafts, ...layout.fences].map(({ span }) => span), ...layout.comments, ...steering];
  const around = (at: number) => wholes.filter(({ start, end }) => start <= lines.end(at) && lines.start(at) < end);
  const isHeading = (at: number) => /^[\s>]*#{1,6}\s/.test(lines.content(at));
  // Past a tag such as `{% endif %}`, the block would come under another condition.
  const goesOn = (at: number) =>
    !/^[\s>]*(?:$|#{1,6}\s|[-*+]\s|\d+[.)]\s|```|~~~|<!--)/.test(lines.content(at)) &&
    !steering.some(({ start }) => lines.lineAt(start) === at);
  let [first, last] = [line, line];
  for (;;) {
    const spans = around(last);
    first = Math.min(first, ...spans.map(({ start }) => lines.lineAt(start)));
    const end = Math.max(last, ...spans.map((span) => lines.lineAt(span.end - 1)));
    const isProse = spans.length === 0 && !isBlank(lines.content(last)) && !isHeading(last);
    if (end > last) last = end;
    else if (isProse && last + 1 < lines.count && goesOn(last + 1)) last++;
    else return { first, last };
  }
}

function addsOneBlock(document: QuestionDocument, edit: Edit): boolean {
  const sets = readEdited(document, [edit])?.sets ?? [];
  const added = sets.find(({ span }) => edit.start <= span.start && span.end <= edit.start + edit.text.length);
  return (
    added?.block?.faults.length === 0 && meaningOf(sets.filter((set) => set !== added)) === meaningOf(document.sets)
  );
}
