import { PLATFORMS } from "../platforms";
import { entryOf } from "../questions/syntax";
import type { QuestionDocument } from "../questions/written";
import { keyPlaceAt, type KeyPlace } from "../read/forms/key-place";
import { callKeys, type CallKey } from "./call-keys";
import type { Completion } from "./completion";

/** The keys that the call's tool takes at the cursor and that are not there yet, in the author's own quoting. */
export function completeInCall(document: QuestionDocument, offset: number, trigger?: string): Completion[] {
  // After a space or a comma a new line is the likelier wish, and an open list would take that Enter.
  if (trigger !== undefined && !/["'\w]/.test(trigger)) return [];
  const place = keyPlaceAt(document, offset);
  if (!place) return [];
  const quote = quoteFor(document.text, place);
  const { name, tool } = PLATFORMS[place.platform];
  return callKeys(place.platform, place.path)
    .filter((key) => !entryOf(place.mapping, key.name))
    .map((key, index) => {
      const written = quote + key.name + quote;
      return {
        label: key.name,
        kind: "key",
        detail: `${name}: ${tool?.name}`,
        documentation: key.meaning,
        span: place.word,
        snippet: place.hasValue ? written : written + valueOf(key, place, quote || '"'),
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

function valueOf({ value }: CallKey, { dialect, isArgument }: KeyPlace, quote: string): string {
  const colon = isArgument && dialect === "python" ? "=" : ": ";
  if (typeof value !== "string") return `${colon}${quote}\${1|${value.join(",")}|}${quote}`;
  const flag = dialect === "python" ? "${1|False,True|}" : "${1|false,true|}";
  return colon + { text: `${quote}$1${quote}`, list: "[$1]", object: "{$1}", flag }[value];
}
