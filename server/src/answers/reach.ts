/** Which questions no answers can lead to. It makes one pass, and carries what each question needs of those above it. */
import { answerLabels, type Condition, type Flow, type Stop, takesAnyText } from "./flow";
import { fold } from "./match-options";

/** For some stops that take one answer, the answers that they may have had. */
type Needs = ReadonlyMap<Stop, readonly string[]>;

/** Forgetting a need can only make a question seem reachable, and keeps the pass linear. */
const MOST_NEEDS = 200;

/** Each of these is certainly never asked. A sentence may always be true, and a choice is answered by its labels. */
export function neverAsked(flow: Flow): Set<Stop> {
  const contested = testedTwice(flow);
  const reached = new Map<Stop, Needs>();

  /** What it takes for a stop to be asked and to give one of these answers. */
  const giving = (stop: Stop, values: readonly string[]): Needs | undefined => {
    const needs = values.length > 0 ? reached.get(stop) : undefined;
    if (!needs || !contested.has(stop) || stop.question.kind === "multi-choice") return needs;
    return needs.size < MOST_NEEDS ? new Map(needs).set(stop, values.map(fold)) : needs;
  };
  const meeting = (needs: Needs, { on, values }: Condition): Needs | undefined => {
    const ways = on.flatMap((stop) => both(needs, giving(stop, possibleAnswers(stop, values))) ?? []);
    return ways.length > 0 ? ways.reduce(either) : undefined;
  };

  for (const stop of flow) {
    const { continues, conditions } = stop;
    const more = continues?.question.options.slice(-1).map(({ label }) => label) ?? [];
    let needs = continues ? giving(continues, more) : new Map<Stop, string[]>();
    for (const condition of conditions) needs &&= meeting(needs, condition);
    if (needs) reached.set(stop, needs);
  }
  return new Set(flow.filter((stop) => !reached.has(stop)));
}

/** Those of some values that a stop can have as its answer. */
export function possibleAnswers(stop: Stop, values: readonly string[]): readonly string[] {
  if (takesAnyText(stop)) return values;
  const labels = answerLabels(stop);
  return values.filter((value) => labels.includes(value));
}

/** An answer that is tested only once can contradict nothing. */
function testedTwice(flow: Flow): Set<Stop> {
  const [once, twice] = [new Set<Stop>(), new Set<Stop>()];
  for (const { conditions, continues } of flow) {
    for (const stop of conditions.flatMap(({ on }) => on).concat(continues ?? [])) {
      (once.has(stop) ? twice : once).add(stop);
    }
  }
  return twice;
}

/** Absent where they contradict each other. */
function both(a: Needs, b: Needs | undefined): Needs | undefined {
  if (!b || a.size === 0) return b;
  const needs = new Map(a);
  for (const [stop, values] of b) {
    const shared = needs.get(stop)?.filter((value) => values.includes(value));
    if (shared?.length === 0) return undefined;
    if (shared || needs.size < MOST_NEEDS) needs.set(stop, shared ?? values);
  }
  return needs;
}

function either(a: Needs, b: Needs): Needs {
  const needs = new Map<Stop, readonly string[]>();
  for (const [stop, values] of a) {
    const others = b.get(stop);
    if (others) needs.set(stop, [...new Set([...values, ...others])]);
  }
  return needs;
}
