import type { Cause, Slip } from "../../questions/block-faults";
import { FIELDS, type Field } from "../../questions/fields";
import type { Edit, Span } from "../../questions/span";
import type { Body } from "./body";
import type { BlockForm } from "./opener";
import { type BlockRow, columnOf, hasColon, isFieldName, keyColumnOf, scopesIn } from "./rows";

/** A value as typed, over all its rows. */
interface TypedValue {
  readonly text: string;
  readonly start: number;
  readonly row: BlockRow;
  /** Its field takes a text, and not a word, a number or a list. */
  readonly isText: boolean;
  /** The quote that the block's author uses most. */
  readonly quote: string;
}

/** Most values are bare, or in quotes, with nothing in them that YAML could take for anything else. */
const HARMLESS = /^(?:[A-Za-z\d\u00c0-\u1fff\u3040-\ud7ff][^:#"]*|"[^"\\]*"|'[^']*'|)$/;
const IN_QUOTES = /^(?:"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'(?!'))/;
const BAD_ESCAPE = /\\(?![0abtnvfre "/NLP_\t\n]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00[\da-fA-F]{6})/;
const CUT_TEXT = /(?<=\w: )([^\s"'[{,][^,:[\]{}\n]{0,500})(?:,[^,:[\]{}\n]+){1,20}(?=,| *\})/g;

/** A `# remark` that is set off by more space, or follows a whole sentence, is meant as a comment. */
const YAML_REMARK = /(?:(?<=[\s.?!。？]) |\t)#+(?:\s|$)/;

/** What may be wrong with the values of a block, the likelier first. `yaml` has yet to confirm any. */
export function valueSlips({ text, rows }: Body, form: BlockForm): Slip[] {
  const count = (quote: string) => rows.filter(({ value }) => value.startsWith(quote) && value.endsWith(quote)).length;
  const quote = count("'") > count('"') ? "'" : '"';
  const fields = scopesIn(form).flatMap((scope) => FIELDS[scope]);
  const slips: Slip[] = [];
  let field: Field | undefined;
  let end = 0;
  rows.forEach((row, index) => {
    const { key, dash, value } = row;
    if (row.start < end || (key === undefined ? !dash : !hasColon(row))) return;
    // An item with no key is of the field above it.
    if (key !== undefined) field = fields.find(({ name }) => name === key.toLowerCase());
    const isText = field?.kind === "text" || (key === undefined && field?.kind === "list");
    const column = key === undefined ? columnOf(row) : keyColumnOf(row);
    const goesOn = (next?: BlockRow) => next && columnOf(next) > column && !(hasColon(next) && isFieldName(next.key));
    let last = index;
    if (/^[^#]/.test(value) || (value === "" && isText && !rows[index + 1]?.dash))
      while (goesOn(rows[last + 1])) last++;
    const start = value || last === index ? row.valueAt : (rows[index + 1]?.at ?? 0);
    end = rows[last]?.end ?? start;
    const typed = text.slice(start, end);
    if (!HARMLESS.test(typed) || /[^: \t]/.test(row.colon))
      slips.push(...slipsIn({ text: typed, start, row, isText, quote }, text));
  });
  return slips;
}

function slipsIn(value: TypedValue, body: string): Slip[] {
  const { text, row, isText } = value;
  const odd = /[^: \t]/.exec(row.colon);
  if (odd) {
    const span = { start: row.valueAt - row.colon.length + odd.index, end: row.valueAt };
    const repair = [{ ...span, text: odd.index > 1 ? "" : " " }];
    return [{ cause: "odd-space", span, detail: odd[0], repair, loses: true }];
  }
  const anchor = /^&(\S+)/.exec(text);
  const isYaml = /^(?:[|>][-+\d]{0,2}(?:[ \t]+#|[ \t]*$)|!!(?:str|int|bool)[ \t])/m.exec(text)?.index === 0;
  if (isYaml || (anchor && (anchor[0] === text.split("\n")[0] || body.includes(`*${anchor[1]}`)))) return [];
  if (/^["']/.test(text)) return quotedSlips(value);

  const remark = text.search(isText && row.key !== "name" ? YAML_REMARK : /[ \t]#/);
  const bare = { ...value, text: remark < 0 ? text : text.slice(0, remark).trimEnd() };
  if (!/^[[{]/.test(text)) return /^#/.test(text) && !(isText && /^#\S/.test(text)) ? [] : bareSlips(bare);
  // Brackets that YAML reads whole are a value of the wrong kind, which is for the rules on fields to say.
  const isWhole = /^(?:\[[^[\]]*\]|\{[^{}]*\}|\{\{[^{}]*\}\})$/.test(bare.text);
  if (isText && !/^\{\s*["']?\w+["']?:/.test(text)) return isWhole ? [] : bareSlips(bare);
  const closer = text.startsWith("[") ? "]" : "}";
  const repair = [editAt(value, bare.text.length, 0, closer)];
  return [
    ...cutByCommas(value),
    { cause: "brackets", span: spanAt(value, 0, 1), detail: closer, repair, doubtful: true },
  ];
}

function bareSlips(value: TypedValue): Slip[] {
  const { text, start, row } = value;
  const hash = text.search(/(?<=^|[ \t])#/);
  const colon = text.slice(0, hash < 0 ? undefined : hash).search(/:(?:\s|$)/);
  const [dropped] = /^(?:!\S*|&\S+)/.exec(text) ?? [];
  const [mark] = /^(?:[[\]{},*&|>%@`]|[-?:](?=\s|$))/.exec(text) ?? [];
  if (dropped) return [{ ...requoted(value, "dropped-word", 0, dropped), loses: true, doubtful: true }];
  // A lone quote at the end may have lost its partner, or may stand for inches.
  const [lone] = /^[^"]*"$|^[^']*'$/.test(text) ? text.slice(-1) : "";
  const unopened = lone ? [requoted({ ...value, quote: lone }, "unopened-quote", text.length - 1, lone, [0, 1])] : [];
  if (mark) return [...unopened, requoted(value, "leading-mark", 0, mark)];
  if (/^[“‘„].*[”’“"]$/s.test(text) && (colon >= 0 || hash >= 0 || !value.isText))
    return [{ ...requoted(value, "curly-quote", 0, text.charAt(0), [1, 1]), loses: hash >= 0 }];
  if (colon < 0) {
    const detail = text.slice(0, hash).trim();
    const lost = { ...requoted(value, "hash", hash, text.slice(hash).split("\n")[0] ?? ""), detail };
    return hash < 0 ? [] : [{ ...lost, loses: true, doubtful: true }];
  }
  const slip = requoted(value, "colon", colon, ":");
  // On a line of its own, a single word such as `en-US` may have been meant as a key.
  const detail = text.slice(0, colon);
  if (start > row.end && !detail.includes("\n"))
    return [{ ...slip, cause: "inner-key", detail, doubtful: !/\s/.test(detail) }];
  return [...unopened, slip, ...parted(value, /,? (?=[a-z-]+:\s)/.exec(text))];
}

function quotedSlips(value: TypedValue): Slip[] {
  const quote = value.text.charAt(0);
  const [closed] = IN_QUOTES.exec(value.text) ?? [];
  if (!closed) return openQuoteSlips(value, quote);
  const rest = value.text.slice(closed.length);
  if (/^(?:$|[ \t]+#)/.test(rest)) {
    const path = /^"(?:.* )?[C-Z]:(?=\\[abefnrtv][a-z])/.exec(closed)?.[0].length;
    const at = closed.replaceAll("\\\\", "  ").search(BAD_ESCAPE);
    const literal = (cause: Cause, index: number) =>
      requoted({ ...value, text: closed }, cause, index, closed.slice(index, index + 2), [1, 1]);
    if (quote === '"' && at >= 0) return [literal("escape", at)];
    return path ? [{ ...literal("path-escape", path), loses: true, doubtful: true }] : [];
  }
  const comma = editAt(value, closed.length, 1, "");
  if (/^,(?:$|[ \t]+#)/.test(rest))
    return [{ cause: "comma", span: spanAt(value, closed.length, 1), repair: [comma], spreads: true }];
  // In "Say "hi" now" and 'It's', the second quote is not the end of anything.
  const isInner = rest.endsWith(quote) && (/\s.$/.test(closed) || /^[\p{L}\p{N}"']/u.test(rest));
  if (isInner) return [requoted(value, "inner-quote", closed.length - 1, quote, [1, 1])];
  const after = rest.trimStart();
  const whole = requoted(value, "after-quote", value.text.length - after.length, after.split("\n")[0] ?? "");
  return [...parted(value, /^,? +/.exec(rest), closed.length), { ...whole, doubtful: true }];
}

function openQuoteSlips(typed: TypedValue, quote: string): Slip[] {
  const value = { ...typed, text: typed.text.split(YAML_REMARK, 1).join().trimEnd() };
  const { text } = value;
  if (text.split('\\"').length === 2 && text.endsWith('\\"'))
    return [requoted(value, "escape", text.length - 2, '\\"', [1, 1])];
  const span = spanAt(value, 0, text.search(/\n|$/));
  const closed: Slip = {
    cause: "open-quote",
    span,
    repair: [editAt(value, text.length, 0, quote)],
    doubtful: text === quote,
  };
  // Another quote at the end, with none to open it, was meant to close this one, unless it is an apostrophe.
  const [mistyped] = /^.(?:(?!\s["'‘]|[“„]).)*["'’”“]$/s.test(text) && !text.endsWith(quote) ? text.slice(-1) : "";
  const changed = { ...closed, detail: mistyped, repair: [editAt(value, text.length - 1, 1, quote)] };
  const literal = { ...closed, repair: requoted(value, "escape", 0, "", [1, mistyped ? 1 : 0]).repair };
  if (text.includes("\\")) return [mistyped ? changed : closed, literal];
  if (mistyped) return /[”“]/.test(mistyped) ? [changed] : [changed, closed];
  // `'tis` and `'90s` start with an apostrophe, which the author may mean as text.
  if (!/^'[\p{Ll}\d]/u.test(text)) return [closed];
  const apostrophe = requoted(value, "leading-mark", 0, quote);
  return value.quote === quote ? [closed, apostrophe] : [apostrophe, closed];
}

/** The next field on a line of its own, where its name follows `gap`. */
function parted(value: TypedValue, gap: RegExpExecArray | null, from = 0): Slip[] {
  if (!gap) return [];
  const at = from + gap.index + gap[0].length;
  const [detail = ""] = /^[a-z-]+(?=:\s)/.exec(value.text.slice(at)) ?? [];
  const repair = [editAt(value, from + gap.index, gap[0].length, `\n${" ".repeat(keyColumnOf(value.row))}`)];
  const span = spanAt(value, at, detail.length);
  return isFieldName(detail) ? [{ cause: "joined-fields", span, detail, repair, doubtful: from === 0 }] : [];
}

/** In `{description: Small, but fast}` the comma ends the text, and YAML takes the rest for a key with no value. */
function cutByCommas(value: TypedValue): Slip[] {
  return [...value.text.matchAll(CUT_TEXT)].map(({ 0: text, 1: detail = "", index }) => {
    const whole = { ...value, text: text.trimEnd(), start: value.start + index };
    const lost = whole.text.slice(detail.length);
    return { ...requoted(whole, "cutting-comma", detail.length, lost), detail, doubtful: true };
  });
}

/**
 * The slip `detail` at an index of a value, mended by quotes around all of it but its `head` and `tail`. They are the
 * author's usual quotes, unless only the others need no escapes.
 */
function requoted(value: TypedValue, cause: Cause, index: number, detail: string, [head, tail] = [0, 0]): Slip {
  const end = value.text.length - tail;
  const inner = value.text.slice(head, end);
  const mark = !inner.includes("'") && (value.quote === "'" || /["\\]/.test(inner)) ? "'" : '"';
  const escaped = mark === '"' ? [...inner.matchAll(/["\\]/g)] : [];
  const escapes = escaped.map((found) => editAt(value, head + found.index, 0, "\\"));
  const repair = [editAt(value, 0, head, mark), ...escapes, editAt(value, end, tail, mark)];
  // Some of the text was escaped, so not all of it may be meant as typed.
  const doubtful = head > 0 && /.\\["\\]|''/.test(inner);
  return { cause, span: spanAt(value, index, detail.length), detail, repair, doubtful };
}

function spanAt({ start }: TypedValue, index: number, length: number): Span {
  return { start: start + index, end: start + index + length };
}

function editAt(value: TypedValue, index: number, length: number, text: string): Edit {
  return { ...spanAt(value, index, length), text };
}
