import { GUIDE_NAME, ownSentencesIn } from "../../guide/pointer";
import { type Edit, overlap, type Span } from "../../questions/span";
import type { QuestionDocument } from "../../questions/written";
import { removeFromProse, standsAlone } from "../../write/remove";

const MARKDOWN_LINK = /\[([^[\]]{1,300})\]\(<?([^()\s<>]{1,500})>?(?:\s+"[^"]*")?\)|^ {0,3}\[[^[\]]+\]:[ \t]*(\S+).*/gm;

/** The Markdown links outside code and questions, each with the path that it gives. */
export function proseLinks(document: QuestionDocument): (Span & { words: string; path: string })[] {
  return [...document.text.matchAll(MARKDOWN_LINK)]
    .map(({ index, 0: link, 1: words = "", 2: inline, 3: defined }) => {
      return { start: index, end: index + link.length, words, path: (inline ?? defined ?? "").replace(/[#?].*/, "") };
    })
    .filter((link) => /^[^/~$:{][^:]*$/.test(link.path) && isProse(document, link));
}

/** A bullet or a full stop, which goes with the sentence that it stands beside. */
const ONLY_MARKS = /^[\s>*+.-]*$/;

/** Takes out our sentences about the guide, and turns an author's own link to it into its words. */
export function guideRemovals(document: QuestionDocument, isGuide: (path: string) => boolean): Edit[] {
  const sentences = ownSentencesIn(document.text).filter((span) => isProse(document, span));
  const isOurs = (link: Span) => sentences.some((own) => overlap(own, link));
  const links = proseLinks(document).filter((link) => isGuide(link.path) && !isOurs(link));
  const removed = (span: Span) => removeFromProse(document, span, ONLY_MARKS);
  return [
    ...sentences.map(removed),
    ...links.map((link) => (standsAlone(document, link, ONLY_MARKS) ? removed(link) : { ...link, text: link.words })),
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
