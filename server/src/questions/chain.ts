import type { Option, Question } from "./model";

/** The last option of a question that goes on in the next one. */
export const MORE_LABEL = "More…";

export function endsInMore({ kind, options }: Question): boolean {
  // A bare "More" is an answer in its own right, as in "Less, Same, More".
  return (
    kind === "choice" &&
    /^more(?:(?: options| choices)? ?(?:…|\.{3})| options| choices)$/i.test(options.at(-1)?.label ?? "")
  );
}

/** Whether some prose speaks of the option by which a question goes on, as `GO_ON` does. */
export function namesMore(prose: string, question: Question | undefined): boolean {
  if (!question || !endsInMore(question)) return false;
  const plain = (text: string) => text.replace(/ ?(?:…|\.{3})/g, "…");
  const said = plain(prose);
  return [MORE_LABEL, question.options.at(-1)?.label ?? MORE_LABEL].some((label) => said.includes(plain(label)));
}

/** One of the questions that a question with too many options becomes. */
export interface QuestionPart {
  /** It holds the original's options from `from` up to, but without, `to`. */
  readonly from: number;
  readonly to: number;
  /** What tells its text from the other parts', since a tool may reject a repeated question. */
  readonly suffix: string;
  /** The option that leads to the next part. */
  readonly more?: Option;
  readonly question: Question;
}

/** A choice becomes a chain, and a multi-choice becomes siblings of even size. The default reaches the same options. */
export function splitQuestion(question: Question, most: number): QuestionPart[] {
  const count = question.options.length;
  if (count <= most) return [{ from: 0, to: count, suffix: "", question }];
  const chained = question.kind === "choice";
  const total = chained ? Math.ceil((count - 1) / (most - 1)) : Math.ceil(count / most);
  const startOf = (part: number) =>
    part === total ? count : chained ? part * (most - 1) : Math.ceil((part * count) / total);

  return Array.from({ length: total }, (_, part) => {
    const [from, to] = [startOf(part), startOf(part + 1)];
    const suffix = chained && part === 0 ? "" : ` (${part + 1} of ${total})`;
    const more = chained && to < count ? MORE : undefined;
    const options = [...question.options.slice(from, to), ...(more ? [more] : [])];
    const defaults = chained
      ? question.defaults?.map((index) => Math.max(0, Math.min(index, to) - from))
      : question.defaults?.filter((index) => from <= index && index < to).map((index) => index - from);
    const key = question.key && part > 0 ? `${question.key}_${part + 1}` : question.key;
    return { from, to, suffix, more, question: { ...question, text: question.text + suffix, key, options, defaults } };
  });
}

/** The prose before a later part, which tells the agent when to ask it. */
export const GO_ON = `Ask the next question only if the user picks "${MORE_LABEL}".`;

/** It gives no count, which the author's next edit would make wrong. */
const MORE: Option = { label: MORE_LABEL, description: "Show the other options" };
