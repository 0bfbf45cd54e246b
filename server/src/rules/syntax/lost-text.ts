import { queryExample } from "../examples";
import { quote } from "../wording";
import { type Describe, faultRule, repairOf } from "./faults";

export const lostText = faultRule(
  {
    name: "lost-text",
    severity: "warning",
    summary: "YAML drops part of a text that has no quotes.",
    explanation:
      "A `#` after a space starts a comment, so `Fix issue #12?` is read as `Fix issue`. A first word that starts " +
      'with `!` or `&` is dropped too, as is what follows a comma between braces, and `"C:\\temp"` holds a tab. ' +
      "A `# remark` after a whole sentence, a name or two spaces is taken as meant.",
    fix: "Puts the text in quotes.",
    example: { text: queryExample().replace("Which environment?", "Where should fix #12 go?") },
  },
  {
    hash: lost(
      (kept) =>
        `YAML takes "#" for the start of a comment, so this text is ${kept ? `cut to ${quote(kept)}` : "lost"}. Put it in quotes.`,
    ),
    "cutting-comma": lost(
      (kept) => `Between braces a comma ends a text, so this one is cut to ${quote(kept)}. Put it in quotes.`,
    ),
    "path-escape": lost(
      (escape) =>
        `In double quotes "${escape}" is a control character, so this path is garbled. Use single quotes, or double the backslash.`,
    ),
    "dropped-word": lost(
      (word) =>
        `YAML takes ${quote(word)} for ${word.startsWith("&") ? "an anchor" : "a tag"}, and drops it from the text. Put the text in quotes.`,
    ),
  },
);

function lost(message: (detail: string) => string): Describe {
  return (fault) => ({ message: message(fault.detail ?? ""), fixes: repairOf(fault, "Put the text in quotes") });
}
