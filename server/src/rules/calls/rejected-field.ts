import { PLATFORMS } from "../../platforms";
import { type KeyLevel, portableKeys } from "../../platforms/schema";
import { cached } from "../../questions/collections";
import { nearest } from "../../questions/nearest";
import { entryOf } from "../../questions/syntax";
import { callExample } from "../examples";
import { renamingKey } from "../guard";
import type { Fix, Rule } from "../rule";
import { quote } from "../wording";
import { placedKeys, moveToProse, type PlacedKey } from "./keys";

const PLACES = { call: "beside the questions", question: "on a question", option: "on an option" };

/** What authors write for a key that they mean, beyond a slip of the fingers. */
const MISTAKEN_KEYS: Readonly<Record<string, readonly string[]>> = {
  label: ["text", "title", "name", "value"],
  description: ["desc", "detail", "details", "hint"],
  title: ["question"],
};

export const rejectedField: Rule = {
  name: "rejected-field",
  severity: "error",
  forms: ["call"],
  summary: "A call has a key that its tool rejects, such as `markdown` on an option.",
  explanation:
    "Claude Code takes only `label` and `description` on an option, and Codex only `title` and `options` on a " +
    "question. With any other key the whole call is rejected, and the user never sees the question.",
  fix:
    "Moves the key's text into prose below the call, for one key or for all in the call. A misspelt key is renamed " +
    "instead, and `markdown` can be renamed `preview`, which some hosts take.",
  example: { text: callExample(["Logs"], 'markdown: "Writes to **app.log**"') },
  check(set, { document }) {
    if (!set.call?.platform) return [];
    const { name, tool } = PLATFORMS[set.call.platform];
    if (!tool?.strict) return [];
    const takes = (level: KeyLevel, key: string) => tool.keys[level].some(({ name }) => name === key);
    const rejected = placedKeys(set).filter(
      ({ level, entry: { key } }) => tool.strict?.includes(level) && !takes(level, key.text),
    );
    // Once for each mapping: a search for each of its keys would take the square of their number.
    const lacking = new Map<PlacedKey["mapping"], string[]>();
    const meantBy = ({ level, mapping, entry }: PlacedKey) => {
      const missing = cached(lacking, mapping, () => portableKeys(tool, level).filter((key) => !entryOf(mapping, key)));
      const { text } = entry.key;
      return nearest(text, missing) ?? missing.find((name) => MISTAKEN_KEYS[name]?.includes(text));
    };

    return rejected.map((key) => {
      const { text, span } = key.entry.key;
      const rightName = meantBy(key);
      const renamed = (name: string) => renamingKey(`Rename it "${name}"`, key.entry.key, name);
      const fixes = (): Fix[] => {
        const others = rejected.filter((each) => !meantBy(each));
        const moveAll = { title: `Move all ${others.length} rejected keys into prose`, keys: others };
        const moveOne = { title: `Move ${quote(text)} into prose`, keys: [key] };
        // The call stays rejected until its last such key is gone.
        const moves = others.length > 1 && !rightName ? [moveAll, moveOne] : [moveOne];
        return [
          ...(rightName ? [renamed(rightName)] : []),
          ...moves.map(({ title, keys }) => ({ title, edits: moveToProse(document, set, keys) })),
          ...(takes("option", "preview") && couldBePreview(key) ? [renamed("preview")] : []),
        ];
      };
      const advice = rightName ? `Did you mean "${rightName}"?` : "Move its text into prose.";
      const message = `${name} rejects ${quote(text)} ${PLACES[key.level]}, and the user never sees the question. ${advice}`;
      return { span, message, fixes };
    });
  },
};

function couldBePreview({ level, entry, mapping, question }: PlacedKey): boolean {
  const isText = entry.value.kind === "scalar" && entry.value.style !== "plain";
  return (
    level === "option" &&
    entry.key.text === "markdown" &&
    isText &&
    question?.kind === "choice" &&
    !entryOf(mapping, "preview")
  );
}
