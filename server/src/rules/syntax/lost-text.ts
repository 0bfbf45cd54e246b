import { queryExample } from "../examples";
import { quote } from "../wording";
import { faultRule } from "./faults";
import { quoteFix } from "./quoting";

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
    hash: (fault, set, document) => ({
      message: `YAML takes "#" for the start of a comment, so this text is ${fault.detail ? `cut to ${quote(fault.detail)}` : "lost"}. Put it in quotes.`,
      fixes: () => quoteFix(fault, set, document, false),
    }),
    "cutting-comma": (fault, set, document) => ({
      message: `Between braces a comma ends a text, so this one is cut to ${quote(fault.detail ?? "")}. Put it in quotes.`,
      fixes: () => quoteFix(fault, set, document, false),
    }),
    "path-escape": (fault, set, document) => ({
      message: `In double quotes "${fault.detail}" is a control character, so this path is garbled. Use single quotes, or double the backslash.`,
      fixes: () => quoteFix(fault, set, document, false),
    }),
    "dropped-word": (fault, set, document) => ({
      message: `YAML takes ${quote(fault.detail ?? "")} for ${fault.detail?.startsWith("&") ? "an anchor" : "a tag"}, and drops it from the text. Put the text in quotes.`,
      fixes: () => quoteFix(fault, set, document, false),
    }),
  },
);
