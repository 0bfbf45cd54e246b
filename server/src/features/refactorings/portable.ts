import { PORTABLE } from "../../platforms";
import type { Option, Question } from "../../questions/model";
import { entryOf, scalarOf } from "../../questions/syntax";
import { columnsOf } from "../../questions/width";
import type { Caveat, QuestionDocument, WrittenOption, WrittenQuestion } from "../../questions/written";
import { quote } from "../../rules/wording";
import type { QuestionSite } from "../../write/layout";
import { areMarksInUse } from "../../write/marks";
import { capitalised, keysBefore } from "./lead-in";
import { runTimeOptions } from "./options-from";

export interface Portable {
  readonly written: WrittenQuestion;
  readonly question: Question;
  /** What a block has no field for. */
  readonly notes: readonly string[];
  /** For each option, what the agent is to do once it is picked. */
  readonly orders: readonly (string | undefined)[];
}

/** Why something stays as it is written, as the end of a sentence. */
export interface Refusal {
  readonly reason: string;
}

/** A question as a valid block can hold it, but for its number of options. */
export function portable(site: QuestionSite, recommendedAsDefault: boolean): Portable | Refusal {
  const { document, set, question: written } = site;
  const runTime = runTimeOptions(site);
  const listed = runTime?.fixed ?? written.options;
  const isText = listed.length === 0 && !runTime;
  const words = written.text.trim();
  const reason = runTime ? undefined : doubtAbout(document, written);
  if (reason) return { reason };
  if (set.dialect && [written, ...listed].some((part) => isComputed(document, part)))
    return { reason: "code works out its text" };
  if (!words) return { reason: "the question itself is not written" };
  if (!set.dialect && /^["“][^"”]*$/.test(words)) return { reason: "its question goes on past what could be read" };
  if (listed.some(({ label }) => !label.trim())) return { reason: "an option has no label" };
  if (runTime ? listed.length >= PORTABLE.maxOptions : listed.length === 1)
    return { reason: runTime ? "its fixed options leave no room for the others" : "it has only one option" };

  const split = listed.map((option) => (set.dialect ? { option } : withoutOrder(document, option)));
  // Splitting moves an option from the place that is its number.
  const isMoved = listed.length > PORTABLE.maxOptions || runTime !== undefined;
  const needsNumbers = isMoved && areMarksInUse(site);
  const options = uniqueLabels(split.map(({ option }, index) => withMark(option, index, needsNumbers)));
  // A question that went on from its lead-in's colon stands alone in a block.
  const text = written.textNode || set.dialect ? words : words.replace(/^\p{Ll}+(?=[ ?])/u, capitalised);
  const texts = [text, ...options.flatMap(({ label, description = "" }) => [label, description])];
  if (texts.some(({ length }) => length > PORTABLE.maxOptionLength))
    return { reason: "a text is too long for a block" };

  // An answer is keyed by a block's header, as it was by a widget's key.
  const widgetKey = set.form === "widget" && !isText ? written.key : undefined;
  const title = (written.header ?? keysBefore(document, set)?.header ?? widgetKey)?.trim();
  const header = title && !isText && columnsOf(title) <= PORTABLE.maxHeaderColumns ? title : undefined;
  const key = isText ? (written.key ?? title?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_")) : written.key;
  const picked = written.defaults?.map((index) => index - (written.options.length - listed.length));
  const isStated = entryOf(written.node, "default") !== undefined;
  const defaults = (isStated || recommendedAsDefault) && !runTime ? picked : undefined;
  const unmarked = (defaults ? [] : (picked ?? [])).flatMap((index) => {
    const { label = "", description = "" } = options[index] ?? {};
    return /recommended/i.test(label + description) ? [] : [`Recommended: ${label}`];
  });
  const notes = [
    title && !header && !isText ? `header: ${title}` : "",
    written.example && !isText ? `example: ${written.example}` : "",
    !written.required && !isText ? "An answer is optional." : "",
    ...unmarked,
  ];
  const question: Question = {
    kind: isText ? "text" : written.kind === "text" ? "choice" : written.kind,
    text,
    header,
    key: key === header ? undefined : key,
    options,
    optionsFrom: runTime?.sentence,
    defaults,
    defaultText: isText ? scalarOf(written.node, "default")?.text : undefined,
    example: written.example ?? (isText ? GIVEN_EXAMPLE.exec(text)?.[1] : undefined),
    required: written.required,
  };
  return { written, question, notes: notes.filter(Boolean), orders: split.map(({ order }) => order) };
}

/** The first example that a question gives in its own words. */
const GIVEN_EXAMPLE = /\((?:e\.g\.|for example|example)[,:]? +["'`]?([^,"'`()]+)["'`]?(?:,[^()]*)?\)/i;

const CAVEATS: Readonly<Record<Caveat["kind"], string>> = {
  "half-read": "some options could not be read, near",
  template: "it is a format for the model to fill in:",
  conditional: "some options are not always offered:",
  unsure: "it may be a list of something other than options:",
};

function doubtAbout({ text }: QuestionDocument, { caveat, openEnded, options, kind }: WrittenQuestion) {
  if (caveat) return `${CAVEATS[caveat.kind]} ${quote(text.slice(caveat.span.start, caveat.span.end))}`;
  if (options.length === 0 && (openEnded || kind !== "text")) return "its options are not written";
  return openEnded ? "some of its options are made at run time" : undefined;
}

const ARROW = /(?:→|⇒|[-=]>)\s*/;
const ORDER_VERB =
  /(?:then|run|go|proceed|continue|skip|stop|exit|set|mark|jump|return|use|ask|load|read|write|call|show|invoke|spawn|abort)\b/;
const ARROW_TO_VERB = new RegExp(`\\s*${ARROW.source}(?=${ORDER_VERB.source})`, "i");
const IN_BRACKETS = new RegExp(`^\\((${ORDER_VERB.source}[^()]*)\\)$`);
const JUMP = /\b(?:go|proceed|continue|skip|jump|return|back) (?:\w+ )?to \W{0,2}(?:step|phase|section) \w/i;

/** In a list, what follows an arrow, names a step or is an order in brackets is said to the agent, and not to the user. */
function withoutOrder({ text }: QuestionDocument, option: WrittenOption): { option: WrittenOption; order?: string } {
  const { label, description, span } = option;
  if (!description) return { option };
  const source = text.slice(span.start, span.end).replace(/\s+/g, " ");
  const gap = source.slice(source.indexOf(label) + label.length, source.lastIndexOf(description.slice(0, 12)));
  if (/description|(?:→|>)\s*["“]$/i.test(gap)) return { option };
  const arrow = ARROW.test(gap) ? undefined : ARROW_TO_VERB.exec(description);
  if (arrow) {
    const order = description.slice(arrow.index + arrow[0].length);
    return { option: { ...option, description: description.slice(0, arrow.index) }, order };
  }
  const order = ARROW.test(gap) || JUMP.test(description) ? description : IN_BRACKETS.exec(description)?.[1];
  return order ? { option: { ...option, description: undefined }, order } : { option };
}

/** Prose such as "If B:" needs the letter. A number needs no writing while it is the option's place. */
function withMark({ label, description, letter }: WrittenOption, index: number, needsNumbers: boolean): Option {
  const place = String(index + 1);
  const mark = letter !== undefined && letter !== place ? letter : needsNumbers ? place : undefined;
  return { label: mark ? `${mark}) ${label}` : label, description: description?.trim() || label };
}

/** A block may not repeat a label, nor use one that an agent keeps for itself. */
function uniqueLabels(options: readonly Option[]): Option[] {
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
function isComputed({ text }: QuestionDocument, { node }: WrittenQuestion | WrittenOption): boolean {
  const keys = ["question", "header", "label", "title", "description", "multiSelect"];
  const values = node?.kind === "scalar" ? [node] : keys.flatMap((key) => entryOf(node, key)?.value ?? []);
  return values.some(({ kind, span }) => kind === "unknown" || INTERPOLATES.test(text.slice(span.start, span.end)));
}

/** An f-string or a template literal with a slot, alone or joined to other strings. */
const INTERPOLATES = /(?:^|["'][\s+]+)(?:r?fr?["'][^]*\{|`[^]*\$\{)/i;
