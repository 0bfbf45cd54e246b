import { PORTABLE } from "../../platforms";
import type { Option, Question } from "../../questions/model";
import { entryOf } from "../../questions/syntax";
import { columnsOf } from "../../questions/width";
import type { WrittenOption, WrittenQuestion } from "../../questions/written";

export interface Portable {
  readonly question: Question;
  /** What had to be left out of it. */
  readonly notes: readonly string[];
}

/** A question as a valid block can hold it, but for its number of options. Nothing where no block can. */
export function portable(written: WrittenQuestion): Portable | undefined {
  const isText = written.options.length === 0;
  const options = distinct(written.options.map((option) => lettered(option, written.options.length)));
  const text = written.text.trim() || (isText ? "" : "Which option do you want?");
  const texts = [text, ...options.flatMap(({ label, description }) => [label, description ?? label])];
  if (
    options.length === 1 ||
    (isText && written.openEnded) ||
    [written, ...written.options].some(isComputed) ||
    written.options.some(({ label }) => !label.trim())
  )
    return undefined;
  if (texts.some((each) => !each || each.length > PORTABLE.maxOptionLength)) return undefined;

  // An answer is keyed by a block's header, as it was by a widget's key.
  const title = (written.header ?? (isText ? undefined : written.key))?.trim();
  const fits = title !== undefined && columnsOf(title) <= PORTABLE.maxHeaderColumns;
  const header = fits && !(isText && written.key) ? title : undefined;
  const kind = isText ? "text" : written.kind;
  const notes = [
    title && (!header || isText) ? `header: ${title}` : "",
    written.key && !isText && written.key !== title ? `key: ${written.key}` : "",
    written.example && !isText ? `example: ${written.example}` : "",
    !written.required && !isText ? "An answer is optional." : "",
    written.openEnded ? "The options may differ at run time." : "",
  ];
  const question = { ...written, kind, text, header, options, yesNo: undefined };
  return { question, notes: notes.filter(Boolean) };
}

/** Prose such as "If B:" needs the letter. A number is the option's place, until a split moves it. */
function lettered({ label, description, letter }: WrittenOption, count: number): Option {
  const isKept = letter !== undefined && (/\D/.test(letter) || count > PORTABLE.maxOptions);
  return { label: isKept ? `${letter}) ${label}` : label, description: description?.trim() || label };
}

/** A block may not repeat a label, nor use one that an agent keeps for itself. */
function distinct(options: readonly Option[]): Option[] {
  const fold = (label: string) => label.trim().toLowerCase();
  const taken = new Set<string>(PORTABLE.reservedLabels.map(fold));
  return options.map((option, index) => {
    let { label } = option;
    while (taken.has(fold(label))) label += ` (${index + 1})`;
    taken.add(fold(label));
    return { ...option, label };
  });
}

/** Code that works out a text is not that text. */
function isComputed({ node }: WrittenQuestion | WrittenOption): boolean {
  return ["question", "label", "title"].some((key) => entryOf(node, key)?.value.kind === "unknown");
}
