import type { Graph, GraphNode } from "../../../../server/src/answers/graph";

/** The most questions that are laid out at once. */
export const PART_SIZE = 50;

/**
 * The piece of a graph that starts at a question. Its start stands for all that is above, and its end for all that is
 * below, so an edge that crosses the border is kept.
 */
export function partOf({ nodes, edges }: Graph, first: number): Graph {
  const [start, end] = [nodes[0], nodes.at(-1)];
  const shownAs = (node: GraphNode) =>
    node === start || node.index < first ? start : node === end || node.index >= first + PART_SIZE ? end : node;
  return {
    nodes: nodes.filter((node) => shownAs(node) === node),
    edges: edges.flatMap((edge) => {
      const [from, to] = [shownAs(edge.from), shownAs(edge.to)];
      if (!from || !to || from === to || (from === start && to === end && edge.from !== start)) return [];
      return { ...edge, from, to };
    }),
  };
}
