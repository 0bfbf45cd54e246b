/** A space that looks like any other, or like nothing, in words. */
export function spaceName(space: string): string {
  const names: Record<string, string> = { "\u00a0": "a no-break", "\u3000": "a full-width", "\u200b": "a zero-width" };
  const code = space.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return `${names[space] ?? "an unusual"} space (U+${code})`;
}
