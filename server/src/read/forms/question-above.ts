import type { Node } from "../../questions/syntax";
import type { Page } from "./page";

const LOOK_BACK = 16;
const RULE = /^[\s>]*(?:-{3,}|\*{3,}|_{3,})\s*$/;
const OWN_PARAGRAPH = /^[\s>]*(?:[-*+] |\d+\. |#|[A-Z]{4,}:)/;

/** What a menu asks: the nearest sentence above that ends in a question mark, or else the quotation just above. */
export function questionAbove(page: Page, start: number, floor: number, named: number): Node | undefined {
  const { lines, layout } = page;
  const heading = layout.headings[page.headingAt(start)];
  const top = Math.max(floor, lines.lineAt(start) - LOOK_BACK, lines.lineAt(heading?.span.start ?? 0));
  const paragraphs: { quoted: boolean; words: string; line: number }[] = [];
  let ended = true;
  for (let line = top; line <= lines.lineAt(start); line++) {
    const written = page.glance(line).slice(0, start - lines.start(line));
    if (RULE.test(written)) {
      paragraphs.length = 0;
      continue;
    }
    const words = written.replace(/^[\s>]*(?:```|~~~).*|^[\s>#]*(?:(?:[-*+]|\d+\.) )?|\*\*/g, "").trim();
    const last = paragraphs[0];
    if (last && words && !ended && !OWN_PARAGRAPH.test(written)) last.words += ` ${words}`;
    else if (words) paragraphs.unshift({ quoted: /^\s*>/.test(written), words, line });
    ended = words === "" || words.endsWith(":") || written.startsWith("#");
  }
  const said = paragraphs.filter(({ words }) => !/^recommendation\b/i.test(words));
  // Before the tool is named, a question in the middle of a paragraph is only the author thinking aloud.
  const isAsking = ({ words, line, quoted }: (typeof said)[number]) =>
    (quoted || line >= named ? /[?？](?:\W|$)/ : /[?？](?:["”](?!,)|\W{0,3}$)/).test(words);
  const asked = said.find(isAsking)?.words;
  // Of a quotation in several paragraphs, the last is not what it asks.
  const at = said.slice(0, 2).findIndex(({ quoted }) => quoted);
  const quotation = at < 0 || (said[at + 1]?.quoted && (said[at + 1]?.line ?? 0) > named) ? undefined : said[at]?.words;
  const source = asked ? lastQuestionIn(asked) : quotation?.replace(/^["“]([^"“”]*)["”]?$/, "$1");
  // Gathered from prose outside the menu, so it is not text for a rule to judge or edit.
  return source === undefined ? undefined : { kind: "unknown", span: { start, end: start }, source };
}

function lastQuestionIn(words: string): string | undefined {
  const upTo = words.slice(0, Math.max(words.lastIndexOf("?"), words.lastIndexOf("？")) + 1);
  return upTo.split(/[.!]["”]?\s+["“]?|(?:^|:\s)["“]|^Question: /).at(-1);
}
