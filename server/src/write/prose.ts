import { describeWhen } from "../answers/flow";
import type { Question, QuestionSet } from "../questions/model";
import { singleSpaced } from "../questions/printable";

/** A set as Markdown that a reader sees: lines with no prefix, to go through `insertBelow`. */
export function writeProse(set: QuestionSet): string[] {
  const fields = set.questions.filter((question) => question.kind === "text");
  return paragraphs([
    set.when?.length ? [`Asked only if ${inlineMarkdown(describeWhen(set.when))}.`] : [],
    set.prompt ? [bold(set.prompt)] : [],
    ...set.questions.filter((question) => question.kind !== "text").flatMap(choiceParagraphs),
    fields.map((field, index) => `${index + 1}. ${fieldLine(field)}`),
    set.fallback ? [`Without an answer: ${inlineMarkdown(set.fallback)}`] : [],
    set.mustAnswer ? ["A person must answer."] : [],
  ]);
}

/** An author's text on one line of Markdown, where it opens no tag, comment, link or emphasis. Code spans stay code. */
export function inlineMarkdown(text: string): string {
  const marks = /`[^`]+`|<!|[<*`]|\](?=[([])|&(?=#?\w{1,32};)|~(?=~)|\\(?=[^\w\s$@]|$)|(?<![\p{L}\p{N}])_/gu;
  return singleSpaced(text).replace(marks, (found) => {
    if (found === "<!") return "&lt;!";
    return found.length > 1 ? found : `\\${found}`;
  });
}

function choiceParagraphs({ kind, text, options, optionsFrom, defaults }: Question): string[][] {
  const rows = options.map(({ label, description }, index) => {
    const mark = defaults?.includes(index) ? " (default)" : "";
    const detail = description && description !== label ? ` — ${inlineMarkdown(description)}` : "";
    return `${index + 1}. ${bold(label)}${mark}${detail}`;
  });
  const found = optionsFrom
    ? [`Options ${rows.length > 0 ? "before these " : ""}come from: ${inlineMarkdown(optionsFrom)}`]
    : [];
  return [text ? [bold(text) + (kind === "multi-choice" ? " Pick any that apply." : "")] : [], found, rows];
}

function fieldLine({ text, key, example, defaultText, required, when }: Question): string {
  const details = [
    example && `for example, ${example}`,
    defaultText && `by default, ${defaultText}`,
    when?.length && `only if ${describeWhen(when)}`,
  ].filter(Boolean);
  return (
    bold(text || key || "") +
    (required ? "" : " (optional)") +
    (details.length > 0 ? ` — ${inlineMarkdown(details.join("; "))}` : "")
  );
}

function bold(text: string): string {
  return text.trim() ? `**${inlineMarkdown(text)}**` : "";
}

/** Runs of lines, with a blank line between each two. */
export function paragraphs(parts: readonly (readonly string[])[]): string[] {
  return parts.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

/** Code in a fence that nothing in it can close. */
export function fenced(lines: readonly string[], language = ""): string[] {
  const longest = lines.reduce((most, line) => Math.max(most, /^\s*(`*)/.exec(line)?.[1]?.length ?? 0), 2);
  const marks = "`".repeat(longest + 1);
  return [marks + language, ...lines, marks];
}

/** More backticks than any run of them in a text, and at least `least`. */
export function backticksAround(text: string, least = 1): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** A comment has no escapes, so a space breaks up what would end it or seem to begin another. */
export function safeInComment(text: string): string {
  return text.replace(/(--!?)>/g, "$1 >").replaceAll("<!--", "< !--");
}
