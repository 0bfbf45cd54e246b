import { type Graph, type GraphEdge, type GraphNode, questionLine } from "../../answers/graph";
import { printable } from "../../questions/printable";

const ARROWS: Record<GraphEdge["kind"], string> = { plain: "-->", judged: "-.->", never: "-.-x" };

/** The map as a Mermaid flowchart. */
export function mermaid({ nodes, edges }: Graph): string {
  const never = nodes.filter(({ isNeverAsked }) => isNeverAsked).map(({ id }) => id);
  const lines = [
    ...nodes.map((node) => `${node.id}${nodeShape(node)}`),
    ...edges.map(({ from, to, kind, label }) => `${from.id} ${ARROWS[kind]}${label && `|${asLabel(label)}|`} ${to.id}`),
    ...(never.length > 0 ? ["classDef never stroke-dasharray: 4 4", `class ${never.join(",")} never`] : []),
  ];
  return `flowchart TD\n${lines.map((line) => `  ${line}\n`).join("")}`;
}

function nodeShape({ kind, stop, isNeverAsked }: GraphNode): string {
  if (stop) return `[${asLabel(`${isNeverAsked ? "Never asked: " : ""}${questionLine(stop)}`)}]`;
  return kind === "junction" ? '((" "))' : `([${kind === "start" ? "Start" : "End"}])`;
}

/**
 * Even in quotes, Mermaid reads Markdown, HTML, maths, icons and directives. So all ASCII punctuation but the plainest
 * becomes an entity code, as do the dot that would make "1." a list and the space that would make any line with
 * "direction LR" in it a statement.
 */
function asLabel(text: string): string {
  const special = /[^\w ,.?'/\u0080-\uffff]|_|(?<=^\d+)\.|(?<=direction) /g;
  return `"${printable(text).replace(special, (character) => `#${character.charCodeAt(0)};`)}"`;
}
