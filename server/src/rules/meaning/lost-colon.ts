/** A test that YAML reads as a sentence, as it does `hosting Container` or `env:prod`. */
import { answerLabels, resolve, type Stop, takesAnyText } from "../../answers/flow";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { yamlScalar } from "../../write/scalar";
import type { Finding } from "../rule";
import { quote } from "../wording";
import { type Clause, labelList, written } from "./conditions";

/** How far into a sentence the end of a key is looked for. */
const LONGEST_KEY = 80;

export function lostColon({ lines }: QuestionDocument, set: WrittenSet, clause: Clause): Finding[] {
  const test = clause.sentence && testMeant(clause.sentence, clause.stop);
  const when = test ? written(set, clause)?.when : undefined;
  // Quotes say that it is meant as a sentence.
  if (!test || when?.value.kind !== "scalar" || when.value.style !== "plain") return [];
  const { span } = when.value;
  const isOnOwnLine = lines.lineAt(span.start) > lines.lineAt(when.key.span.start);
  const edits = [{ ...span, text: isOnOwnLine ? test : `{ ${test} }` }];
  const message = `Without a colon and a space, this is a sentence for the agent to judge, and tests no answer. Write ${quote(test)}.`;
  return [{ span, severity: "warning", message, fixes: () => [{ title: "Make it a test", edits, changes: ["when"] }] }];
}

/** The test, as YAML, where a sentence is nothing but a key and an answer. */
function testMeant(sentence: string, stop: Stop): string | undefined {
  for (const { 0: mark, index } of sentence.slice(0, LONGEST_KEY).matchAll(/:(?=\S)| ?= ?| /g)) {
    const [key, value] = [sentence.slice(0, index), sentence.slice(index + mark.length)];
    const on = resolve(stop, key);
    const list = /^\[(.*)\]$/.exec(value)?.[1]?.split(/, */);
    const areLabels = (list ?? [value]).every((label) => on.some((each) => answerLabels(each).includes(label)));
    // "tests pass" is a sentence, even below a field that is called "tests".
    const mayBeTyped = (mark !== " " && on.some(takesAnyText)) || (mark === ":" && !key.includes(" "));
    if (areLabels || (mayBeTyped && /^[\w.-]+$/.test(value))) {
      return `${yamlScalar(key, "plain", true)}: ${list ? labelList(list) : yamlScalar(value, "plain", true)}`;
    }
  }
  return undefined;
}
