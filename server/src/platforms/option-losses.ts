import { headerOf } from "../questions/header";
import type { Question } from "../questions/model";
import type { Asking } from "./option-parts";

/** What is lost on any tool that has no default, no opening line and no required answer, and where Esc ends the turn. */
export function optionLosses({ set, agent, batches, asked, reasons }: Asking): string[] {
  const losses = [...reasons];
  if (asked.length === 0) return losses;

  losses.push(...asked.flatMap((question) => lostDefault(question, agent) ?? []));
  if (batches.length > 1) losses.push(`The questions come in ${batches.length} dialogs, one after another.`);
  if (set.prompt) losses.push("The dialog has no place for the prompt: the model must say it first.");
  if (set.form === "gather" && asked.some(({ required }) => required)) {
    losses.push(`${agent} does not enforce required fields: the user can submit without them.`);
  }
  if (set.fallback || asked.some(({ defaults }) => defaults?.length)) {
    losses.push(`Esc ends the turn, so the ${set.fallback ? "fallback" : "default"} is not applied.`);
  }
  return losses;
}

/** Names the headers that the author did not write, among questions whose header is shown. */
export function guessedHeaders(questions: readonly Question[]): string[] {
  const guesses = questions.map(headerOf).flatMap(({ text, guessed }) => (guessed ? [`"${text}"`] : []));
  if (guesses.length === 0) return [];
  return guesses.length === 1
    ? [`The header ${guesses[0]} is a guess: the model may choose another.`]
    : [`The headers ${guesses.join(", ")} are guesses: the model may choose others.`];
}

/** Bold text or a link. Code in backticks reads well enough as written to need no note. */
export function holdsMarkdown(text: string): boolean {
  return /\*\*[^\s*/][^*]*\*\*|\]\(https?:/.test(text);
}

function lostDefault({ kind, defaults = [], options }: Question, agent: string): string | undefined {
  if (defaults.length === 0) return undefined;
  const labels = defaults.map((index) => `"${options[index]?.label}"`).join(", ");
  if (kind === "multi-choice") return `${agent} ignores the default (${labels}): nothing starts ticked.`;
  if (defaults[0] === 0) return undefined;
  return `${agent} ignores the default (${labels}): the cursor starts on "${options[0]?.label}".`;
}
