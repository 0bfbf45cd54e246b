/** The orders around a call or a message: all that a model needs of the agent guide for that one question. */
import { type Condition, type Flow, resolve, type Stop } from "../answers/flow";
import { mentionsIn } from "../answers/mentions";
import type { Platform } from "../platforms/platform";
import { series } from "../questions/count";
import { textsIn, type Turn } from "./asking";
import { FOUND } from "./call";
import { inlineMarkdown } from "./prose";

/** The paragraph above a turn: whether to ask, what to fill in, and how to wait. */
export function wordsBefore(turn: Turn, agent: Platform): string {
  const { stops, sent, opening } = turn;
  return [
    ...conditionOf(stops),
    ...stops.flatMap((stop) => findingOptions(stop, turn, agent)),
    ...fillingIn(turn),
    ...(opening ? [`Say first: ${asWords(opening)}`] : []),
    ...(sent ? unsentDescriptions(turn) : []),
    sent
      ? "Make this tool call, and wait for the answer:"
      : "Ask this as plain text, and end your turn to wait for the answer:",
  ].join(" ");
}

/** The paragraph below it: what the answer is called, and what to do with none. */
export function wordsAfter({ stops, sent }: Turn, { tool }: Platform): string {
  const waiting = sent && tool?.recipe.waiting;
  return [...(waiting ? [waiting] : []), ...naming(stops), withoutAnswer(stops)].join(" ");
}

function conditionOf([stop]: Flow): string[] {
  if (!stop) return [];
  const { continues, conditions, sentences } = stop;
  const tests = [
    ...(continues ? [`the user picked ${asWords(moreOf(continues))} in the last question`] : []),
    ...conditions.map(testOf),
    ...(sentences.length > 0 ? [`this is true: ${sentences.map(unstopped).join("; ")}`] : []),
  ];
  return tests.length > 0 ? [`Ask the next question only if ${tests.join(", and ")}.`] : [];
}

function testOf({ key, on, values }: Condition): string {
  const verb = on.some(({ question }) => question.kind === "multi-choice") ? "includes" : "is";
  const name = on[0] && !isNamed(on[0]) ? `the answer to ${asWords(key)}` : `the answer ${asKey(key)}`;
  return `${name} ${verb} ${values.map(asWords).join(" or ")}`;
}

function findingOptions({ question }: Stop, { foundShape }: Turn, { tool }: Platform): string[] {
  const { optionsFrom, options } = question;
  if (optionsFrom === undefined) return [];
  const source = `Find its options: ${unstopped(optionsFrom)}.`;
  if (!foundShape || !tool) {
    return [source, `Number them below the question${options.length > 0 ? ", before those that are written" : ""}.`];
  }
  const { maxOptions, advisedOptions, keptOptions, minOptions = 1 } = tool.limits;
  const most = maxOptions ?? advisedOptions ?? keptOptions;
  const some = most === undefined ? "them" : `at most ${Math.max(1, most - options.length)} of them`;
  const least = minOptions - options.length;
  return [
    source,
    `Put ${some} in place of ${asKey(FOUND)}, each as ${asKey(foundShape)}.`,
    ...(least > 0 ? [`If you find ${least === 1 ? "none" : `fewer than ${least}`}, ask as plain text.`] : []),
  ];
}

function fillingIn({ stops: [first], lines, opening = "" }: Turn): string[] {
  const keys = new Set([opening, ...lines].flatMap(mentionsIn).map(({ key }) => key));
  const braced = [...keys].filter((key) => first && resolve(first, key).length > 0).map((key) => asKey(`{${key}}`));
  if (braced.length === 0) return [];
  return [
    `Replace ${series(braced)} with the ${braced.length === 1 ? "answer of that name" : "answers of those names"}.`,
  ];
}

function unsentDescriptions({ stops, sent }: Turn): string[] {
  const texts = textsIn(sent?.call.input).map(inlineMarkdown);
  const meanings = stops
    .flatMap(({ question }) => question.options)
    .filter(({ description }) => description && !texts.some((text) => text.includes(inlineMarkdown(description))))
    .map(({ label, description = "" }) => `${asWords(label)} means ${asWords(description)}`);
  return meanings.length > 0 ? [`Tell the user that ${series(meanings)}.`] : [];
}

function naming(stops: Flow): string[] {
  const [first] = stops;
  if (!first) return [];
  const more = first.leadsOn ? [`${asWords(moreOf(first))} is no answer: it leads to the next question.`] : [];
  if (!stops.every(isNamed)) return first.continues ? [`This answers ${asWords(first.key)}.`, ...more] : more;
  const names = series(stops.map(({ key }) => asKey(key)));
  return [`Keep the ${stops.length === 1 ? "answer" : "answers, in order,"} as ${names}.`, ...more];
}

const IF_NOBODY = "If the user declines or is not there";
const STOP = "stop, and say which answer is missing";

/** Even a tool that shows a default does not apply it when nobody is there. */
function withoutAnswer(stops: Flow): string {
  const [{ set, question }] = stops as [Stop];
  if (set.mustAnswer) {
    const optional = stops.filter((stop) => stop.question.kind === "text" && !stop.question.required);
    const but = optional.length > 0 ? `, and may leave ${series(optional.map(({ key }) => asKey(key)))} empty` : "";
    return `A person must decide${but}. ${IF_NOBODY}, stop, and do not guess.`;
  }
  if (question.kind === "text") return withoutValues(stops, set.fallback);
  if (!question.defaults) return `${IF_NOBODY}, ${STOP}.`;
  const labels = question.defaults.map((index) => asWords(question.options[index]?.label ?? ""));
  return `${IF_NOBODY}, take the default, ${series(labels) || "none of the options"}, and say so.`;
}

function withoutValues(fields: Flow, fallback: string | undefined): string {
  const lacking = (isRequired: boolean) =>
    series(
      fields
        .filter(({ question }) => question.defaultText === undefined && question.required === isRequired)
        .map(({ key }) => asKey(key)),
    );
  const [needed, optional] = [lacking(true), lacking(false)];
  const steps = fields.flatMap(({ key, question: { defaultText } }) =>
    defaultText === undefined ? [] : `take ${asWords(defaultText)} for ${asKey(key)}`,
  );
  if (optional) steps.push(`leave ${optional} empty`);
  if (needed) steps.push(fallback ? `for ${needed} do this: ${unstopped(fallback)}` : `without ${needed}, ${STOP}`);
  return `Where the user gives no value, says "use defaults" or is not there, ${steps.join("; ")}.`;
}

/** Its key is a name or a header, and not just the words of its question. */
function isNamed({ key, question, continues }: Stop): boolean {
  return continues ? isNamed(continues) : question.key !== undefined || key !== question.text.trim();
}

function moreOf({ question }: Stop): string {
  return question.options.at(-1)?.label ?? "";
}

function unstopped(sentence: string): string {
  return inlineMarkdown(sentence).replace(/(?<!\.)\.$/, "");
}

function asWords(text: string): string {
  return `"${inlineMarkdown(text)}"`;
}

function asKey(text: string): string {
  return /[`\r\n]/.test(text) ? asWords(text) : `\`${text}\``;
}
