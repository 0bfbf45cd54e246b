import { nearest } from "../../questions/nearest";
import type { Span } from "../../questions/span";

export type BlockForm = "query" | "gather";

export interface Opener {
  readonly form: BlockForm;
  readonly marker: Span;
  /** After the marker and any punctuation that clings to it. */
  readonly end: number;
  /** Just as the language has it. Anything else is a block only if its body clearly is. */
  readonly exact: boolean;
}

const EXACT_OPENER = /<!--[ \t]*(query|gather)(?=[^\S\r\n]*(?:[\r\n]|$))/y;
const NEAR_OPENER = /(<!--[-\s>\u200b]{0,40}[@#:/]?)([a-z]{3,9})(?![\w-])(?:[^\S\r\n]?[:：;,.])?/iy;
const OTHER_NAMES = new Map<string, BlockForm>([
  ["queries", "query"],
  ["gathering", "gather"],
]);

/** Reads the start of the comment at `start`, if it is a block's or close to one. */
export function readOpener(text: string, start: number): Opener | undefined {
  EXACT_OPENER.lastIndex = NEAR_OPENER.lastIndex = start;
  const exact = EXACT_OPENER.exec(text)?.[1];
  if (exact === "query" || exact === "gather") {
    const end = EXACT_OPENER.lastIndex;
    return {
      form: exact === "query" ? "query" : "gather",
      marker: { start: end - exact.length, end },
      end,
      exact: true,
    };
  }

  const [, lead, word] = NEAR_OPENER.exec(text) ?? [];
  if (lead === undefined || word === undefined || lead.includes("->")) return undefined;
  const form = OTHER_NAMES.get(word.toLowerCase()) ?? (nearest(word, ["query", "gather"]) as BlockForm | undefined);
  const marker = { start: start + lead.length, end: start + lead.length + word.length };
  return form && { form, marker, end: NEAR_OPENER.lastIndex, exact: false };
}
