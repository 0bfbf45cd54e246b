import { describeWhen } from "../answers/flow";
import { count } from "../questions/count";
import type { When } from "../questions/model";
import type { Span } from "../questions/span";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../questions/written";
import { oneLine } from "./display";

export interface OutlineItem {
  /** Never empty, which an editor would refuse. */
  readonly name: string;
  readonly detail?: string;
  readonly kind: "set" | "question" | "option";
  readonly span: Span;
  /** Always inside `span`. */
  readonly selection: Span;
  readonly children: readonly OutlineItem[];
}

/** Every question with its options. Several questions that are written together stand under one item. */
export function outline(document: QuestionDocument): OutlineItem[] {
  return document.sets.map(setItem);
}

const NAME_LENGTH = 100;

function setItem(set: WrittenSet): OutlineItem {
  const [first, ...others] = set.questions;
  const form = set.call?.tool ?? (set.form === "widget" ? "QUESTIONS" : set.form);
  const selection = clamped(set.span, set.marker);
  if (first && others.length === 0 && set.form !== "gather") {
    const detail = details(form, set.block && oneLine(first.key ?? "", NAME_LENGTH), condition(set.when));
    return { ...questionItem(first, set.span), detail, span: set.span, selection };
  }
  return {
    name: oneLine(set.prompt ?? "", NAME_LENGTH) || form,
    detail: details(count(set.questions.length, set.form === "gather" ? "field" : "question"), condition(set.when)),
    kind: "set",
    span: set.span,
    selection,
    children: set.questions.map((question) => questionItem(question, set.span)),
  };
}

function details(...parts: (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(" · ") || undefined;
}

function condition(when: When | undefined): string {
  return when?.length ? oneLine(`if ${describeWhen(when)}`, NAME_LENGTH) : "";
}

function questionItem(question: WrittenQuestion, parent: Span): OutlineItem {
  const span = clamped(parent, question.span);
  const title = oneLine(question.key ?? question.header ?? "", NAME_LENGTH);
  return {
    name: oneLine(question.text, NAME_LENGTH) || title || "(no question yet)",
    detail: details(title, condition(question.when)),
    kind: "question",
    span,
    selection: clamped(span, question.textNode?.span ?? span),
    children: question.options.map((option, index) => {
      const optionSpan = clamped(span, option.span);
      return {
        name: oneLine(option.label, NAME_LENGTH) || "(no label yet)",
        detail: question.defaults?.includes(index) ? "default" : undefined,
        kind: "option",
        span: optionSpan,
        selection: clamped(optionSpan, option.labelNode?.span ?? optionSpan),
        children: [],
      };
    }),
  };
}

/** VS Code drops the whole outline when one selection lies outside its item. */
function clamped(outer: Span, inner: Span): Span {
  const clamp = (offset: number) => Math.min(Math.max(offset, outer.start), outer.end);
  return { start: clamp(inner.start), end: clamp(inner.end) };
}
