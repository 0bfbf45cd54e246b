/** Where the map's nodes, edges and labels go, in pixels. The sizes here are those of map.css. */
import { graphlib, layout } from "@dagrejs/dagre";
import { type Graph, type GraphNode, questionLine } from "../../../../server/src/answers/graph";
import { columnsOf } from "../../../../server/src/questions/width";

interface Size {
  readonly width: number;
  readonly height: number;
  /** How many lines of text it has room for. */
  readonly lines: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Its point is its centre. */
export type Box = Size & Point;

/** All that the layout depends on, so that an edit which leaves it alone moves nothing. */
export interface Outline {
  readonly nodes: readonly (Size & { readonly id: string })[];
  readonly edges: readonly (Size & { readonly id: string; readonly from: string; readonly to: string })[];
}

export interface MapLayout {
  readonly width: number;
  readonly height: number;
  /** Nodes, and the labels of edges, by id. */
  readonly boxes: ReadonlyMap<string, Box>;
  /** SVG path data for each edge, by id. */
  readonly paths: ReadonlyMap<string, string>;
}

const LINE_HEIGHT = 16;
/** A little more than the mean width of a letter, since a line breaks short of its end. */
const COLUMN_WIDTH = 6.8;
const MOST_BOX_LINES = 4;
const QUESTION_WIDTH = 172;
const LABEL_WIDTH = 104;

/** The most questions that are laid out at once. */
export const PART_SIZE = 50;

/**
 * The piece of a graph that starts at a question. Its start stands for all that is above, and its end for all that is
 * below, so an edge that crosses the border is kept.
 */
export function graphPart({ nodes, edges }: Graph, first: number): Graph {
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

export function outlineOf({ nodes, edges }: Graph): Outline {
  return {
    nodes: nodes.map((node) => ({ id: node.id, ...sizeOf(node) })),
    edges: edges.map(({ id, from, to, label }) => ({ id, from: from.id, to: to.id, ...labelSize(label) })),
  };
}

export function layOut({ nodes, edges }: Outline): MapLayout {
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 16, edgesep: 14, ranksep: 26, marginx: 6, marginy: 6 });
  for (const node of nodes) graph.setNode(node.id, { ...node });
  for (const edge of edges) graph.setEdge(edge.from, edge.to, { ...edge, labelpos: "c" }, edge.id);
  layout(graph);

  const { width, height } = graph.graph();
  // dagre puts a question's first branch on the right.
  const mirrored = <Placed extends Point>(placed: Placed) => ({ ...placed, x: width - placed.x });
  const boxes = new Map<string, Box>(nodes.map(({ id }) => [id, mirrored(graph.node(id))]));
  const paths = new Map<string, string>();
  for (const { id, from, to, lines } of edges) {
    const placed: Box & { points: Point[] } = graph.edge(from, to, id);
    if (lines > 0) boxes.set(id, mirrored(placed));
    paths.set(id, curveThrough(placed.points.map(mirrored)));
  }
  return { width, height, boxes, paths };
}

function sizeOf({ kind, stop }: GraphNode): Size {
  if (!stop) return kind === "junction" ? { width: 8, height: 8, lines: 0 } : { width: 96, height: 22, lines: 1 };
  const lines = linesFor(questionLine(stop), QUESTION_WIDTH - 18);
  return { width: QUESTION_WIDTH, height: (lines + 1) * LINE_HEIGHT + 12, lines };
}

function labelSize(label: string): Size {
  if (!label) return { width: 0, height: 0, lines: 0 };
  const lines = linesFor(label, LABEL_WIDTH);
  return { width: Math.min(pixelsOf(label) + 12, LABEL_WIDTH + 8), height: lines * LINE_HEIGHT, lines };
}

function linesFor(text: string, width: number): number {
  return Math.min(Math.ceil(pixelsOf(text) / width), MOST_BOX_LINES);
}

function pixelsOf(text: string): number {
  return columnsOf(text.slice(0, 200)) * COLUMN_WIDTH;
}

/** Straight lines with their corners rounded. */
function curveThrough(points: readonly Point[]): string {
  const toward = (from: Point, to: Point) => {
    const share = Math.min(14 / Math.hypot(to.x - from.x, to.y - from.y), 0.5);
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before || !after) return `${before ? "L" : "M"}${point.x} ${point.y}`;
      return `L${toward(point, before)}Q${point.x} ${point.y} ${toward(point, after)}`;
    })
    .join("");
}
