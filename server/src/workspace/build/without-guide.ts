import { GUIDE_NAME, ownSentencesIn } from "../../guide/pointer";
import { type Edit, overlap, type Span } from "../../questions/span";
import type { QuestionDocument } from "../../questions/written";
import { isBlank } from "../../write/layout";

const LINK = /\[([^[\]]{1,300})\]\(<?([^()\s<>]{1,500})>?(?:\s+"[^"]*")?\)|^ {0,3}\[[^[\]]+\]:[ \t]*(\S+).*/gm;

/** The Markdown links outside code and questions, each with the path that it gives. */
export function linksIn(document: QuestionDocument): (Span & { words: string; path: string })[] {
  return [...document.text.matchAll(LINK)]
    .map(({ index, 0: link, 1: words = "", 2: inline, 3: defined }) => {
      return { start: index, end: index + link.length, words, path: (inline ?? defined ?? "").replace(/[#?].*/, "") };
    })
    .filter((link) => /^[^/~$:{][^:]*$/.test(link.path) && isProse(document, link));
}

/** Takes out our sentences about the guide, and turns an author's own link to it into its words. */
export function guideRemovals(document: QuestionDocument, isGuide: (path: string) => boolean): Edit[] {
  const sentences = ownSentencesIn(document.text).filter((span) => isProse(document, span));
  const links = linksIn(document).filter((link) => isGuide(link.path) && !sentences.some((own) => overlap(own, link)));
  return [
    ...sentences.map((span) => removal(document, span)),
    ...links.map((link) => (isAlone(document, link) ? removal(document, link) : { ...link, text: link.words })),
  ];
}

/** Where a text still sends the model to the guide, in words that are the author's to change. */
export function guideMention(document: QuestionDocument): number | undefined {
  const mentions = [...document.text.matchAll(new RegExp(`(?<![\\w-])${GUIDE_NAME}(?![\\w-])`, "g"))];
  return mentions[0]?.index;
}

function isProse({ layout, sets }: QuestionDocument, { start }: Span): boolean {
  return ![...layout.fences, ...sets].some(({ span }) => span.start <= start && start < span.end);
}

/** Only a bullet or a full stop shares its lines. */
function isAlone({ text, lines }: QuestionDocument, { start, end }: Span): boolean {
  const around = text.slice(lines.start(lines.lineAt(start)), start) + text.slice(end, lines.end(lines.lineAt(end)));
  return /^[\s>*+.-]*$/.test(around);
}

/** Lines go whole, with the blank line that would be one too many. */
function removal(document: QuestionDocument, span: Span): Edit {
  const { text, lines } = document;
  if (!isAlone(document, span)) return { ...span, end: span.end + Number(text[span.end] === " "), text: "" };
  const [first, last] = [lines.lineAt(span.start), lines.lineAt(span.end)];
  const isEmpty = (line: number) => line < 0 || line >= lines.count || isBlank(lines.content(line));
  const next = last + (isEmpty(first - 1) && isEmpty(last + 1) ? 2 : 1);
  return { start: lines.start(first), end: next < lines.count ? lines.start(next) : text.length, text: "" };
}
