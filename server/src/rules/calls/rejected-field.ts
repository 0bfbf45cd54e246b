import { PLATFORMS } from "../../platforms";
import { portableKeys, type Level } from "../../platforms/schema";
import { nearest } from "../../questions/nearest";
import { entryOf } from "../../questions/syntax";
import { aspectsOf } from "../guard";
import type { Fix, Rule } from "../rule";
import { quote } from "../wording";
import { callExample } from "./example";
import { keysOf, type PlacedKey } from "./keys";
import { moveToProse } from "./move-to-prose";

const PLACES = { call: "beside the questions", question: "on a question", option: "on an option" };

/** What authors write for a key that they mean, beyond a slip of the fingers. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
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
  example: callExample(["Logs"], 'markdown: "Writes to **app.log**"'),
  check(set, { document }) {
    if (!set.call?.platform) return [];
    const { name, tool } = PLATFORMS[set.call.platform];
    if (!tool?.strict) return [];
    const takes = (level: Level, key: string) => tool.keys[level].some(({ name }) => name === key);
    const rejected = keysOf(set).filter(
      ({ level, entry: { key } }) => tool.strict?.includes(level) && !takes(level, key.text),
    );
    // Once for each mapping: a search for each of its keys would take the square of their number.
    const lacking = new Map<PlacedKey["mapping"], string[]>();
    const meantBy = ({ level, mapping, entry }: PlacedKey) => {
      const missing = lacking.get(mapping) ?? portableKeys(tool, level).filter((each) => !entryOf(mapping, each));
      lacking.set(mapping, missing);
      return meant(entry.key.text, missing);
    };

    return rejected.map((key) => {
      const { text, span } = key.entry.key;
      const rightName = meantBy(key);
      const fixes = (): Fix[] => {
        const others = rejected.filter((each) => !meantBy(each));
        const moveAll = { title: `Move all ${others.length} rejected keys into prose`, keys: others };
        const moveOne = { title: `Move ${quote(text)} into prose`, keys: [key] };
        // The call stays rejected until its last such key is gone.
        const moves = others.length > 1 && !rightName ? [moveAll, moveOne] : [moveOne];
        return [
          ...(rightName ? [renamed(key, rightName)] : []),
          ...moves.map(({ title, keys }) => ({ title, edits: moveToProse(document, set, keys) })),
          ...(takes("option", "preview") && couldBePreview(key) ? [renamed(key, "preview")] : []),
        ];
      };
      const advice = rightName ? `Did you mean "${rightName}"?` : "Move its text into prose.";
      const message = `${name} rejects ${quote(text)} ${PLACES[key.level]}, and the user never sees the question. ${advice}`;
      return { span, message, fixes };
    });
  },
};

function meant(key: string, missing: readonly string[]): string | undefined {
  return nearest(key, missing) ?? missing.find((name) => OTHER_NAMES[name]?.includes(key));
}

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

function renamed({ entry: { key } }: PlacedKey, name: string): Fix {
  const inset = key.style === "plain" ? 0 : 1;
  const edit = { start: key.span.start + inset, end: key.span.end - inset, text: name };
  return { title: `Rename it "${name}"`, edits: [edit], changes: aspectsOf(name) };
}
