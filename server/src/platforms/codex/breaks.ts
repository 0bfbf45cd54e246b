import { lineBreaks } from "../screen/line-breaks";

/** Pairs that the older rules keep together: `/1`, `)%`, `$(`, ` .5`, and a quote before an opening bracket. */
const KEPT = /\/(?=\d)|[)\]}。、，）](?=[$%+\\])|[$%+\\](?=[([{])| (?=[.,:;])|["'] +(?=[([{（「【《])/g;

/** They also break after the hyphen that starts a word, as in `-v`. */
const PARTED = /(?<=^| )-(?=\p{L})/gu;

/** Where a new line may start by the rules of Unicode 15.0, which Codex and Copilot CLI follow. Ours are newer. */
export function olderLineBreaks(text: string): number[] {
  // These have had rules of their own since: a middle dot was as a letter, and all quotes were alike.
  const plain = text.replace(/[\u00B7\u0387]/g, "a").replace(/[\p{Pi}\p{Pf}]/gu, '"');
  const ends = (pattern: RegExp) => Array.from(plain.matchAll(pattern), (found) => found.index + found[0].length);
  const kept = new Set(ends(KEPT));
  const breaks = new Set([...lineBreaks(plain).filter((offset) => !kept.has(offset)), ...ends(PARTED)]);
  return [...breaks].sort((a, b) => a - b);
}
