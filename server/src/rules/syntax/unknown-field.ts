import { series } from "../../questions/count";
import { fieldOf, FIELDS } from "../../questions/fields";
import { type Entry, entryOf, type Scalar } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { insideOf } from "../../read/references/names";
import { removeMember } from "../../write/remove";
import { queryExample } from "../examples";
import { renamingKey } from "../guard";
import { type Finding, lazyFix, type Rule } from "../rule";
import { quote } from "../wording";
import { FORMS_WITH_FIELDS, NOUNS, type ScopedMapping, fieldParts } from "./parts";

export const unknownField: Rule = {
  name: "unknown-field",
  severity: "warning",
  forms: FORMS_WITH_FIELDS,
  summary: "A key is not one of the [fields](language.md) that belong there.",
  explanation:
    "The agent may pass over it. A misspelt key, or another tool's name for a field, is checked as the field meant, " +
    "which is then not reported missing.",
  fix: "Renames the key, or removes a field that has no near name. Fix-all corrects letter case.",
  hasSafeFix: true,
  example: { text: queryExample({ last: "defualt: 1" }) },
  *check(set, { document }) {
    for (const part of fieldParts(set)) {
      for (const entry of part.mapping.entries) {
        const { key } = entry;
        if (!fieldOf(part.scope, key.text)) yield strangeKey(document, set, part, entry);
        else if (isMisspelt(document, key)) yield misspelt(document, key);
      }
    }
  },
};

/** The reader gives a misspelt key the name meant. An escape in a key is only another way to spell it. */
function isMisspelt(document: QuestionDocument, key: Scalar): boolean {
  const typed = typedOf(document, key);
  return typed !== key.text && typed !== "" && !typed.includes("\\");
}

function misspelt(document: QuestionDocument, key: Scalar): Finding {
  const typed = typedOf(document, key);
  const message = `${quote(typed)} is not a field, so the agent may pass over it. Write "${key.text}".`;
  const fix = renamingKey(`Change to "${key.text}"`, key, key.text);
  return { span: key.span, message, fixes: () => [{ ...fix, changes: [], safe: typed.toLowerCase() === key.text }] };
}

function strangeKey(
  document: QuestionDocument,
  set: WrittenSet,
  { mapping, scope }: ScopedMapping,
  entry: Entry,
): Finding {
  const { key } = entry;
  const names = FIELDS[scope].map(({ name }) => name);
  const known = adviceOn(scope, key.text);
  const advice = known ?? `The fields are ${series(names)}.`;
  const fixes = () => {
    // Among many keys none is likelier than another, and looking for each would take the square of their number.
    const lacking =
      mapping.entries.length > 50
        ? []
        : FIELDS[scope].filter(({ name, need }) => need === "required" && !entryOf(mapping, name));
    // A key whose meaning is known is no slip for a field that happens to be missing.
    const renames = (known ? [] : lacking).map(({ name }) => renamingKey(`Change to "${name}"`, key, name));
    const { value } = entry;
    const isFlag = value.kind === "scalar" && /^(?:true|false)$/.test(value.text);
    if (known && key.text === "optional" && isFlag && !entryOf(mapping, "required")) {
      const opposite = { ...value.span, text: String(value.text === "false") };
      const fix = renamingKey(`Change to "required: ${opposite.text}"`, key, "required");
      renames.push({ ...fix, edits: [...fix.edits, opposite] });
    }
    if (mapping.entries.length === 1) return renames;
    const edits = () => removeMember(document, set, mapping, mapping.entries.indexOf(entry));
    return [...renames, lazyFix(`Remove ${quote(key.text)}`, [], edits)];
  };
  const message = `${quote(key.text)} is not ${scope === "field" ? "a key" : "a field"} of this ${NOUNS[scope]}, so the agent may pass over it. ${advice}`;
  return { span: key.span, message, fixes };
}

/** What to write for a key that other tools have. */
function adviceOn(scope: ScopedMapping["scope"], key: string): string | undefined {
  if (scope === "field" && key === "optional") return 'For an optional field, write "required: false".';
  if (scope !== "query") return undefined;
  if (/^multi(?:ple|_?select)?$/i.test(key)) return 'To let the user pick several, write "type: multi-choice".';
  return /other|custom|free/i.test(key) ? "Every dialog lets the user type an answer." : undefined;
}

function typedOf({ text }: QuestionDocument, key: Scalar): string {
  const { start, end } = insideOf(key);
  return text.slice(start, end);
}
