import { type Field, fieldOf } from "../../questions/fields";
import type { Option } from "../../questions/model";
import type { Completion } from "../completion";
import { literal, oneLine } from "../display";
import { isTopLevel, listAround, type OpenBlock, unquoted } from "./open-block";

/** The values that the key on the cursor's line takes. Undefined where the cursor is not at a value. */
export function completeValues(
  block: OpenBlock,
  offset: number,
  trigger: string | undefined,
): Completion[] | undefined {
  const { current } = block;
  const list = listAround(block);
  const contentStart = current.start + current.column;
  const isListed = list?.field.kind === "numbers" && current.dash !== "";
  const from = isListed ? 0 : current.content.indexOf(":") + 1;
  if ((!isListed && current.key === undefined) || offset < contentStart + from) return undefined;

  const scope = isTopLevel(block, current) ? block.form : list?.field.items;
  const field = isListed ? list.field : scope && scope !== "text" ? fieldOf(scope, current.key ?? "") : undefined;
  const before = current.content.slice(from, offset - contentStart);
  const after = current.content.slice(offset - contentStart);
  const isInBrackets = field?.kind === "numbers" && /^\s*\[(?:[\d\s,]*)(?:[a-z][\w-]*)?$/i.test(before);
  if (!field || (!isInBrackets && !/^[ \t]*(?:["']?[\w-]*)$/.test(before.trimStart()))) return [];

  const typed = before.split(/[^\w-]/).at(-1) ?? "";
  const rest = /^[\w-]*/.exec(after)?.[0] ?? "";
  const gap = before === "" && (!isListed || current.dash === "-") ? " " : "";
  // A space after a list's number is not yet the place of the next.
  if (isInBrackets && /\d\s+$/.test(before.slice(0, before.length - typed.length).slice(-9))) return [];
  if (gap && /^\s+[^\s#]/.test(after)) return [];

  const others = isListed
    ? list.items.map(([row]) => row?.value)
    : `${before.slice(0, before.length - typed.length)} ${after.slice(rest.length).split("#")[0]}`.match(/\d+/g);
  const choices = field.kind === "numbers" ? numbers(block, others ?? []) : words(field);
  const isFinished = choices.some(({ snippet }) => snippet === typed + rest);
  const isMulti = block.set?.questions[0]?.kind === "multi-choice";
  // After a finished value, and after a colon that a list may follow, Enter must make a new line.
  const mayBeList = field.kind === "numbers" && isMulti && !isListed && !isInBrackets;
  if (trigger !== undefined && (isFinished || (gap && (mayBeList || isListed)))) return [];
  if (mayBeList && before.trim() === "" && after.trim() === "") choices.push(...LISTS);

  return choices.map((choice, index) => ({
    ...choice,
    kind: "value",
    span: { start: offset - typed.length, end: offset + rest.length },
    snippet: gap + choice.snippet,
    // On a finished value the author has asked for the others, which its own letters would filter out.
    filterText: isFinished ? typed + choice.label : choice.label,
    sortText: String(index).padStart(2, "0"),
  }));
}

type ValueOffer = Omit<Completion, "kind" | "span">;

const LISTS: readonly ValueOffer[] = [
  { label: "[…]", detail: "Several options", snippet: "[$1]", retrigger: true },
  { label: "[]", detail: "No option", snippet: "[]" },
];

function words({ values = [] }: Field): ValueOffer[] {
  return values.map(({ name, meaning }) => ({ label: name, documentation: meaning, snippet: name }));
}

function numbers(block: OpenBlock, taken: readonly (string | undefined)[]): ValueOffer[] {
  return optionsSoFar(block)
    .map(({ label, description }, index) => ({
      label: `${index + 1} ${oneLine(label, 60)}`.trim(),
      documentation: description && literal(description),
      snippet: String(index + 1),
    }))
    .filter(({ snippet }) => !taken.includes(snippet));
}

/** The reader knows quotes and braces; the rows still count when a half-typed line has hidden the list from it. */
function optionsSoFar({ set, above, below }: OpenBlock): readonly Option[] {
  const read = set?.questions[0]?.options ?? [];
  const labels = [...above, ...below].filter(({ key }) => key === "label");
  return read.length >= labels.length ? read : labels.map(({ value }) => ({ label: unquoted(value) }));
}
