import type { Node } from "commonmark";
import type { Line, Run, Style } from "../dialog";
import { run, splitLines, textOf } from "../screen/runs";

const CODE_STYLE: Style = { color: "#A6E3A1" };
const LINK_STYLE: Style = { color: "#89B4FA", underline: true };
const STRONG: Style = { color: "#F38BA8", bold: true };
const DEEPEST = 32;

/** The text of a paragraph or heading. Every line end in it is kept. */
export function inlineLines(block: Node, style: Style): Line[] {
  return splitLines(runsIn(block, style, 0), /\n/);
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.next) children.push(child);
  return children;
}

function runsIn(parent: Node, style: Style, depth: number): Run[] {
  if (depth > DEEPEST) return [run("…", style)];
  const children = childrenOf(parent);
  const texts = withoutStrikes(children);
  return children.flatMap((node, index): Run[] => {
    const inner = (more: Style = {}) => runsIn(node, { ...style, ...more }, depth + 1);
    switch (node.type) {
      case "softbreak":
      case "linebreak":
        return [run("\n")];
      case "emph":
        return inner({ italic: true });
      case "strong":
        return inner(STRONG);
      case "code":
        return [run(node.literal ?? "", { ...style, ...CODE_STYLE })];
      case "image":
        return inner();
      case "link": {
        const [label, address] = [inner(LINK_STYLE), addressOf(node)];
        // A path or an email address that is its own label is shown once, but a web address twice.
        if (!/^https?:/.test(address) && address.replace(/^mailto:/, "") === textOf(label)) return label;
        return [...label, run(" (", style), run(address, { ...style, ...LINK_STYLE }), run(")", style)];
      }
      default:
        return [run(texts[index] ?? "", style)];
    }
  });
}

/** Each node's text, less the pairs of `~` or `~~` that strike text out, which CommonMark does not know. */
function withoutStrikes(nodes: readonly Node[]): string[] {
  const parts = nodes.map(({ type, literal }) => (type === "text" ? (literal ?? "").split(/(~+)/) : [literal ?? ""]));
  const open = new Map<string, () => void>();
  parts.forEach((pieces, node) => {
    const [first, last] = [nodes[node - 1], nodes[node + 1]].map((each) =>
      !each || each.type.endsWith("break") ? " " : each.type === "text" ? (each.literal ?? "") : "*",
    );
    for (let index = 1; index < pieces.length; index += 2) {
      const tildes = pieces[index] ?? "";
      const before = (pieces[index - 1] || first)?.at(-1) ?? " ";
      const after = (pieces[index + 1] || last)?.[0] ?? " ";
      const drop = () => void (pieces[index] = "");
      if (tildes.length > 2) continue;
      if (open.has(tildes) && flanks(before, after)) {
        open.get(tildes)?.();
        open.delete(tildes);
        drop();
      } else if (flanks(after, before)) open.set(tildes, drop);
    }
  });
  return parts.map((pieces) => pieces.join(""));
}

/** A mark leans on the text on its inner side, and is not in the middle of a word. */
function flanks(inner: string, outer: string): boolean {
  return /\S/.test(inner) && /[\s\p{P}\p{S}]/u.test(outer);
}

/** The parser escapes an address for HTML, where Codex shows it as written. */
function addressOf({ destination }: Node): string {
  try {
    return decodeURI(destination ?? "").replaceAll(" ", "%20");
  } catch {
    return destination ?? "";
  }
}
