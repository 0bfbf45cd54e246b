import { PLATFORMS } from "../../platforms";
import { keysAt, type ToolKey } from "../../platforms/schema";
import { entryOf } from "../../questions/syntax";
import type { QuestionDocument } from "../../questions/written";
import { keyPlaceAt, type KeyPlace } from "../../read/calls/key-place";
import type { Completion } from "../completion";

/** The keys that the call's tool takes at the cursor and that are not there yet, in the author's own quoting. */
export function completeInCall(document: QuestionDocument, offset: number, trigger?: string): Completion[] {
  // After a space or a comma a new line is the likelier wish, and an open list would take that Enter.
  if (trigger !== undefined && !/["'\w]/.test(trigger)) return [];
  const place = keyPlaceAt(document, offset);
  if (!place) return [];
  const quote = quoteFor(document.text, place);
  return place.tools
    .flatMap((tool) => keysAt(tool, place.path).map((key) => ({ tool, key })))
    .filter(({ key }) => key.meaning && !entryOf(place.mapping, key.name))
    .map(({ tool, key }, index) => {
      const written = quote + key.name + quote;
      return {
        label: key.name,
        kind: "key",
        detail: tool.platform ? `${PLATFORMS[tool.platform].name}: ${tool.name}` : tool.name,
        documentation: key.meaning,
        span: place.word,
        snippet: place.hasValue ? written : written + valueSnippet(key, place, quote || '"'),
        filterText: /["']/.test(document.text.charAt(place.word.start)) ? written : key.name,
        sortText: String(index),
      };
    });
}

function quoteFor(text: string, { word, mapping, dialect, isArgument }: KeyPlace): string {
  const typed = text.slice(word.start, word.end).charAt(0);
  if (typed === '"' || typed === "'") return typed;
  const style = mapping.entries[0]?.key.style ?? (isArgument || dialect === "js" ? "plain" : "double");
  return style === "plain" ? "" : style === "single" ? "'" : '"';
}

function valueSnippet({ value }: ToolKey, { dialect, isArgument }: KeyPlace, quote: string): string {
  const colon = isArgument && dialect === "python" ? "=" : ": ";
  if (typeof value !== "string") return `${colon}${quote}\${1|${Object.keys(value).join(",")}|}${quote}`;
  const flag = dialect === "python" ? "${1|False,True|}" : "${1|false,true|}";
  return colon + { text: `${quote}$1${quote}`, list: "[$1]", object: "{$1}", flag }[value];
}
