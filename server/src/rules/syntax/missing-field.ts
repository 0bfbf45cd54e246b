import { series } from "../../questions/count";
import { FIELDS, isRequired } from "../../questions/fields";
import type { Edit } from "../../questions/span";
import { entryOf } from "../../questions/syntax";
import type { QuestionDocument, WrittenSet } from "../../questions/written";
import { insertEntry } from "../../write/insert";
import { queryExample } from "../examples";
import { aspectsOf } from "../guard";
import { lazyFix, type Rule } from "../rule";
import { firstLineOf, FORMS_WITH_FIELDS, nameOfPart, NOUNS, type ScopedMapping, fieldParts } from "./parts";
import { starter } from "./starters";

export const missingField: Rule = {
  name: "missing-field",
  severity: "error",
  forms: FORMS_WITH_FIELDS,
  summary: "A required field is missing.",
  explanation:
    "The agent has to make up what is missing, so the user may not be asked what you meant. It is not reported " +
    "while a block is unclosed, or some of its lines cannot be read.",
  fix: "Adds the field, with a value to reword.",
  example: { text: queryExample().replace("type: choice\n", "") },
  *check(set, { document }) {
    if (set.block?.partial) return;
    for (const part of fieldParts(set)) {
      const { mapping, scope } = part;
      const has = (name: string) => entryOf(mapping, name);
      const lacking = FIELDS[scope].filter((field) => isRequired(field, has) && !has(field.name));
      if (lacking.length === 0 || mapping.open) continue;
      const names = lacking.map(({ name }) => name);
      const [listed, pronoun] = [names.map((name) => `"${name}"`), names.length > 1 ? "them" : "it"];
      yield {
        span:
          scope === set.form && set.block ? set.marker : firstLineOf(document, (mapping.entries[0] ?? mapping).span),
        message: `This ${NOUNS[scope]} has no ${series(listed, "or")}, so the agent has to make ${pronoun} up. Add ${pronoun}.`,
        fixes: () => [
          lazyFix(`Add ${series(listed)}`, names.flatMap(aspectsOf), () => added(document, set, part, names)),
        ],
      };
    }
  },
};

/** Each field goes after the last one that is best written before it. */
function added(document: QuestionDocument, set: WrittenSet, part: ScopedMapping, names: string[]): Edit[] {
  const { mapping, scope } = part;
  const order = FIELDS[scope].map(({ name }) => name);
  return names.flatMap((name, count) => {
    const earlier = order.slice(0, order.indexOf(name));
    const index = mapping.entries.map(({ key }) => earlier.includes(key.text)).lastIndexOf(true) + 1;
    const written = insertEntry(document, set, mapping, name, starter(set, scope, name, nameOfPart(part)), index);
    const needsComma = mapping.flow && mapping.entries.length === 0 && count > 0;
    return written.map((edit) => (needsComma ? { ...edit, text: `, ${edit.text}` } : edit));
  });
}
