/** A flow as a graph of what is asked next, for the map and for Mermaid. */
import { answerLabels, type Flow, type Given, type Stop, type Verdicts } from "./flow";
import {
  afterAsking,
  afterPassing,
  common,
  excludes,
  type Gate,
  gatesOf,
  isOpen,
  type Known,
  NOTHING_KNOWN,
  undecided,
} from "./gates";
import { unreachable } from "./reach";

/** Both lists are in the file's order, and every edge leads forward. */
export interface Graph {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

export interface GraphNode {
  readonly id: string;
  /** Ways that face the same condition meet in a junction first, so that the edges grow only as the questions do. */
  readonly kind: "start" | "question" | "junction" | "end";
  /** The index of its question. For the other kinds, that of the question that follows. */
  readonly index: number;
  readonly stop?: Stop;
  readonly isNeverAsked?: boolean;
}

/** From each node, the interview takes the first edge whose gates are all open. */
export interface GraphEdge {
  readonly id: string;
  readonly from: GraphNode;
  readonly to: GraphNode;
  /** `judged` depends on a sentence. `never` is never taken: it ties a question that is never asked to its condition. */
  readonly kind: "plain" | "judged" | "never";
  readonly gates: readonly Gate[];
  /** Empty where there is no other way on. */
  readonly label: string;
}

/** A way out of a node that has not yet reached its next question. */
interface Exit {
  readonly from: GraphNode;
  readonly known: Known;
  /** The gates of the edges that already leave the node. */
  readonly passed: readonly (readonly Gate[])[];
}

export function graphOf(flow: Flow): Graph {
  const never = unreachable(flow);
  const start: GraphNode = { id: "start", kind: "start", index: 0 };
  const nodes = [start];
  const edges: GraphEdge[] = [];
  const questions: GraphNode[] = [];
  const wayFrom = (from: GraphNode, known = NOTHING_KNOWN): Exit => ({ from, known, passed: [] });
  let ways = [wayFrom(start)];

  function connect(way: Exit, to: GraphNode, gates: readonly Gate[] = []) {
    const kind = to.isNeverAsked ? "never" : gates.some(({ kind }) => kind === "sentence") ? "judged" : "plain";
    edges.push({ id: `${way.from.id} ${to.id}`, from: way.from, to, kind, gates, label: labelOf(way, gates) });
  }

  function meet(meeting: readonly Exit[], index: number): Exit {
    const junction: GraphNode = { id: `j${index + 1}`, kind: "junction", index };
    nodes.push(junction);
    for (const way of meeting) connect(way, junction);
    return wayFrom(junction, meeting.map(({ known }) => known).reduce(common));
  }

  for (const stop of flow) {
    const { index } = stop;
    const gates = gatesOf(stop);
    const isNeverAsked = never.has(stop);
    const facing = (way: Exit) => ({ way, left: isNeverAsked ? undefined : undecided(way.known, gates) });
    let faced = ways.map(facing);
    const unsure = faced.filter(({ left }) => left?.length).map(({ way }) => way);
    if (unsure.length > 1) faced = [...faced.filter(({ left }) => !left?.length), facing(meet(unsure, index))];
    // What is known on the ways only spares edges. Whether a question can be asked is for `neverAsked` to say.
    if (!isNeverAsked && faced.every(({ left }) => !left)) faced = [{ way: meet(ways, index), left: gates }];

    const arriving = faced.filter(({ left }) => left).map(({ way }) => way.known);
    const node: GraphNode = { id: `q${index + 1}`, kind: "question", index, stop, isNeverAsked };
    nodes.push(node);
    questions.push(node);
    if (isNeverAsked) {
      const decider = Math.max(...gates.map(({ on }) => on[0]?.index ?? -1));
      connect(wayFrom(questions[decider] ?? questions[index - 1] ?? start), node, gates);
      continue;
    }
    ways = [];
    for (const { way, left } of faced) {
      if (left) connect(way, node, left);
      if (!left) ways.push(way);
      else if (left.length > 0)
        ways.push({ ...way, known: afterPassing(way.known, left), passed: [...way.passed, left] });
    }
    ways.push(wayFrom(node, afterAsking(arriving.reduce(common), stop, gates)));
  }

  const end: GraphNode = { id: "finish", kind: "end", index: flow.length };
  for (const way of ways) connect(way, end);
  return { nodes: [...nodes, end], edges };
}

/** The edges that some answers take, from the start to the end. */
export function routeOf({ nodes, edges }: Graph, given: Given, verdicts?: Verdicts): GraphEdge[] {
  const route: GraphEdge[] = [];
  for (const edge of edges) {
    if (edge.from !== (route.at(-1)?.to ?? nodes[0]) || edge.kind === "never") continue;
    if (edge.gates.every((gate) => isOpen(gate, given, verdicts))) route.push(edge);
  }
  return route;
}

/** A question in one line. A menu may have no words but its options. */
export function questionLine({ question: { text, header, options } }: Stop): string {
  const words = text.trim() || header?.trim() || options.map(({ label }) => label).join(" / ") || "No question yet";
  return words.replace(/\s+/g, " ");
}

function labelOf({ from, passed }: Exit, gates: readonly Gate[]): string {
  if (gates.length === 0) return passed.length === 0 ? "" : otherAnswers(from, passed.flat());
  const words = gates.map((gate) => describeGate(gate, gates.length === 1 && isOwnAnswer(gate, from))).join(", and ");
  const standsAlone = passed.every((earlier) => earlier.some((a) => gates.some((b) => excludes(a, b))));
  return `${standsAlone ? "" : "otherwise, "}${words}`.replace(/\s+/g, " ");
}

function describeGate(gate: Gate, needsNoKey: boolean): string {
  const values = gate.values.map((value) => value.trim() || "(empty)").join(" or ");
  if (gate.kind === "sentence") return `agent judges: ${values}`;
  return gate.kind === "more" || needsNoKey ? values : `${gate.key}: ${values}`;
}

/** A user can always type an answer or give none, so the last way out is never only the labels that are left. */
function otherAnswers(from: GraphNode, tested: readonly Gate[]): string {
  if (from.stop?.question.kind !== "choice" || !tested.every((gate) => isOwnAnswer(gate, from))) return "otherwise";
  const left = answerLabels(from.stop).filter((label) => !tested.some(({ values }) => values.includes(label)));
  const named = left.length > 0 && left.length <= 2 ? `${left.join(", ")} or ` : "";
  return `${named}any other answer`.replace(/\s+/g, " ");
}

function isOwnAnswer({ on }: Gate, { stop }: GraphNode): boolean {
  return on.length === 1 && on[0] === stop;
}
