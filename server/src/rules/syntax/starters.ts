import { FIELDS, type Scope } from "../../questions/fields";
import type { WrittenSet } from "../../questions/written";
import { numbered } from "../../write/block";
import { type Fields, type Value, Verbatim } from "../../write/value";

/** A value to start from, for a field that is missing or empty. `name` is the item's label or name, if it has one. */
export function starter(set: WrittenSet, scope: Scope, field: string, name?: string): Value {
  switch (field) {
    case "type":
      return scope === "widget" ? "single_select" : new Verbatim(set.questions[0]?.kind ?? "choice");
    case "question":
      return name ? `Which ${name.replaceAll("_", " ")}?` : "Which do you prefer?";
    case "options":
      return ["First option", "Second option"].map((label) =>
        scope === "widget" ? label : item(set, "option", label),
      );
    case "fields":
      return [item(set, "field", "value")];
    case "description":
      return name || "What this option means";
    case "prompt":
      return "Answer the following:";
    case "fallback":
      return "Infer the values from the project and say what was assumed.";
    case "label":
      return numbered("Option ", 1, new Set(set.questions[0]?.options.map(({ label }) => label)));
    case "name":
    case "key": {
      const word = numbered("answer_", 1, new Set(set.questions.map(({ key }) => key)));
      return set.block ? new Verbatim(word) : word;
    }
    default:
      return "…";
  }
}

/** A whole option or field, from its label or name and perhaps its description or question. */
export function item(set: WrittenSet, scope: Scope, name: string, text?: string): Fields {
  const names = FIELDS[scope].filter(({ need }) => need === "required").map((field) => field.name);
  const given = [scope === "field" && /^\w+$/.test(name) ? new Verbatim(name) : name, text];
  return Object.fromEntries(names.map((field, index) => [field, given[index] || starter(set, scope, field, name)]));
}
