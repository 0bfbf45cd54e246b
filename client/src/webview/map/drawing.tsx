import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { describeAnswer } from "../../../../server/src/answers/answer";
import type { Given, Stop } from "../../../../server/src/answers/flow";
import { type Graph, type GraphNode, questionLine } from "../../../../server/src/answers/graph";
import type { FileQuestions } from "../../../../server/src/lsp/protocol";
import { printable } from "../../../../server/src/questions/printable";
import { tellHost } from "../host";
import { Icon } from "../parts/widgets";
import { type Box, layOut, outlineOf } from "./layout";

/** A wide map shrinks to fit the panel as far as its text stays legible, and then scrolls. */
const LEAST_ZOOM = 0.8;

interface Props {
  file: FileQuestions;
  graph: Graph;
  /** What to call its start and its end. */
  ends: { start: string; end: string };
  /** The question at the editor's cursor. */
  cursor?: Stop;
  /** The ids of the edges that the walk took, and its answers. */
  taken: ReadonlySet<string>;
  given: Given;
}

/** Buttons for the questions, over a drawing of the edges. It is one stop for Tab, and the arrow keys move within it. */
export function Drawing({ file, graph, ends, cursor, taken, given }: Props) {
  const outline = outlineOf(graph);
  const { width, height, boxes, paths } = useMemo(() => layOut(outline), [JSON.stringify(outline)]);
  const area = useRef<HTMLDivElement>(null);
  const zoom = Math.min(Math.max(useWidth(area) / width, LEAST_ZOOM), 1);
  const [focused, setFocused] = useState<string>();
  const entrance =
    graph.nodes.find(({ id }) => id === focused) ??
    graph.nodes.find(({ stop }) => stop && stop === cursor) ??
    graph.nodes.find(({ stop }) => stop);
  const lit = new Set(graph.edges.flatMap(({ id, from, to }) => (taken.has(id) ? [from, to] : [])));

  useLayoutEffect(() => {
    area.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [cursor?.index, zoom]);

  function onKeyDown(event: KeyboardEvent) {
    const buttons = [...(area.current?.querySelectorAll("button") ?? [])];
    const at = buttons.findIndex((button) => button === event.target);
    const moves = { ArrowUp: at - 1, ArrowLeft: at - 1, ArrowDown: at + 1, ArrowRight: at + 1 };
    const to = ({ ...moves, Home: 0, End: buttons.length - 1 } as Record<string, number>)[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    buttons[to]?.focus();
  }

  function question(node: GraphNode, stop: Stop) {
    const entry = file.entries[stop.place.set];
    const range = stop.set.questions.length > 1 ? entry?.questions[stop.place.question]?.range : entry?.range;
    if (!entry || !range) return null;
    const words = legible(questionLine(stop));
    const { icon, note } = captionOf(node, stop, given, entry.damage);
    const line = `line ${range.start.line + 1}`;
    return (
      <button
        key={node.id}
        class={classes("node", node.isNeverAsked && "never", lit.has(node) && "lit")}
        style={boxStyle(boxes.get(node.id))}
        title={`${words}\n${note}\nGo to ${line}`}
        aria-label={[words, note, line].filter(Boolean).join(", ")}
        aria-description={describeWays(node, graph, ends.end)}
        aria-current={stop === cursor ? "location" : undefined}
        tabIndex={node === entrance ? 0 : -1}
        onFocus={() => setFocused(node.id)}
        onBlur={() => setFocused(undefined)}
        onClick={() => tellHost({ type: "reveal", range, focus: true })}
      >
        <span class="words">{words}</span>
        <span class="about">
          {icon && <Icon name={icon} />}
          <span class="said">{note}</span>
          {line}
        </span>
      </button>
    );
  }

  return (
    <div class="map" role="group" aria-label="Map of the questions" ref={area} onKeyDown={onKeyDown}>
      <div class="sheet" style={{ width: `${width}px`, height: `${height}px`, zoom }}>
        <svg width={width} height={height} aria-hidden>
          {["arrow", "arrow-lit"].map((id) => (
            <marker key={id} id={id} {...ARROWHEAD}>
              <path d="M0 0 7 3.5 0 7z" />
            </marker>
          ))}
          {graph.edges.map(({ id, kind, to }) => (
            <path key={id} class={classes("edge", kind, `to-${to.kind}`, taken.has(id) && "lit")} d={paths.get(id)} />
          ))}
        </svg>
        {graph.edges.map(
          ({ id, kind, label }) =>
            label && (
              <span
                key={id}
                class={classes("label", kind, taken.has(id) && "lit")}
                style={boxStyle(boxes.get(id))}
                title={legible(label)}
                aria-hidden
              >
                <span class="words">{legible(label)}</span>
              </span>
            ),
        )}
        {graph.nodes.map((node) =>
          node.stop ? (
            question(node, node.stop)
          ) : (
            <span
              key={node.id}
              class={classes(node.kind === "junction" ? "junction" : "terminus", lit.has(node) && "lit")}
              style={boxStyle(boxes.get(node.id))}
            >
              {(node.kind === "start" || node.kind === "end") && ends[node.kind]}
              {node.kind === "start" && <span class="unseen">{describeWays(node, graph, ends.end)}</span>}
            </span>
          ),
        )}
      </div>
    </div>
  );
}

const ARROWHEAD = {
  markerUnits: "userSpaceOnUse",
  markerWidth: 7,
  markerHeight: 7,
  refX: 7,
  refY: 3.5,
  orient: "auto",
};

function useWidth(area: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(Infinity);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (area.current) observer.observe(area.current);
    return () => observer.disconnect();
  }, []);
  return width;
}

/** What stands under a question's words: its state, or else its name. */
function captionOf({ isNeverAsked }: GraphNode, stop: Stop, given: Given, damage: string | undefined) {
  const { question } = stop;
  const answer = given.get(stop);
  if (isNeverAsked) return { icon: "warning", note: "Never asked" } as const;
  if (damage) return { icon: "error", note: "Partly unreadable" } as const;
  if (answer) return { icon: "check", note: legible(describeAnswer(question, answer)) } as const;
  return { note: stop.key === question.text.trim() ? "" : legible(stop.key) };
}

/** The edges that leave a node, in words, for those who cannot see them. */
function describeWays(node: GraphNode, graph: Graph, end: string): string {
  const ways = graph.edges.filter(({ from, kind }) => from === node && kind !== "never");
  return ways
    .map(({ label, to }) => {
      const next =
        to.kind === "junction" ? describeWays(to, graph, end) : to.stop ? legible(questionLine(to.stop)) : end;
      return `${legible(label) || "Next"}: ${next}`;
    })
    .join("; ");
}

function boxStyle(box: Box | undefined) {
  if (!box) return undefined;
  const { x, y, width, height, lines } = box;
  return `left:${x - width / 2}px; top:${y - height / 2}px; width:${width}px; min-height:${height}px; --lines:${lines}`;
}

function legible(text: string): string {
  return printable(text.length > 500 ? `${text.slice(0, 500)}…` : text);
}

function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
