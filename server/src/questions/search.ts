/** The first index from which `holds` is true to the end of the list; its length when there is none. */
export function firstWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The index of the last item that starts at or before an offset, or -1. */
export function lastBefore<T>(items: readonly T[], offset: number, startOf: (item: T) => number): number {
  return firstWhere(items, (item) => startOf(item) > offset) - 1;
}

/** The last item that starts at or before an offset. Looking up index -1 instead would take V8 several times as long. */
export function itemAt<T>(items: readonly T[], offset: number, startOf: (item: T) => number): T | undefined {
  const index = lastBefore(items, offset, startOf);
  return index < 0 ? undefined : items[index];
}
