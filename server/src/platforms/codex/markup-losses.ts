import { Parser } from "commonmark";
import { textOf } from "../screen/runs";
import { childrenOf, inlineLines } from "./inline";

const MATHS = /\$[^\s$({][^$\n]{0,200}(?<!\s)\$(?![\p{L}\p{N}])|\\\(.{1,200}\\\)/u;

/** What the picker's Markdown does to these titles and options. */
export function markupLosses(texts: readonly string[]): string[] {
  const lost: string[] = [];
  if (texts.some(hasMarkup))
    lost.push("Markdown is rendered, so its marks are not shown. The model gets them back as written.");
  if (texts.some((text) => MATHS.test(text))) {
    lost.push("Codex may set what is between dollar signs or in \\( \\) as TeX. That is not drawn here.");
  }
  return lost;
}

function hasMarkup(text: string): boolean {
  const blocks = childrenOf(new Parser().parse(text));
  if (blocks.some(({ type }) => type !== "paragraph" && type !== "html_block")) return true;
  const shown = blocks.map((block) => block.literal ?? inlineLines(block, {}).map(textOf).join(""));
  return shown.join("").replace(/\s/g, "") !== text.replace(/\s/g, "");
}
