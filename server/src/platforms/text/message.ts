import { runsBy } from "../../questions/collections";
import type { Question, QuestionSet } from "../../questions/model";
import { singleSpaced } from "../../questions/printable";

/** What an agent writes when it asks without a tool: a bold title, a numbered list and a hint. */
export interface Message {
  /** An opening line, where it is not the title. */
  readonly lead?: string;
  readonly title: string;
  readonly items: readonly { readonly name: string; readonly detail?: string }[];
  readonly hint: string;
}

/** The convention's fallback text, for one choice or for a run of fields. */
export function messageOf(set: QuestionSet, indexes: readonly number[]): Message {
  const questions = indexes.flatMap((index) => set.questions[index] ?? []);
  const [first] = questions;
  const prompt = singleSpaced(set.prompt);
  if (first && first.kind !== "text") {
    const title = singleSpaced(first.text);
    return { lead: indexes[0] === 0 && prompt !== title ? prompt : "", title, ...choiceParts(first) };
  }
  const reply = questions.length === 1 ? "Reply with your answer" : "Reply with an answer for each";
  const lacking = questions.filter(({ defaultText }) => defaultText === undefined);
  const fallback = lacking.length > 0 ? singleSpaced(set.fallback) : "";
  const hasDefaults = fallback !== "" || lacking.length < questions.length;
  // A field that waits for an earlier one's answer comes in a later message, which does not open the gather again.
  const isFollowUp = set.form === "gather" && set.questions.slice(0, indexes[0]).some(({ when }) => !when);
  return {
    title: isFollowUp ? "" : prompt,
    items: questions.map((question) => ({ name: singleSpaced(question.text), detail: fieldDetail(question) })),
    hint: `(${reply}${hasDefaults ? ', or say "use defaults"' : ""}.${fallback && ` Fallback: ${fallback}`})`,
  };
}

export function markdownOf({ lead, title, items, hint }: Message): string {
  const list = items.map(({ name, detail }, index) => `${index + 1}. **${name}**${detail ? ` — ${detail}` : ""}`);
  return [lead, title && `**${title}**`, list.join("\n"), hint].filter(Boolean).join("\n\n");
}

/** Groups questions into messages: each choice has its own, and fields that follow each other share one. */
export function messageGroups(set: QuestionSet, indexes: Iterable<number>): number[][] {
  const isField = (index: number) => set.questions[index]?.kind === "text";
  return runsBy(indexes, (index, first) => isField(first) && isField(index));
}

function fieldDetail({ example, defaultText, required }: Question): string {
  const value =
    defaultText === undefined ? example && `e.g. ${singleSpaced(example)}` : `default: ${singleSpaced(defaultText)}`;
  return [value, !required && "(optional)"].filter(Boolean).join(" ");
}

function choiceParts({ kind, options, defaults }: Question): Pick<Message, "items" | "hint"> {
  const items = options.map(({ label, description }) => ({
    name: singleSpaced(label),
    detail: singleSpaced(description),
  }));
  if (items.length === 0) return { items, hint: "(Reply with your answer.)" };
  const reply = kind === "multi-choice" ? "Reply with numbers or descriptions." : "Reply with number or description.";
  if (!defaults) return { items, hint: `(${reply})` };
  return { items, hint: `(${reply} Default: ${defaults.map((index) => index + 1).join(", ") || "none"})` };
}
