import type { MarkedToken, Token, Tokens } from "marked";
import type { Markup, MarkupElement, MarkupTag } from "../card";

/** A link to anywhere else is drawn as plain text. */
const LINKED = /^(https?|mailto|file):/i;

/** A question as VS Code renders it: GitHub's Markdown, without any HTML. */
export function markupOf(question: string): Markup[] {
  return markupOfTokens(loadMarked().lexer(question));
}

/** The HTML that is dropped from a question, as written. A tag that opens a line can take the whole line with it. */
export function droppedHtml(question: string): string[] {
  if (!question.includes("<")) return [];
  const { lexer, walkTokens } = loadMarked();
  const dropped: string[] = [];
  walkTokens(lexer(question), ({ type, raw }) => void (type === "html" && dropped.push(raw.trim())));
  return dropped;
}

/** The release that VS Code ships. Most checks never need it. */
function loadMarked(): typeof import("marked") {
  return require("marked");
}

function decodeHTML(text: string): string {
  return text.includes("&") ? (require("entities") as typeof import("entities")).decodeHTML(text) : text;
}

function markupOfTokens(tokens: readonly Token[]): Markup[] {
  return (tokens as MarkedToken[]).flatMap(markupOfToken);
}

/** The lexer gives inline text with HTML's escapes, and a code block's as it is. */
function markupOfToken(token: MarkedToken): Markup | Markup[] {
  switch (token.type) {
    case "text":
      return "tokens" in token && token.tokens ? markupOfTokens(token.tokens) : decodeHTML(token.text);
    case "escape":
      return decodeHTML(token.text);
    case "codespan":
      return element("code", [decodeHTML(token.text)]);
    case "code":
      return element("pre", [token.text]);
    case "strong":
    case "em":
    case "del":
    case "blockquote":
      return element(token.type, markupOfTokens(token.tokens));
    case "paragraph":
      return element("p", markupOfTokens(token.tokens));
    case "heading":
      return element(`h${token.depth}` as MarkupTag, markupOfTokens(token.tokens));
    case "br":
    case "hr":
      return element(token.type, []);
    case "link": {
      const children = markupOfTokens(token.tokens);
      return LINKED.test(token.href) ? { ...element("a", children), address: token.href } : children;
    }
    case "image":
      return { ...element("img", [decodeHTML(token.text)]), address: token.href };
    case "list": {
      const items = token.items.map(listItem);
      return token.ordered ? { ...element("ol", items), start: Number(token.start) } : element("ul", items);
    }
    case "table":
      return element("table", [
        element("thead", [tableRow("th", token.header)]),
        element(
          "tbody",
          token.rows.map((cells) => tableRow("td", cells)),
        ),
      ]);
    default:
      return [];
  }
}

function listItem({ tokens, loose, task, checked }: Tokens.ListItem): MarkupElement {
  const blocks = loose
    ? tokens.map((token) => (token.type === "text" ? { ...token, type: "paragraph" } : token))
    : tokens;
  return element("li", [...(task ? [checked ? "☑ " : "☐ "] : []), ...markupOfTokens(blocks)]);
}

function tableRow(tag: "th" | "td", cells: readonly Tokens.TableCell[]): MarkupElement {
  return element(
    "tr",
    cells.map(({ tokens }) => element(tag, markupOfTokens(tokens))),
  );
}

function element(tag: MarkupTag, children: readonly Markup[]): MarkupElement {
  return { tag, children };
}
