import { Lines } from "../questions/lines";
import { applyEdits, type Edit, type Span } from "../questions/span";
import { readLayout } from "../read/markdown/layout";
import { insertAt } from "../write/layout";
import { asWritten } from "./stamp";

export const GUIDE_NAME = "asking-questions";

/** Where the guide goes, from the skill's folder. */
export const GUIDE_PATH = `references/${GUIDE_NAME}.md`;

export const GUIDE_LINK = linkTo(GUIDE_PATH);

function linkTo(path: string): string {
  return `Before you act on a \`query\` or \`gather\` comment or a \`QUESTIONS\` array, read [how to ask it](${path}).`;
}

/** For a file in no skill, which has no folder of its own to keep the guide in. */
const IN_BRIEF =
  "A `query` or `gather` comment is a question for the user: ask it with your tool for asking, or as numbered text, " +
  "and wait. If nobody answers, apply its `default` or `fallback`, and stop where it has none.";

function seeAlso(path: string): string {
  return ` See [how to ask it](${path}).`;
}

/** The convention's name, or the author's own words about a block. */
const EXPLAINS = /user[-_ ]query[-_ ]convention|`<!-- {0,3}(?:query|gather)\b|`(?:query|gather)` (?:comment|block)/i;

/** The guide as a skill of its own, which may be installed anywhere. */
const NAME = new RegExp(`(?<![\\w-])${GUIDE_NAME}(?![\\w-])`, "i");

const FILE_NAMES = `${GUIDE_NAME}|user[-_]query[-_]convention`;
const FILE_NAME = new RegExp(FILE_NAMES, "i");

/** Whether a path has the name of the guide or the convention in it, as any that a link is followed to has. */
export function namesGuide(path: string): boolean {
  return FILE_NAME.test(path);
}

/** A relative path to the guide or the convention. One that starts with `~`, a variable or a host cannot be followed. */
const PATH = new RegExp(
  `(\\]\\(<?|(?<![^\\s\`"'(<*@]))((?:[\\w.-]{1,99}/){0,20}(?:${FILE_NAMES})(?:/SKILL)?\\.md)\\b`,
  "gi",
);
export interface GuideLink {
  readonly path: string;
  /** A Markdown link, which counts from its own file's folder. */
  readonly isExact: boolean;
}

export type Pointer =
  { readonly state: "sound" | "none" } | { readonly state: "gone" | "no-guide"; readonly path: string };

/** Whether a text tells the agent what a block means, or where to find out. `follow` reads what a link leads to. */
export function pointerIn(text: string, follow?: (link: GuideLink) => string | undefined): Pointer {
  const broken: Pointer[] = [];
  for (const link of follow ? linksIn(text) : []) {
    const target = follow?.(link);
    if (target !== undefined && isGuide(target)) return { state: "sound" };
    broken.push({ state: target === undefined ? "gone" : "no-guide", path: link.path });
  }
  return broken[0] ?? { state: EXPLAINS.test(text) || NAME.test(text) ? "sound" : "none" };
}

/** Ours, edited or not, or anyone's account of blocks. */
export function isGuide(text: string): boolean {
  return EXPLAINS.test(text) || /<!-- {0,3}(?:query|gather)\b/.test(text);
}

/** Whether a text is our own guide, whose self-test is none of the author's questions. */
export function isTheGuide(text: string): boolean {
  return asWritten(text.slice(0, 200)).startsWith(`---\nname: ${GUIDE_NAME}\n`);
}

/** The same by where a file is kept, for those who have only its address. */
export function isGuidePath(path: string): boolean {
  const stem = path.replace(/(?:\/SKILL)?\.md$/, "");
  return stem.split("/").at(-1) === GUIDE_NAME;
}

export function linksGuide(text: string): boolean {
  return linksIn(text).some(({ path }) => path === GUIDE_PATH || path === `./${GUIDE_PATH}`);
}

function linksIn(text: string): GuideLink[] {
  // A name is many times quicker to look for than a whole path.
  if (!FILE_NAME.test(text)) return [];
  const links = new Map([...text.matchAll(PATH)].map(([all, lead, path = ""]) => [all, { path, isExact: !!lead }]));
  return [...links.values()];
}

export function linkGuide(text: string): string {
  return applyEdits(text, [linkEdit(text)]);
}

export function linkEdit(text: string, path = GUIDE_PATH): Edit {
  return nearTheTop(text, linkTo(path));
}

/** An agent is not always told where a command's file is, so the sentence stands even beside a link. */
export function briefEdit(text: string, path?: string): Edit {
  return nearTheTop(text, path === undefined ? IN_BRIEF : IN_BRIEF + seeAlso(path));
}

/** Where a text has the sentences that `linkEdit` and `briefEdit` write, however they have been wrapped since. */
export function ownSentencesIn(text: string): Span[] {
  const pattern = (sentence: string) => sentence.replace(/[.()[\]]/g, "\\$&").replaceAll(" ", "[\\s>]+");
  const sentences = `${pattern(linkTo("PATH"))}|${pattern(IN_BRIEF)}(?:${pattern(seeAlso("PATH"))})?`;
  const found = text.matchAll(new RegExp(sentences.replaceAll("PATH", "[^)\\r\\n]+"), "g"));
  return [...found].map(({ index, 0: sentence }) => ({ start: index, end: index + sentence.length }));
}

/** With no front matter, an agent lists a command by its first line. With a colon, quote or bracket it may open a question. */
function openingSentence(text: string): string | undefined {
  return /^\uFEFF?\p{L}(?:[^:：?？"“「«'(\r\n]|(?<=\w)'){0,500}[.。](?=[ \t]*(\r\n|\r(?!\n)|\n)[ \t]*\1)/u.exec(
    text,
  )?.[0];
}

/** A paragraph of its own below the front matter, and below the title or lone sentence that the text opens with. */
export function nearTheTop(text: string, paragraph: string): Edit {
  const lines = new Lines(text);
  const layout = readLayout(lines);
  const frontMatter = layout.frontMatter ?? faultyFrontMatter(text);
  const first = layout.headings.find(({ span }) => span.start >= (frontMatter?.end ?? 0));
  const opensWithTitle = first?.level === 1 && text.slice(frontMatter?.end ?? 0, first.span.start).trim() === "";
  const above = opensWithTitle ? first.span.end : (frontMatter?.end ?? openingSentence(text)?.length);
  const eol = lines.lineEndAt(0);
  if (!above) return insertAt(text.startsWith("\uFEFF") ? 1 : 0, paragraph + eol + eol);
  const line = lines.lineAt(above - 1);
  const gap = lines.content(line + 1).trim() === "" ? "" : eol;
  return insertAt(lines.end(line), eol + eol + paragraph + gap);
}

/**
 * Below a blank line or a comment, or never closed, it does not load. It will once that is mended, unless prose comes
 * first. With no closing line, it ends with its fields.
 */
function faultyFrontMatter(text: string): Span | undefined {
  const [opening] = /^\s*(?:<!--.*-->\s*)?---\s*[\r\n][\w-]+:/.exec(text) ?? [];
  if (opening === undefined) return undefined;
  const rest = text.slice(opening.length);
  const closer = /[\r\n](?:---|\.{3})(?=\s|$)/.exec(rest);
  const length = closer
    ? closer.index + closer[0].length
    : rest.search(/(?:\r\n|\r(?!\n)|\n)(?![\w-]+:|[ \t]+\S|- )|$/);
  return { start: 0, end: opening.length + length };
}
