/** Which questions no answers can lead to. It makes one pass, and carries what each question needs of those above it. */
import { answerLabels, type Flow, type Stop, takesAnyText } from "./flow";
import { gatesOf } from "./gates";
import { fold } from "./match-options";

/** For some stops that take one answer, the answers that they may have had. */
type Needs = ReadonlyMap<Stop, readonly string[]>;

/** Forgetting the farthest needs can only make a question seem reachable, and keeps the pass linear. */
const MOST_NEEDS = 200;

/** Each of these is certainly never asked. A sentence may always be true, and a choice is answered by its labels. */
export function unreachable(flow: Flow): Set<Stop> {
  const contested = contestedIn(flow);
  const reached = new Map<Stop, Needs>();

  /** What it takes, beside `needs`, for a stop to be asked and to give one of these answers. */
  const giving = (needs: Needs, stop: Stop, values: readonly string[]): Needs | undefined => {
    const itsOwn = values.length > 0 ? reached.get(stop) : undefined;
    const asked = itsOwn && both(needs, itsOwn);
    return asked && contested.has(stop) ? both(asked, new Map([[stop, values.map(fold)]])) : asked;
  };

  for (const stop of flow) {
    let needs: Needs | undefined = new Map();
    for (const ways of testsOf(stop)) {
      const before: Needs | undefined = needs;
      const open: Needs[] = ways.flatMap(([on, values]) => (before && giving(before, on, values)) ?? []);
      needs = open.length > 0 ? open.reduce(either) : undefined;
    }
    if (needs) reached.set(stop, needs);
  }
  return new Set(flow.filter((stop) => !reached.has(stop)));
}

/** Those of some values that a stop can have as its answer. */
export function possibleAnswers(stop: Stop, values: readonly string[]): readonly string[] {
  if (stop.isUnsure || takesAnyText(stop)) return values;
  const labels = answerLabels(stop);
  return values.filter((value) => labels.includes(value));
}

/**
 * All that must hold for a stop to be asked. Each holds if any of its stops has one of the answers beside it.
 * Those with the fewest stops come first, since what they need may rule out some of the others'.
 */
function testsOf(stop: Stop): (readonly [Stop, readonly string[]])[][] {
  return gatesOf(stop)
    .filter(({ kind }) => kind !== "sentence")
    .map(({ kind, on, values }) =>
      on.map((each) => [each, kind === "more" ? values : possibleAnswers(each, values)] as const),
    )
    .sort((a, b) => a.length - b.length);
}

/** The stops of which no one answer passes every test. Only these can lead to a contradiction. */
function contestedIn(flow: Flow): Set<Stop> {
  const passing = new Map<Stop, readonly string[]>();
  for (const [stop, values] of flow.flatMap(testsOf).flat()) {
    const folded = values.map(fold);
    if (stop.question.kind !== "multi-choice" && !stop.isUnsure)
      passing.set(stop, intersection(passing.get(stop) ?? folded, folded));
  }
  return new Set([...passing].flatMap(([stop, values]) => (values.length === 0 ? stop : [])));
}

/** Absent where they contradict each other. The larger is copied only if the smaller adds to it. */
function both(a: Needs, b: Needs): Needs | undefined {
  const [larger, smaller] = a.size < b.size ? [b, a] : [a, b];
  let joined: Map<Stop, readonly string[]> | undefined;
  for (const [stop, values] of smaller) {
    const known = larger.get(stop);
    const left = known && known !== values ? intersection(known, values) : values;
    if (left.length === 0) return undefined;
    if (left.length !== known?.length) (joined ??= new Map(larger)).set(stop, left);
  }
  if (!joined || joined.size <= MOST_NEEDS) return joined ?? larger;
  return new Map([...joined].sort(([x], [y]) => y.index - x.index).slice(0, MOST_NEEDS));
}

function intersection(a: readonly string[], b: readonly string[]): string[] {
  return a.filter((value) => b.includes(value));
}

function either(a: Needs, b: Needs): Needs {
  const needs = new Map<Stop, readonly string[]>();
  for (const [stop, values] of a) {
    const others = b.get(stop);
    if (others) needs.set(stop, [...new Set([...values, ...others])]);
  }
  return needs;
}
