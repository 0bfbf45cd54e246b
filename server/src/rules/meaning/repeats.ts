/** The items whose text an earlier one has too. An empty text is one not yet written, and repeats nothing. */
export function repeats<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const text = textOf(item);
    return text !== "" && seen.size === seen.add(text).size;
  });
}
