import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { flowOf, type Given } from "../../../../server/src/answers/flow";
import { type Graph, graphOf, routeOf } from "../../../../server/src/answers/graph";
import type { FileQuestions } from "../../../../server/src/lsp/protocol";
import { type Progress, type Walk, walkOf } from "../../../../server/src/platforms/walk";
import { count, withCommas } from "../../../../server/src/questions/count";
import { type AgentTab, walkedWay } from "../agents";
import { useKept } from "../kept";
import { Drawing } from "../map/drawing";
import { PART_SIZE, graphPart } from "../map/layout";
import { Gaps, StepButton } from "../parts/widgets";
import type { ViewProps } from "../settings";

const NOTHING_GIVEN: Given = new Map();

/** The file's questions as a graph, with the path of its walk lit. */
export function MapView({ file, selected, question, tab, settings, change }: ViewProps & { tab: AgentTab }) {
  const way = walkedWay(tab, settings.walked);
  const progress = useKept<Progress>(`walk ${way?.id}`).get();
  const { flow, graph, walk } = useMemo(() => {
    const walk = way && progress && walkOf(file, progress, way.platform, way.mode);
    const flow = walk ? walk.stages.flatMap(({ stops }) => stops) : flowOf(file);
    return { flow, graph: graphOf(flow), walk };
  }, [file, progress, way?.id]);

  const cursor = flow.find(({ place }) => place.set === selected && place.question === question);
  const [turnedTo, turnTo] = useState<number>();
  useLayoutEffect(() => turnTo(undefined), [selected, question]);
  const near = turnedTo ?? flow.findIndex(({ place }) => place.set >= selected && place.question >= question);
  const first = Math.floor((flow[near] ?? flow.at(-1) ?? { index: 0 }).index / PART_SIZE) * PART_SIZE;
  const last = Math.min(first + PART_SIZE, flow.length);
  const ends = {
    start: first > 0 ? `${withCommas(first)} above` : "Start",
    end: last < flow.length ? `${withCommas(flow.length - last)} below` : "End",
  };
  const never = graph.nodes.filter(({ isNeverAsked }) => isNeverAsked).length;
  const goTo = (index: number) => flow[index] && (() => turnTo(index));

  return (
    <>
      <div class="lead-in">
        <p class="intro">
          {count(flow.length, "question")}
          {never > 0 && `, ${withCommas(never)} never asked`}.{" "}
          {walk ? `Your walk on ${tab.name} is lit.` : "A path that you walk is lit."}
        </p>
        <button class="quiet" onClick={() => change({ view: "file" })}>
          {walk ? "Back to the walk" : "Walk it"}
        </button>
      </div>
      <LeftOut file={file} />
      {flow.length > PART_SIZE && (
        <nav class="stepper" aria-label="Parts of the map">
          <StepButton to="previous" label="Earlier questions" go={goTo(first - PART_SIZE)} />
          <span role="status">
            Only questions {withCommas(first + 1)} to {withCommas(last)} are drawn
          </span>
          <StepButton to="next" label="Later questions" go={goTo(last)} />
        </nav>
      )}
      <Drawing
        graph={graphPart(graph, first)}
        taken={new Set(walk && takenBy(walk, graph))}
        given={walk?.given ?? NOTHING_GIVEN}
        {...{ file, ends, cursor }}
      />
    </>
  );
}

/** The ids of the edges that a walk has taken so far. */
function takenBy({ given, progress, stages, at }: Walk, graph: Graph): string[] {
  const route = routeOf(graph, given, new Map(progress.verdicts));
  const waiting = stages[at]?.stops.find((stop) => given.get(stop) === null);
  const arrival = route.findIndex(({ to }) => waiting && to.stop === waiting);
  // The edge into a question whose sentence is not judged yet may never be taken.
  const length = arrival < 0 ? route.length : arrival + (stages[at]?.sentence === undefined ? 1 : 0);
  return route.slice(0, length).map(({ id }) => id);
}

function LeftOut({ file }: { file: FileQuestions }) {
  const unread = file.entries.filter(({ set }) => set.questions.length === 0).length + (file.unread ?? 0);
  const gaps = [
    unread > 0 && `${count(unread, "step")} that cannot be read`,
    file.cutShort && "whatever is past the limit at which reading stopped",
  ];
  return <Gaps lead="Left out" gaps={gaps} />;
}
