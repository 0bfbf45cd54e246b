import { Lines } from "../questions/lines";
import { applyEdits, type Edit } from "../questions/span";
import { readLayout } from "../read/markdown/layout";

export const GUIDE_NAME = "asking-questions";

/** Where the guide goes, from the skill's folder. */
export const GUIDE_PATH = `references/${GUIDE_NAME}.md`;

const LINK = `Before you act on a \`query\` or \`gather\` comment or a \`QUESTIONS\` array, read [how to ask it](${GUIDE_PATH}).`;

/** For a file in no skill, which has no folder of its own to keep the guide in. */
const IN_BRIEF =
  "A `query` or `gather` comment is a question for the user: ask it with your question tool, or as numbered text, " +
  "and wait. If nobody answers, apply its `default` or `fallback`.";

/** The guide's name, the convention's, or the author's own words about a block. */
const POINTER = new RegExp(
  [
    `(?<![\\w-])${GUIDE_NAME}(?![\\w-])`,
    "user[-_ ]query[-_ ]convention",
    "`<!-- {0,3}(?:query|gather)\\b",
    "`(?:query|gather)` (?:comment|block)",
  ].join("|"),
  "i",
);

/** Whether a text tells the agent what a block means, or where to find out. */
export function explainsBlocks(text: string): boolean {
  return POINTER.test(text);
}

export function linksGuide(text: string): boolean {
  return text.includes(GUIDE_PATH);
}

export function linkGuide(text: string): string {
  return applyEdits(text, [linkEdit(text)]);
}

export function linkEdit(text: string): Edit {
  return nearTheTop(text, LINK);
}

export function briefEdit(text: string): Edit {
  return nearTheTop(text, IN_BRIEF);
}

/** A paragraph of its own below the front matter, and below the title if the text opens with one. */
function nearTheTop(text: string, paragraph: string): Edit {
  const lines = new Lines(text);
  const { frontMatter, headings } = readLayout(lines);
  const [first] = headings;
  const opensWithTitle = first?.level === 1 && text.slice(frontMatter?.end ?? 0, first.span.start).trim() === "";
  const above = opensWithTitle ? first.span : frontMatter;
  const eol = lines.lineEndAt(0);
  if (!above) {
    const start = text.startsWith("\uFEFF") ? 1 : 0;
    return { start, end: start, text: paragraph + eol + eol };
  }
  const line = lines.lineAt(above.end - 1);
  const gap = lines.content(line + 1).trim() === "" ? "" : eol;
  return { start: lines.end(line), end: lines.end(line), text: eol + eol + paragraph + gap };
}
