import { type Field, fieldOf, FIELDS } from "../questions/fields";
import { headerOf } from "../questions/header";
import type { Form, PlatformId } from "../questions/model";
import { type Span, touches } from "../questions/span";
import { type QuestionDocument, setAt, type WrittenSet } from "../questions/written";
import { fieldDocs, literal } from "./display";
import { agentNotes } from "./hover/agent-notes";
import { conditionAt, keyMentionAt } from "./hover/answers";
import { type Subject, subjectAt } from "./hover/subject";
import { sampleBlock } from "./whole-blocks";

export interface Hover {
  readonly span: Span;
  readonly markdown: string;
}

/** The meaning, limits and an example of the marker, key or value at an offset, and what each agent does with it. */
export function hover(document: QuestionDocument, offset: number, targets: readonly PlatformId[]): Hover | undefined {
  const set = setAt(document, offset);
  if (!set) return undefined;
  const mention = set.block && keyMentionAt(document, set, offset);
  if (mention) return hoverOf(mention.span, mention.paragraphs);
  const condition = set.block && conditionAt(document, set, offset);
  const when = fieldOf("query", "when");
  if (condition && when)
    return hoverOf(condition.span, [...condition.paragraphs, `**when** (optional): ${fieldDocs(when)}`]);
  const subject = subjectAt(document, set, offset);
  if (subject) {
    // What an agent loses is told of this question, not of the others beside it.
    const asked = subject.question && subject.field.kind !== "list" ? { ...set, questions: [subject.question] } : set;
    return hoverOf(subject.span, aboutField(set, subject, agentNotes(asked, targets, subject.field.name)));
  }
  return touches(set.marker, offset) ? hoverOf(set.marker, aboutSet(set, agentNotes(set, targets))) : undefined;
}

function hoverOf(span: Span, paragraphs: readonly string[]): Hover {
  return { span, markdown: paragraphs.filter(Boolean).join("\n\n") };
}

const FORMS: Readonly<Record<Form, string>> = {
  query: "**query**: a question that the user answers by picking from 2 to 4 options, or by typing.",
  gather: "**gather**: one or more values that the user types.",
  call: "**Tool call**: questions written for one agent's tool. On other agents the model must translate it.",
  widget: "**Widget array**: questions that are asked one after another, each with 2 to 4 options.",
  list: "**Keyed list**: a question that the model turns into a call to its own tool.",
  menu: "**Menu**: options that the model turns into a call to its own tool.",
};

function aboutSet({ form, questions: [question] }: WrittenSet, notes: string): string[] {
  if (form !== "query" && form !== "gather") return [FORMS[form], notes];
  const fields = FIELDS[form].map(({ name, need }) => `\`${name}\`${need === "required" ? "" : ` (${need})`}`);
  const header = form === "query" && question?.text ? headerOf(question) : undefined;
  const example = sampleBlock(question?.kind === "multi-choice" ? question.kind : form);
  return [
    `${FORMS[form]} Its fields are ${fields.join(", ")}.`,
    header?.guessed ? `It has no \`header\`, so the dialog's title is a guess: ${literal(header.text)}.` : "",
    notes,
    `\`\`\`yaml\n${example}\n\`\`\``,
  ];
}

function aboutField(set: WrittenSet, subject: Subject, notes: string): string[] {
  const { name, field, value } = subject;
  const isOurs = set.block !== undefined || FIELDS.widget.includes(field);
  const meant = field.values?.find((each) => each.name === value);
  return [
    field.kind === "numbers" ? aboutPicks(subject) : "",
    meant ? `\`${meant.name}\`: ${meant.meaning}` : "",
    `**${name}**${isOurs ? ` (${field.need})` : ""}: ${fieldDocs(isOurs ? field : asWrittenIn(field, name), notes)}`,
  ];
}

/** A call is held to its own tool's limits, which the agents' notes give, and is not written as YAML. */
function asWrittenIn(field: Field, name: string): Field {
  const sample = field.kind === "text" ? `${name}: "${field.example.slice(field.name.length + 2)}"` : field.example;
  if (field.name === "default") return { ...field, limits: undefined, example: `${name}: "Canary"` };
  if (field.name !== "options") return { ...field, limits: undefined, example: sample };
  return { ...field, meaning: "What the user can pick.", limits: undefined, example: `${name}: [Canary, In place]` };
}

function aboutPicks({ question, value }: Subject): string {
  if (!question?.defaults) return "This is not the number of an option, so it picks nothing.";
  if (question.defaults.length === 0) return "Picks no option.";
  const one = question.defaults.filter((index) => String(index + 1) === value);
  return (one.length > 0 ? one : question.defaults)
    .map((index) => {
      const { label = "", description = "" } = question.options[index] ?? {};
      return `Picks option ${index + 1}: ${[label, description].map(literal).filter(Boolean).join(" — ")}`;
    })
    .join("\n\n");
}
