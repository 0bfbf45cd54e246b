/** What a `when` or a `{key}` means at its place in the file. */
import { type Flow, flowOf, resolve, takesAnyText } from "../../answers/flow";
import { mentionsIn } from "../../answers/mentions";
import { scriptOf } from "../../answers/script";
import type { When } from "../../questions/model";
import { type Span, touches } from "../../questions/span";
import { entryOf, scalarOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { literal } from "../display";

interface Meaning {
  readonly span: Span;
  readonly paragraphs: readonly string[];
}

export function conditionAt(document: QuestionDocument, set: WrittenSet, offset: number): Meaning | undefined {
  const field = set.form === "gather" ? set.questions.find(({ span }) => touches(span, offset)) : undefined;
  const { node, when } = field ?? set;
  const entry = entryOf(node, "when");
  if (!when || !entry || !touches(entry.span, offset)) return undefined;
  // A test that is still being typed says nothing yet.
  if (typeof when !== "string" && when.some(({ values }) => !values.some(Boolean))) return undefined;
  const test =
    entry.value.kind === "mapping" ? entry.value.entries.find(({ span }) => touches(span, offset)) : undefined;
  const from = stopsOf(document, set).find(({ question }) => !field || question === field);
  const source = test && from ? sourceOf(document, test.key.text, resolve(from, test.key.text)) : "";
  const span = test?.span ?? (touches(entry.key.span, offset) ? entry.key.span : entry.value.span);
  return { span, paragraphs: [`Asked only if ${whenInHover(when)}.`, source] };
}

export function keyMentionAt(document: QuestionDocument, set: WrittenSet, offset: number): Meaning | undefined {
  const question = set.questions.find(({ span }) => touches(span, offset));
  const texts = [question?.textNode, ...(question?.options ?? []).map(({ descriptionNode }) => descriptionNode)];
  const node = [scalarOf(set.node, "prompt"), ...texts].find((each) => each && touches(each.span, offset));
  if (!node) return undefined;
  const { start, end } = node.span;
  const mention = mentionsIn(document.text.slice(start, end))
    .map((each) => ({ key: each.key, span: { start: start + each.start - 1, end: start + each.end + 1 } }))
    .find(({ span }) => touches(span, offset));
  const from = mention && stopsOf(document, set).find((stop) => !question || stop.question === question);
  if (!mention || !from) return undefined;
  const stops = resolve(from, mention.key);
  const outcome = stops.length > 0 ? "The user sees that answer here." : "The braces are shown as typed.";
  return { span: mention.span, paragraphs: [sourceOf(document, mention.key, stops), outcome] };
}

function stopsOf(document: QuestionDocument, set: WrittenSet): Flow {
  return flowOf(scriptOf(document)).filter((stop) => stop.set === set);
}

function whenInHover(when: When): string {
  if (typeof when === "string") return `the agent judges this to be true: ${literal(when)}`;
  return when.map(({ key, values }) => `${literal(key)} is ${values.map(literal).join(" or ")}`).join(", and ");
}

function sourceOf({ sets, lines }: QuestionDocument, key: string, stops: Flow): string {
  if (stops.length === 0) return `No answer above has the key ${literal(key)}.`;
  const places = stops
    .filter(({ continues }) => !continues)
    .slice(0, 5)
    .map(({ place, question }) => {
      const written = sets[place.set]?.questions[place.question];
      return `${literal(question.text)} (line ${lines.numberAt((written?.textNode ?? written)?.span.start ?? 0)})`;
    });
  const open = stops.some(takesAnyText) ? " It may be any text." : "";
  return `${literal(key)} is the answer to ${places.join(" or, if that was not asked, ")}.${open}`;
}
