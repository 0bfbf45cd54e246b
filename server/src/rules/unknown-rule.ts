import { nearest } from "../questions/nearest";
import { queryExample } from "./examples";
import { MAX_PROBLEMS } from "./limit-exceeded";
import { fileRule } from "./rule";
import { quote } from "./wording";

export const unknownRule = fileRule({
  name: "unknown-rule",
  severity: "error",
  summary: "A suppression comment names a rule that does not exist.",
  explanation: "A misspelt name silences nothing. Separate names with spaces or commas, and put a reason after ` -- `.",
  fix: "Writes the nearest rule's name.",
  example: { text: `<!-- skill-questions-disable-file header-lenght -->\n\n${queryExample()}` },
  *checkFile({ suppressions, rules }) {
    if (suppressions.length === 0) return;
    const known = rules.map(({ name }) => name);
    const unknown = suppressions.flatMap((suppression) =>
      suppression.rules.filter(({ name }) => !known.includes(name)),
    );
    // One more than a file shows, so that it still says that some are left out.
    for (const { name, span } of unknown.slice(0, MAX_PROBLEMS + 1)) {
      const meant = nearest(name, known);
      const advice = meant
        ? `Did you mean "${meant}"?`
        : 'Name a rule from the reference, or put a reason after " -- ".';
      yield {
        span,
        message: `No rule is named ${quote(name)}, so it silences nothing. ${advice}`,
        fixes: () => (meant ? [{ title: `Change to "${meant}"`, edits: [{ ...span, text: meant }] }] : []),
      };
    }
  },
});
