import type { Level } from "../../platforms/schema";
import type { Entry, Mapping, Node } from "../../questions/syntax";
import type { WrittenQuestion, WrittenSet } from "../../questions/written";

/** One key of a call, and what it belongs to. */
export interface PlacedKey {
  readonly level: Level;
  readonly entry: Entry;
  readonly mapping: Mapping;
  readonly question?: WrittenQuestion;
  /** The option's label or the question's text. */
  readonly owner?: string;
}

/** In the order written. A sketch that gives one question as its arguments has no keys of a call's or a question's. */
export function keysOf(set: WrittenSet): PlacedKey[] {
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
