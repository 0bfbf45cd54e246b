import { PLATFORMS } from "../../platforms";
import { groupBy } from "../../questions/collections";
import { callExample } from "../examples";
import type { Rule } from "../rule";
import { placedKeys, moveToProse } from "./keys";

export const unportableField: Rule = {
  name: "unportable-field",
  severity: "warning",
  forms: ["call"],
  summary: "An option has a key that only some hosts of the tool take: `preview`.",
  explanation:
    "Claude Code's terminal rejects a call with `preview` on an option. Its SDK types still list the key for other " +
    "hosts, and there only for single-select questions. It is reported once a question.",
  fix: "Moves the question's previews into prose below the call.",
  example: { text: callExample(["Logs"], 'preview: "tail -f app.log"') },
  *check(set, { document }) {
    if (!set.call?.platform) return;
    const { name, tool } = PLATFORMS[set.call.platform];
    const unportable = tool?.keys.option.filter((key) => key.unportable).map((key) => key.name) ?? [];
    const found = placedKeys(set).filter(
      ({ level, entry }) => level === "option" && unportable.includes(entry.key.text),
    );
    for (const [question, keys] of groupBy(found, (key) => key.question)) {
      const { text, span } = keys[0].entry.key;
      const elsewhere =
        question?.kind === "multi-choice" ? "no host shows it on a multi-select" : "only some other hosts show it";
      yield {
        span,
        message: `${name}'s terminal rejects a call with "${text}" on an option, and ${elsewhere}. Move its text into prose.`,
        fixes: () => [
          { title: `Move this question's "${text}" text into prose`, edits: moveToProse(document, set, keys) },
        ],
      };
    }
  },
};
