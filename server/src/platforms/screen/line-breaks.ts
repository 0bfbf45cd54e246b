import { LineBreaker } from "linebreak";

/** Pairs that the older rules keep together: `/1`, `)%`, `$(` and ` .5`. */
const KEPT = /\/(?=\d)|[)\]}。、，）](?=[$%+\\])|[$%+\\](?=[([{])| (?=[.,:;])/g;

/** They also break after the hyphen that starts a word, as in `-v`. */
const PARTED = /(?<=^| )-(?=\p{L})/gu;

/** Where a new line may start in Codex and Copilot CLI, whose Unicode rules are older than our library's. */
export function olderLineBreaks(text: string): number[] {
  // In them a middle dot is as a letter, and all quotes are alike.
  const plain = text.replace(/[\u00B7\u0387]/g, "a").replace(/[\p{Pi}\p{Pf}]/gu, '"');
  const kept = new Set(endsOf(KEPT, plain));
  const unicode = Array.from(new LineBreaker(plain), ({ position }) => position);
  const breaks = new Set([...unicode.filter((offset) => !kept.has(offset)), ...endsOf(PARTED, plain)]);
  return [...breaks].sort((a, b) => a - b);
}

export function endsOf(pattern: RegExp, text: string): number[] {
  return Array.from(text.matchAll(pattern), (found) => found.index + found[0].length);
}
