/** The items under each key, in their order. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The items in runs of neighbours. Each joins the run before it, if it belongs with that run's first. */
export function runsBy<T>(items: Iterable<T>, belongs: (item: T, first: T) => boolean): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belongs(item, run[0])) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** The value under a key, which is worked out the first time that it is asked for. */
export function cached<Key, Value>(cache: Map<Key, Value> | WeakMap<Key & object, Value>, key: Key, work: () => Value) {
  const values = cache as Map<Key, Value>;
  if (!values.has(key)) values.set(key, work());
  return values.get(key) as Value;
}

/** The same list, with some changes to one item. */
export function changedAt<T>(items: readonly T[], index: number, changes: Partial<T>): T[] {
  return items.map((item, at) => (at === index ? { ...item, ...changes } : item));
}
