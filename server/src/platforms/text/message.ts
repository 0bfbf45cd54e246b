import type { Question, QuestionSet } from "../../questions/model";
import { oneLine } from "./one-line";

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
  const prompt = oneLine(set.prompt);
  if (first && first.kind !== "text") {
    const title = oneLine(first.text);
    return { lead: indexes[0] === 0 && prompt !== title ? prompt : "", title, ...choice(first) };
  }
  const reply = questions.length === 1 ? "Reply with your answer" : "Reply with an answer for each";
  const fallback = oneLine(set.fallback);
  return {
    title: prompt,
    items: questions.map(({ text, example, required }) => ({
      name: oneLine(text),
      detail: [example && `e.g. ${oneLine(example)}`, !required && "(optional)"].filter(Boolean).join(" "),
    })),
    hint: fallback ? `(${reply}, or say "use defaults". Fallback: ${fallback})` : `(${reply}.)`,
  };
}

export function markdownOf({ lead, title, items, hint }: Message): string {
  const list = items.map(({ name, detail }, index) => `${index + 1}. **${name}**${detail ? ` — ${detail}` : ""}`);
  return [lead, title && `**${title}**`, list.join("\n"), hint].filter(Boolean).join("\n\n");
}

/** Groups questions into messages: each choice has its own, and fields that follow each other share one. */
export function messageGroups(set: QuestionSet, indexes: Iterable<number>): number[][] {
  const isField = (index: number | undefined) => index !== undefined && set.questions[index]?.kind === "text";
  const groups: number[][] = [];
  for (const index of indexes) {
    const last = groups.at(-1);
    if (last && isField(index) && isField(last.at(-1))) last.push(index);
    else groups.push([index]);
  }
  return groups;
}

function choice({ kind, options, defaults }: Question): Pick<Message, "items" | "hint"> {
  const items = options.map(({ label, description }) => ({ name: oneLine(label), detail: oneLine(description) }));
  if (items.length === 0) return { items, hint: "(Reply with your answer.)" };
  const reply = kind === "multi-choice" ? "Reply with numbers or descriptions." : "Reply with number or description.";
  if (!defaults) return { items, hint: `(${reply})` };
  return { items, hint: `(${reply} Default: ${defaults.map((index) => index + 1).join(", ") || "none"})` };
}
