export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { ms: performance.now() - start, result };
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs the named programs in turns, so that a busy moment falls on all alike, and gives each one's median. */
export async function inTurns(names, rounds, measure) {
  const seen = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of names) seen[name].push(await measure(name, round));
  }
  return Object.fromEntries(names.map((name) => [name, median(seen[name])]));
}
