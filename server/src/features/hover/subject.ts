import { fieldOf, type Field, type Scope } from "../../questions/fields";
import { touches, type Span } from "../../questions/span";
import type { Entry, Node } from "../../questions/syntax";
import type { QuestionDocument, WrittenQuestion, WrittenSet } from "../../questions/written";

/** The key or value under the cursor, as the field of a block that it is or stands for. */
export interface Subject {
  readonly span: Span;
  /** The key as this form spells it. */
  readonly name: string;
  readonly field: Field;
  readonly question?: WrittenQuestion;
  /** The value's text, when the cursor is on it and not on its key. */
  readonly value?: string;
}

export function subjectAt(document: QuestionDocument, set: WrittenSet, offset: number): Subject | undefined {
  const question = set.questions.find(({ span }) => touches(span, offset));
  const option = question?.options.find(({ span }) => touches(span, offset));
  const path = entriesAt(set.node ?? question?.node, offset);
  const entry = path.at(-1);
  const leaf = entry && [entry.key, ...leavesOf(entry.value)].find(({ span }) => touches(span, offset));
  const isBareOption = option && option.node?.kind !== "mapping";
  if (entry && leaf && !isBareOption) {
    const field = set.block
      ? fieldOf(path.length === 1 ? (set.form as Scope) : set.form === "query" ? "option" : "field", entry.key.text)
      : fieldFor(set, entry.key.text, question, option !== undefined);
    const value = leaf !== entry.key && leaf.kind === "scalar" ? leaf.text : undefined;
    if (field) return { span: leaf.span, name: entry.key.text, field, question: question ?? set.questions[0], value };
  }
  // A menu, a bullet or a bare string has values with no keys.
  const bare = [
    [option?.descriptionNode?.span, fieldOf("option", "description")],
    [option?.labelNode?.span ?? (isBareOption ? option.span : undefined), fieldOf("option", "label")],
    [question?.headerNode?.span, fieldOf("query", "header")],
    [question?.textNode?.span, fieldOf("query", "question")],
  ] as const;
  const [span, field] = bare.find(([each]) => each && touches(each, offset)) ?? [];
  if (span && field) return { span, name: field.name, field, question };
  return set.node ? undefined : bulletAt(document, set, offset, question);
}

/** A keyed list has no tree, so its key is read off the line. */
function bulletAt({ lines }: QuestionDocument, set: WrittenSet, offset: number, question?: WrittenQuestion) {
  const line = lines.lineAt(offset);
  const [whole = "", lead = "", name = ""] =
    /^([\s>*_`"+\d.)-]*)([a-z][a-z_ -]{0,15}?)[*_`"]*:[*_\s]*/i.exec(lines.content(line)) ?? [];
  const key = { start: lines.start(line) + lead.length, end: lines.start(line) + lead.length + name.length };
  const value = { start: lines.start(line) + whole.length, end: lines.end(line) };
  const field = fieldFor(set, name, question, /^(?:label|description)$/i.test(name));
  const span = [key, value].find((each) => touches(each, offset));
  return span && field && { span, name, field, question };
}

/** The entries that hold the offset, the outermost first. */
function entriesAt(node: Node | undefined, offset: number): Entry[] {
  const holds = ({ span }: Node | Entry) => touches(span, offset);
  if (node?.kind === "list") return entriesAt(node.items.find(holds), offset);
  const entry = node?.kind === "mapping" ? node.entries.find(holds) : undefined;
  return entry ? [entry, ...entriesAt(entry.value, offset)] : [];
}

function leavesOf(node: Node): readonly Node[] {
  return (node.kind === "list" ? node.items : [node]).filter(({ kind }) => kind === "scalar" || kind === "unknown");
}

/** Keys of the tools that no block has. */
const MULTI_SELECT: Field = {
  name: "type",
  need: "optional",
  kind: "word",
  meaning: "Whether the user may pick several options.",
  example: "multiSelect: false",
};

const CALL_TYPE: Field = {
  name: "type",
  need: "optional",
  kind: "word",
  meaning: "How the user answers: by picking or by typing. Each tool has its own words for it.",
  example: "",
};

const QUESTIONS: Field = {
  name: "fields",
  need: "required",
  kind: "list",
  meaning: "The questions that are asked together, in one dialog.",
  example: 'questions: [{ question: "Which region?", … }]',
};

/** The field that each of the tools' own keys stands for. */
const CALL_KEYS: readonly (readonly [keys: readonly string[], field: Field | undefined])[] = [
  [["multiselect"], MULTI_SELECT],
  [["type"], CALL_TYPE],
  [["questions", "requestedschema", "properties"], QUESTIONS],
  [["choices", "oneof", "anyof", "enum"], fieldOf("query", "options")],
  [["id"], fieldOf("field", "name")],
  [["placeholder"], fieldOf("field", "example")],
];

function fieldFor(set: WrittenSet, written: string, question: WrittenQuestion | undefined, inOption: boolean) {
  const key = written.toLowerCase().replace(/[-_ ]/g, "");
  if (set.form === "widget") return inOption ? fieldOf("option", key) : fieldOf("widget", key);
  if (inOption) return fieldOf("option", key === "const" || key === "title" ? "label" : key);
  if (key === "title") return fieldOf("query", question?.header === undefined ? "question" : "header");
  if (key === "message") return set.prompt === undefined ? fieldOf("query", "question") : fieldOf("gather", "prompt");
  return CALL_KEYS.find(([keys]) => keys.includes(key))?.[1] ?? fieldOf("query", key);
}
