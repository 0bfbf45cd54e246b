import { entryOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { insertEntry, setEntry } from "../../write/insert";
import { setDefault } from "../../write/options";
import { queryExample } from "../examples";
import type { Fix, Rule } from "../rule";
import { starter } from "../syntax/starters";
import { MOST_OFFERED, quote } from "../wording";
import { looksRecommended } from "./default-not-first";

export const missingDefault: Rule = {
  name: "missing-default",
  severity: "warning",
  forms: ["query", "gather"],
  summary: "A query has no `default`, or a gather has no `fallback`.",
  explanation:
    "Agents often run with nobody to ask: in CI, in a subagent, or with `-p`. Without a default they stall or guess. " +
    "Where a person must decide, as before deleting data, write `must-answer: true`. A gather whose required fields " +
    "all have a `default` needs no fallback.",
  fix: "Adds the default that you pick, a fallback to reword, or `must-answer: true`.",
  example: { text: queryExample({ last: "" }) },
  check(set, { document }) {
    const isQuery = set.form === "query";
    const name = isQuery ? "default" : "fallback";
    if (entryOf(set.node, name) || set.mustAnswer || !set.block?.closed || set.block.partial) return [];
    // Until there is something to pick or to ask for, the missing part is the fault.
    if (isQuery ? !set.questions[0]?.options.length : set.questions.length === 0) return [];
    if (!isQuery && fieldsHaveDefaults(set)) return [];
    const message = `No ${name}: with nobody to ask, the agent stalls or guesses. Add one, or "must-answer: true" if a person must decide.`;
    const fixes = () => [...(isQuery ? defaults : fallback)(document, set), ...mustAnswer(document, set)];
    return [{ span: set.marker, message, fixes }];
  },
};

function fieldsHaveDefaults({ questions }: WrittenSet): boolean {
  return questions.every(({ required, node }) => !required || entryOf(node, "default"));
}

function mustAnswer(document: QuestionDocument, set: WrittenSet): Fix[] {
  if (set.node?.kind !== "mapping" || set.questions.some(({ defaultText }) => defaultText !== undefined)) return [];
  const edits = setEntry(document, set, "must-answer", true);
  return [{ title: 'A person must decide: add "must-answer: true"', edits, changes: ["mustAnswer"] }];
}

function defaults(document: QuestionDocument, set: WrittenSet): Fix[] {
  return set.questions.flatMap((question) => {
    const { kind, options } = question;
    const picking = (title: string, defaults: number[]): Fix => {
      return { title, edits: setDefault(document, set, defaults), becomes: [{ ...question, defaults }] };
    };
    const recommended = options.findIndex(({ label }) => looksRecommended(label));
    const indexes = new Set([Math.max(recommended, 0), ...options.slice(0, MOST_OFFERED).keys()]);
    const fixes = [...indexes].map((index) =>
      picking(`Make ${quote(options[index]?.label ?? "")} the default`, [index]),
    );
    return kind === "multi-choice" ? [...fixes, picking("Pick nothing by default", [])] : fixes;
  });
}

function fallback(document: QuestionDocument, set: WrittenSet): Fix[] {
  if (set.node?.kind !== "mapping") return [];
  const edits = insertEntry(document, set, set.node, "fallback", starter(set, "gather", "fallback"));
  return [{ title: "Add a fallback", edits, changes: ["fallback"] }];
}
