import type { distance } from "fastest-levenshtein";

let editDistance: typeof distance | undefined;

/** The known word that `word` is most likely a slip for, in any letter case. Nothing when none is close. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let fewest = Infinity;
  for (const candidate of known) {
    const allowed = candidate.length <= 5 ? 1 : candidate.length <= 11 ? 2 : 3;
    if (Math.abs(candidate.length - typed.length) > allowed) continue;
    const count = slips(typed, candidate.toLowerCase());
    if (count <= allowed && count < fewest) [best, fewest] = [candidate, count];
  }
  return best;
}

/** Two letters swapped are one slip of the fingers, though they are two edits. */
export function slips(typed: string, meant: string): number {
  if (typed === meant) return 0;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  if (typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === meant) return 1;
  // Loading it allocates a 256 kB table, which a file without slips never needs.
  editDistance ??= (require("fastest-levenshtein") as { distance: typeof distance }).distance;
  return editDistance(typed, meant);
}
