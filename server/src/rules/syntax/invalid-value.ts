import { type Field, fieldOf, valueMeant } from "../../questions/fields";
import { touches } from "../../questions/span";
import { type Entry, entryOf, type Node } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { replaceValue } from "../../write/insert";
import { membersOf } from "../../write/members";
import { replaceScalar, yamlScalar } from "../../write/scalar";
import { Verbatim } from "../../write/value";
import { queryExample } from "../examples";
import { aspectsOf } from "../guard";
import { type Finding, type Fix, lazyFix, type Rule } from "../rule";
import { quote } from "../wording";
import { asList, bareItems, type EntrySite, nonTexts } from "./invalid-items";
import { firstLineOf, FORMS_WITH_FIELDS, nameOfPart, type ScopedMapping, fieldParts, removingField } from "./parts";
import { starter } from "./starters";

export const invalidValue: Rule = {
  name: "invalid-value",
  severity: "error",
  forms: FORMS_WITH_FIELDS,
  summary: "A field's value is empty, of the wrong kind, or not one of the words that it takes.",
  explanation:
    "The agent has to guess what was meant. Numbers and words such as `1.10` or `No` are fine as text. An option of " +
    "a block needs a `label` and a `description`, so a bare string is reported too. So is a `default` or " +
    "`fallback` beside `must-answer: true`, which says that none applies.",
  fix: "Writes the nearest value, quotes a text that YAML reads as a list or mapping, or expands bare options.",
  example: { text: queryExample().replace("type: choice", "type: multichoice") },
  *check(set, { document }) {
    yield* besideMustAnswer(document, set);
    for (const part of fieldParts(set)) {
      for (const entry of part.mapping.entries) {
        const field = fieldOf(part.scope, entry.key.text);
        if (!field || field.kind === "numbers" || entry.value.kind === "unknown") continue;
        const { value } = entry;
        if (value.kind === "scalar") {
          // A value that is not valid YAML has its diagnostic already.
          if (set.block?.faults.some(({ span }) => touches(value.span, span.start))) continue;
          // Most values are texts that are fine.
          if (field.kind === "text" && value.text.trim() !== "") continue;
        }
        yield* JUDGES[field.kind]({ document, set, part, entry, field });
      }
    }
  },
};

interface ValueSite extends EntrySite {
  readonly part: ScopedMapping;
  readonly field: Field;
}

const JUDGES = { text: judgeText, word: judgeWord, list: judgeList, condition: judgeCondition };

function judgeCondition(site: ValueSite): Finding[] {
  const { value } = site.entry;
  const isText = (node: Node) => node.kind === "unknown" || (node.kind === "scalar" && node.text.trim() !== "");
  const isTest = ({ value }: Entry) =>
    isText(value) || (value.kind === "list" && value.items.length > 0 && value.items.every(isText));
  if (site.set.block?.partial || isText(value)) return [];
  if (value.kind === "list" && !value.flow && value.items.every(({ kind }) => kind === "mapping")) {
    const dashes = membersOf(site.document, site.set, value).map(({ mark }) => mark);
    const edits = dashes.map((start) => ({ start, end: start + 1, text: " " }));
    const fixes = (): Fix[] => [{ title: "Remove the dashes, so that every test must hold", edits, changes: ["when"] }];
    const message = 'The tests of a "when" take no dashes, so the agent has to guess whether all must hold.';
    return [onValue(site, message, fixes)];
  }
  if (value.kind !== "mapping" || value.entries.length === 0) {
    return [onValue(site, '"when" takes a sentence, or lines such as "hosting: Container" that test earlier answers.')];
  }
  return value.entries
    .filter((entry) => !isTest(entry))
    .map((entry) =>
      onValue({ ...site, entry }, `${quote(entry.key.text)} needs a label or a text to match, or a list of them.`),
    );
}

function judgeText(site: ValueSite): Finding[] {
  const { document, set, entry, field } = site;
  const { value } = entry;
  if (value.kind !== "list" && value.kind !== "mapping") {
    const advice = field.need === "required" ? "Fill it in." : "Fill it in or remove it.";
    const message = `"${field.name}" is empty, so the agent has to make it up. ${advice}`;
    return set.block?.partial ? [] : [onValue(site, message, () => [fillOrRemove(site)])];
  }
  const { span } = value;
  const text = document.text.slice(span.start, span.end);
  const kind = value.kind === "list" ? "a list" : "a set of fields";
  if (!set.block || !value.flow || /[\r\n]/.test(text))
    return [onValue(site, `"${field.name}" takes a text, but this is ${kind}. Write one text.`)];
  const edits = [{ ...span, text: yamlScalar(text, text.includes('"') ? "single" : "double") }];
  const message = `"${field.name}" takes a text, but YAML reads these brackets as ${kind}. Put the text in quotes.`;
  return [onValue(site, message, () => [{ title: "Put the text in quotes", edits, changes: aspectsOf(field.name) }])];
}

function fillOrRemove({ document, set, part, entry, field }: ValueSite): Fix {
  if (field.need === "optional") return removingField(document, set, part, entry);
  const edits = () => [replaceValue(document, set, entry, starter(set, part.scope, field.name, nameOfPart(part)))];
  return lazyFix(`Fill in "${field.name}", to reword`, aspectsOf(field.name), edits);
}

function judgeWord(site: ValueSite): Finding[] {
  const { document, set, entry, field } = site;
  const { value } = entry;
  const word = value.kind === "scalar" ? value.text : undefined;
  const names = (field.values ?? []).map(({ name }) => name);
  // YAML has three spellings of each boolean.
  if (word !== undefined && names.includes(/^(?:True|TRUE|False|FALSE)$/.test(word) ? word.toLowerCase() : word))
    return [];
  if (word === "" && set.block?.partial) return [];
  const meant = word ? valueMeant(field, word)?.name : undefined;
  const wanted = meant ? [meant] : names;
  const fixes = () =>
    [...new Set([...wanted, ...names])].map((name): Fix => {
      const edit =
        value.kind === "scalar" && word
          ? replaceScalar(document, set, value, name)
          : replaceValue(document, set, entry, set.block ? new Verbatim(name) : name);
      return { title: `Change to ${name}`, edits: [edit], changes: aspectsOf(field.name) };
    });
  const problem = word
    ? `${quote(word)} is not a value of "${field.name}"`
    : `"${field.name}" ${word === "" ? "is empty" : "takes one word"}`;
  return [onValue(site, `${problem}, so the agent has to guess. Write ${wanted.join(" or ")}.`, fixes)];
}

function judgeList(site: ValueSite): Finding[] {
  const { document, set, entry, field } = site;
  const { value } = entry;
  const { items = "text", name } = field;
  // Too few options are a matter of their count.
  if (value.kind === "list" && (value.items.length > 0 || items !== "field"))
    return items === "text" ? nonTexts(document, value) : bareItems(site, value, items);
  if (set.block?.partial) return [];
  const text = value.kind === "scalar" ? value.text.trim() : undefined;
  if (text === "" || value.kind === "list") {
    const message = `"${name}" is empty, so the agent has to make them up. Add ${items === "field" ? "at least one" : "2 to 4"}.`;
    return [onValue(site, message, () => [fillOrRemove(site)])];
  }
  const fixes = () => asList(site, items);
  const advice = set.block ? 'Start each item with "- ", on a line of its own.' : "Write them in brackets.";
  return [onValue(site, `"${name}" takes a list, so the agent has to guess at the items. ${advice}`, fixes)];
}

/** On the value, or on the key where there is no value. */
function onValue({ document, entry: { key, value } }: ValueSite, message: string, fixes?: Finding["fixes"]): Finding {
  return { span: value.span.start < value.span.end ? firstLineOf(document, value.span) : key.span, message, fixes };
}

/** The defaults and the fallback that `must-answer: true` rules out. */
function besideMustAnswer(document: QuestionDocument, set: WrittenSet): Finding[] {
  const parts = set.mustAnswer ? fieldParts(set) : [];
  const [body] = parts;
  const own = entryOf(body?.mapping, "must-answer");
  if (!body || !own) return [];
  return parts.flatMap((part) => {
    const name = part.scope === "gather" ? "fallback" : "default";
    const entry = part.scope === "option" ? undefined : entryOf(part.mapping, name);
    if (!entry) return [];
    const message = `"must-answer" stops a run with nobody to ask, and "${name}" lets it go on. Remove one of them.`;
    const fixes = () => [removingField(document, set, part, entry), removingField(document, set, body, own)];
    return { span: entry.key.span, message, fixes };
  });
}
