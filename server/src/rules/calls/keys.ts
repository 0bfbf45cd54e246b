import type { KeyLevel } from "../../platforms/schema";
import type { Edit } from "../../questions/span";
import type { Entry, Mapping, Node } from "../../questions/syntax";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";
import { insertBelow } from "../../write/layout";
import { type Member, membersOf } from "../../write/members";
import { backticksAround, inlineMarkdown } from "../../write/prose";
import { removeRun } from "../../write/remove";

/** One key of a call, and what it belongs to. */
export interface PlacedKey {
  readonly level: KeyLevel;
  readonly entry: Entry;
  readonly mapping: Mapping;
  readonly question?: WrittenQuestion;
  /** The option's label or the question's text. */
  readonly owner?: string;
}

/** In the order written. A sketch that gives one question as its arguments has no keys of a call's or a question's. */
export function placedKeys(set: WrittenSet): PlacedKey[] {
  const place = (node: Node | undefined, rest: Omit<PlacedKey, "entry" | "mapping">) =>
    node?.kind === "mapping" ? node.entries.map((entry) => ({ entry, mapping: node, ...rest })) : [];
  const inShape = set.questionsNode !== undefined;
  const keys = set.questions.flatMap((question): PlacedKey[] => [
    ...place(inShape ? question.node : undefined, { level: "question", question, owner: question.text }),
    ...question.options.flatMap(({ node, label }) => place(node, { level: "option", question, owner: label })),
  ]);
  return [...place(inShape ? set.node : undefined, { level: "call" }), ...keys].sort(
    (a, b) => a.entry.span.start - b.entry.span.start,
  );
}

/** Takes keys out of a call and writes what they held below it, where the model still reads it. */
export function moveToProse(document: QuestionDocument, set: WrittenSet, keys: readonly PlacedKey[]): Edit[] {
  const moved = new Set(keys.map(({ entry }) => entry));
  const edits: Edit[] = [];
  for (const mapping of new Set<Mapping>(keys.map((key) => key.mapping))) {
    const members = membersOf(document, set, mapping);
    const goes = mapping.entries.map((entry) => moved.has(entry));
    for (let from = goes.indexOf(true); from >= 0;) {
      const to = goes.includes(false, from) ? goes.indexOf(false, from) : goes.length;
      edits.push(...keepingComments(document, set, members, from, to));
      from = goes.indexOf(true, to);
    }
  }
  const notes = keys.flatMap((key) => ["", ...proseForKey(document, key)]);
  return [...edits, insertBelow(document, set, notes.slice(1))];
}

/** A key's lines go with it, unless there is a comment on them. */
function keepingComments(document: QuestionDocument, set: WrittenSet, members: Member[], from: number, to: number) {
  const { text } = document;
  const run = members.slice(from, to);
  const hasComment = ({ lines, start, end }: Member) =>
    lines !== undefined && /[^\s>,]/.test(text.slice(lines.start, start) + text.slice(end, lines.end));
  if (!run.some(hasComment)) return removeRun(document, set, members, from, to);
  return run.map(({ start, end, comma }): Edit => {
    const after = comma === end ? end + 1 : end;
    return { start, end: text[after] === " " ? after + 1 : after, text: "" };
  });
}

function proseForKey({ text }: QuestionDocument, { entry: { key, value }, owner }: PlacedKey): string[] {
  const words = value.kind === "scalar" ? value.text : text.slice(value.span.start, value.span.end);
  const lead = `About ${owner ? `"${inlineMarkdown(owner)}"` : "this call"} (${inlineMarkdown(key.text)}):`;
  const lines = words.trim().split(/\r\n?|\n/);
  if (lines.length === 1 && !/<!--|```|~~~/.test(words)) return [`${lead} ${words}`.trimEnd()];
  const inner = lines.slice(1, -1).join("\n");
  if (lines.length > 1 && /^```\w*$/.test(lines[0] ?? "") && lines.at(-1) === "```" && !inner.includes("```")) {
    return [lead, "", ...lines];
  }
  // In a fence, no heading or comment in the text can change the document around it.
  const fence = backticksAround(words, 3);
  return [lead, "", `${fence}markdown`, ...lines, fence];
}
