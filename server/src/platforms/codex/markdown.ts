import { type Node, Parser } from "commonmark";
import type { Line, Style } from "../dialog";
import { gap, mark, run, slice, textOf } from "../screen/runs";
import { codexCells } from "./cells";
import { childrenOf, inlineLines } from "./inline";
import { drawTable } from "./table";
import { wrapProse, wrapText } from "./wrap";

const DEEPEST = 16;

/** A title or an option, as Codex renders its Markdown. What the first wrapping leaves too wide is wrapped again. */
export function drawMarkdown(text: string, columns: number, style: Style = {}): Line[] {
  const source = text.split(/\r\n?|\n/);
  const lines = blocksIn(new Parser().parse(text), { columns, style, source, depth: 0, listed: 0 });
  return lines.flatMap((line) => (codexCells(textOf(line)) > columns ? wrapText(line, columns) : [line]));
}

interface Nesting {
  readonly columns: number;
  readonly style: Style;
  readonly source: readonly string[];
  readonly depth: number;
  /** How far the enclosing list item has indented its text. */
  readonly listed: number;
}

function blocksIn(parent: Node, place: Nesting): Line[] {
  if (place.depth > DEEPEST) return [[run("…")]];
  return childrenOf(parent).flatMap((node, index) => {
    const lines = block(node, place);
    const tight = index === 0 || node.type === "html_block" || (node.type === "list" && parent.type === "item");
    return tight ? lines : [[], ...lines];
  });
}

function block(node: Node, place: Nesting): Line[] {
  const { columns, style } = place;
  const prose = (lines: readonly Line[]) => lines.flatMap((line) => wrapProse(line, Math.max(1, columns)));
  const literal = (indent = "") =>
    (node.literal ?? "")
      .replace(/\n$/, "")
      .split("\n")
      .map((text) => [run(indent + text, style)]);
  switch (node.type) {
    case "heading": {
      const bold = { ...style, bold: true };
      const [first = [], ...rest] = inlineLines(node, bold);
      return prose([[mark(`${"#".repeat(node.level)} `, bold), ...first], ...rest]);
    }
    case "block_quote":
      return blocksIn(node, nestedIn(place, 2, 0)).map((line) => [mark("> ", { color: "green" }), ...line]);
    case "list":
      return list(node, place);
    case "code_block":
      return literal(node.info === null ? "    " : "");
    case "html_block":
      return prose(literal());
    case "thematic_break":
      return [[mark("———", style)]];
    default: {
      const [[top], [bottom]] = node.sourcepos;
      const table = place.depth === 0 && drawTable(place.source.slice(top - 1, bottom), columns, style);
      return table
        ? [...prose(table.before), ...(table.before.length > 0 ? [[]] : []), ...table.lines]
        : prose(inlineLines(node, style));
    }
  }
}

/** A list is spaced out around each item that takes more than a line. */
function list(node: Node, place: Nesting): Line[] {
  // A nested list starts four columns in, whatever the width of its parent's number.
  const indent = place.listed > 0 ? Math.max(0, 4 - place.listed) : 0;
  let tall = false;
  return childrenOf(node).flatMap((item, index) => {
    const task = item.firstChild?.type === "paragraph" ? taskOf(inlineLines(item.firstChild, {})[0] ?? []) : undefined;
    const number = node.listType === "ordered" ? `${node.listStart + index}. ` : "";
    const marker = number + (task ?? (number ? "" : "• "));
    const [first = [], ...rest] = blocksIn(item, nestedIn(place, indent + marker.length, marker.length));
    const lines = [
      [gap(indent), run(marker, { color: "#94E2D5" }), ...(task ? slice(first, "[ ] ".length, Infinity) : first)],
      ...rest.map((line) => [gap(indent + marker.length), ...line]),
    ];
    const spaced = tall;
    tall = lines.length > 1;
    return spaced ? [[], ...lines] : lines;
  });
}

function taskOf(line: Line): string | undefined {
  const [, tick] = /^\[([ xX])\] /.exec(textOf(line)) ?? [];
  return tick && (tick === " " ? "☐ " : "☑ ");
}

function nestedIn(place: Nesting, indent: number, listed: number): Nesting {
  return { ...place, columns: place.columns - indent, depth: place.depth + 1, listed };
}
