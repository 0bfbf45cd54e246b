import { FIELDS, fieldMeant, fieldOf, valueMeant } from "../../questions/fields";
import { nearest } from "../../questions/nearest";
import type { BlockForm, Opener } from "./opener";
import { type BlockRow, columnOf, isWritten, resemblesFieldName } from "./rows";

const OWN_KEYS = [...new Set([FIELDS.query, FIELDS.gather, FIELDS.option].flat().map(({ name }) => name))];

/** Other tools' comments have a `type`, a `header` or a `description` too, but seldom these. */
const TELLING = new Set(["question", "options", "prompt", "fields", "fallback", "label"]);
const COMMON = new Set(["description", "name", "when"]);

/** Enough rows to tell whose comment it is. */
const SAMPLE = 40;

/** The kind of block that a body is; `draft` if it is too short to tell; nothing if it is someone else's. */
export function formOfBody(rows: readonly BlockRow[], opener: Opener): BlockForm | "draft" | undefined {
  const written = rows
    .filter((row) => isWritten(row) && !/^(?:```|~~~|[\uFDD0\uFDD1]+$)/.test(row.content))
    .slice(0, SAMPLE);
  const found = new Set<string>();
  let telling = 0;
  let common = 0;
  let hasOurType = false;
  const strangers: string[] = [];
  for (const [key, value] of keysAndValues(withoutTests(written))) {
    const name = OWN_KEYS.includes(key) ? key : nearest(key, OWN_KEYS);
    if (name === undefined) {
      if (!fieldOf("field", key)) strangers.push(key);
    } else if (!found.has(name)) {
      found.add(name);
      if (name === "type") hasOurType = isOurType(value);
      if (TELLING.has(name) || (name === "type" && hasOurType)) telling++;
      else if (COMMON.has(name) || (name === "type" && !beginsOurType(value))) common++;
    }
  }

  // A search's or a model's settings have `fields`, `options` or a `prompt` too, among keys that mean nothing here.
  if (!hasOurType && !asksSomething(found) && strangers.some(meansNothing)) return undefined;
  const others = strangers.length;
  // `type: sql` or a `description`, and no more, could be anyone's.
  if (opener.exact && common > 0 && common === found.size && others === 0) return "draft";
  const form = formMeant(opener.form, found);
  const isLikely =
    opener.exact && form === opener.form
      ? found.size > 0 && (others === 0 || (telling > 0 && found.size > others))
      : telling > 0 && found.size - common >= 2 && others === 0;
  if (telling >= 2 || isLikely) return form;
  const [first] = written;
  const isBegun = !first || (written.length === 1 && /^[A-Za-z]{1,11}$/.test(first.content));
  return opener.exact && isBegun ? "draft" : undefined;
}

/** The keys under a `when` are the author's own, so they tell nothing of whose comment it is. */
function withoutTests(rows: readonly BlockRow[]): BlockRow[] {
  let when: BlockRow | undefined;
  return rows.filter((row) => {
    if (when && columnOf(row) > columnOf(when)) return false;
    when = row.key === "when" ? row : undefined;
    return true;
  });
}

/** Each row's key and value. A row that has none counts as a key that is not ours, unless it goes on from a value. */
function keysAndValues(rows: readonly BlockRow[]): (readonly [string, string])[] {
  const [first] = rows;
  if (first?.content.startsWith("{")) {
    const source = rows
      .map(({ content }) => content)
      .join("\n")
      .slice(0, 2000);
    return [...source.matchAll(/\b(\w+)["']?: *["']?([\w-]*)/g)].map(([, key = "", value = ""]) => [key, value]);
  }
  return rows.flatMap((row) => {
    // A sentence may start with a field's name too.
    if (row.key !== undefined && (row.colon.trim() || !/\s/.test(row.value))) return [[row.key, row.value] as const];
    return first && columnOf(row) <= columnOf(first) && !resemblesFieldName(row.content) ? [["", ""] as const] : [];
  });
}

function asksSomething(found: ReadonlySet<string>): boolean {
  return (
    ["question", "label", "fallback"].some((name) => found.has(name)) || (found.has("prompt") && found.has("fields"))
  );
}

function meansNothing(key: string): boolean {
  return key !== "" && !(["query", "option", "gather", "field"] as const).some((scope) => fieldMeant(scope, key));
}

function isOurType(value: string): boolean {
  const type = fieldOf("query", "type");
  return type !== undefined && valueMeant(type, value) !== undefined;
}

function beginsOurType(value: string): boolean {
  return (fieldOf("query", "type")?.values ?? []).some(({ name }) => name.startsWith(value.replace(/["']/g, "")));
}

/** The other kind, where the body has its list and nothing of the marker's own. */
function formMeant(marked: BlockForm, found: ReadonlySet<string>): BlockForm {
  const [other, ownList, otherList] =
    marked === "query" ? ["gather", "options", "fields"] : ["query", "fields", "options"];
  const hasOwn = found.has(ownList) || found.has(marked === "query" ? "type" : "prompt");
  return found.has(otherList) && !hasOwn ? (other as BlockForm) : marked;
}
