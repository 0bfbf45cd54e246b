import { cached, groupBy } from "../../questions/collections";
import { nearest } from "../../questions/nearest";
import { entryOf } from "../../questions/syntax";
import type { WrittenOption, WrittenSet } from "../../questions/written";

/** The options that a default picks, counting from 0, also where it names them by their labels. */
export function defaultsMeant({ node, questions: [question] }: WrittenSet): readonly number[] | undefined {
  const value = entryOf(node, "default")?.value;
  if (!question || !value || question.defaults) return question?.defaults;
  const items = value.kind === "list" && question.kind === "multi-choice" ? value.items : [value];
  const numbers = items.map((item) => item.kind === "scalar" && labelNumber(item.text, question.options, true));
  return numbers.every((number) => typeof number === "number") ? numbers.map((number) => number - 1) : undefined;
}

/** The number of the one option that has this label, in any letter case and with or without "(Recommended)". */
export function labelNumber(text: string, options: readonly WrittenOption[], numbersFirst = false): number | undefined {
  if (numbersFirst && /^[1-9]\d*$/.test(text) && Number(text) <= options.length) return Number(text);
  const { exact, loose } = cached(LABELS, options, () => numbersByLabel(options));
  const found = exact.get(text) ?? loose.get(looseLabel(text));
  return found?.length === 1 ? found[0].number : undefined;
}

/** The option that a wrong default most likely means, as its number. */
export function guess(text: string, options: readonly WrittenOption[]): number {
  const labels = options.map(({ label }) => label);
  const typed = text.toLowerCase();
  const near = nearest(text, labels) ?? labels.find((label) => typed.length > 1 && label.toLowerCase().includes(typed));
  if (near !== undefined && !/^-?\d+$/.test(text)) return labels.indexOf(near) + 1;
  const ordinal = ["first", "second", "third", "fourth"].indexOf(typed) + 1 || ["a", "b", "c", "d"].indexOf(typed) + 1;
  const number = typed === "last" ? options.length : ordinal || Number(/-?\d+/.exec(text)?.[0] ?? 1);
  return Math.max(1, Math.min(number, options.length));
}

/** What `1, 3`, `Lint and Test`, `all` or `none` means on a multi-choice. */
export function severalMeant(text: string, options: readonly WrittenOption[]): number[] | undefined {
  if (labelNumber(text, options)) return undefined;
  if (/^(?:none|nothing|null|~)$/i.test(text)) return [];
  if (/^all$/i.test(text)) return options.map((_, index) => index + 1);
  const words = /^[\d ]+$/.test(text) ? text.split(" ") : text.split(/[,;]| and /);
  const numbers = words.filter((word) => word.trim()).map((word) => labelNumber(word.trim(), options, true));
  return numbers.length > 1 && numbers.every((number) => number !== undefined) ? numbers : undefined;
}

/** Kept for each question, so that a long list of defaults does not search the options once for each item. */
const LABELS = new WeakMap<readonly WrittenOption[], ReturnType<typeof numbersByLabel>>();

function numbersByLabel(options: readonly WrittenOption[]) {
  const numbered = options.flatMap(({ label }, index) => (label ? { label, number: index + 1 } : []));
  return { exact: groupBy(numbered, ({ label }) => label), loose: groupBy(numbered, ({ label }) => looseLabel(label)) };
}

function looseLabel(label: string): string {
  return label.toLowerCase().replace("(recommended)", "").trim();
}
