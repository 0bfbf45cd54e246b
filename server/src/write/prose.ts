import type { Question, QuestionSet } from "../questions/model";

/** A set as Markdown that a reader sees: lines with no prefix, to go through `insertBelow`. */
export function writeProse(set: QuestionSet): string[] {
  const fields = set.questions.filter((question) => question.kind === "text");
  const paragraphs = [
    set.prompt ? [bold(set.prompt)] : [],
    ...set.questions.filter((question) => question.kind !== "text").flatMap(choiceParagraphs),
    fields.map((field, index) => `${index + 1}. ${fieldLine(field)}`),
    set.fallback ? [`Without an answer: ${inlineMarkdown(set.fallback)}`] : [],
  ];
  return paragraphs.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

/** An author's text on one line of Markdown, where it opens no tag, comment, link or emphasis. Code spans stay code. */
export function inlineMarkdown(text: string): string {
  return text
    .trim()
    .split(/\s+/)
    .join(" ")
    .replace(/`[^`]+`|<!|[<*`]|\](?=[([])|&(?=#?\w{1,32};)|~(?=~)|\\(?=[^\w\s$@]|$)|(?<![\p{L}\p{N}])_/gu, (found) => {
      if (found === "<!") return "&lt;!";
      return found.length > 1 ? found : `\\${found}`;
    });
}

function choiceParagraphs({ kind, text, options, defaults }: Question): string[][] {
  const rows = options.map(({ label, description }, index) => {
    const mark = defaults?.includes(index) ? " (default)" : "";
    const detail = description && description !== label ? ` — ${inlineMarkdown(description)}` : "";
    return `${index + 1}. ${bold(label)}${mark}${detail}`;
  });
  return [text ? [bold(text) + (kind === "multi-choice" ? " Pick any that apply." : "")] : [], rows];
}

function fieldLine({ text, key, example, required }: Question): string {
  const sample = example ? ` — for example, ${inlineMarkdown(example)}` : "";
  return bold(text || key || "") + (required ? "" : " (optional)") + sample;
}

function bold(text: string): string {
  return text.trim() ? `**${inlineMarkdown(text)}**` : "";
}
