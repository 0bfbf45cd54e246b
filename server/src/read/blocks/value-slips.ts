import type { Cause, Slip } from "../../questions/block-faults";
import { FIELDS, type Field, fieldMeant } from "../../questions/fields";
import type { Edit } from "../../questions/span";
import type { Body } from "./body";
import type { BlockForm } from "./opener";
import { type Row, columnOf, hasColon, isFieldName, keyColumnOf } from "./rows";

/** A value as typed, over all its rows. */
interface Value {
  readonly text: string;
  readonly start: number;
  readonly row: Row;
  readonly field?: Field;
  /** The quote that the block's author uses most. */
  readonly quote: string;
}

/** Most values are bare, or in quotes, with nothing in them that YAML could take for anything else. */
const HARMLESS = /^(?:[\p{L}\p{N}][^:#"]*|"[^"\\]*"|'[^']*'|)$/u;
const IN_QUOTES = /^(?:"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'(?!'))/;

/** A `# remark` that is set off by more space, or follows a whole sentence, is meant as a comment. */
const REMARK = /(?:(?<=[\s.?!。？]) |\t)#+(?:\s|$)/;

/** What may be wrong with the values of a block, the likelier first. `yaml` has yet to confirm any. */
export function valueSlips({ text, rows }: Body, form: BlockForm): Slip[] {
  const count = (quote: string) => rows.filter(({ value }) => value.startsWith(quote) && value.endsWith(quote)).length;
  const items = FIELDS[form].find(({ kind }) => kind === "list")?.items;
  const slips: Slip[] = [];
  let quote: string | undefined;
  let end = 0;
  rows.forEach((row, index) => {
    const { key, dash, value } = row;
    if (row.start < end || (key === undefined ? !dash : !hasColon(row))) return;
    const field =
      key === undefined ? undefined : (items !== "text" && items && fieldMeant(items, key)) || fieldMeant(form, key);
    const column = key === undefined ? columnOf(row) : keyColumnOf(row);
    const goesOn = (next?: Row) => next && columnOf(next) > column && !(hasColon(next) && isFieldName(next.key));
    let last = index;
    if (/^[^#]/.test(value) || (value === "" && field?.kind === "text")) while (goesOn(rows[last + 1])) last++;
    const start = value || last === index ? row.valueAt : (rows[index + 1]?.at ?? 0);
    end = rows[last]?.end ?? start;
    const typed = text.slice(start, end);
    if ((HARMLESS.test(typed) || (!value && typed.startsWith("- "))) && !/[^: \t]/.test(row.colon)) return;
    quote ??= count("'") > count('"') ? "'" : '"';
    slips.push(...slipsIn({ text: typed, start, row, field, quote }, text));
  });
  return slips;
}

function slipsIn(value: Value, body: string): Slip[] {
  const { text, start, row, field } = value;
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

  const isText = field ? field.kind === "text" : row.key === undefined;
  const remark = text.search(isText && field?.name !== "name" ? REMARK : /[ \t]#/);
  const bare = { ...value, text: remark < 0 ? text : text.slice(0, remark).trimEnd() };
  if (!/^[[{]/.test(text)) return /^#/.test(text) && !(isText && /^#\S/.test(text)) ? [] : bareSlips(bare);
  const closer = text.startsWith("[") ? "]" : "}";
  const end = start + bare.text.length;
  const repair = [{ start: end, end, text: closer }];
  const open: Slip = { cause: "brackets", span: { start, end: start + 1 }, detail: closer, repair, doubtful: true };
  // Brackets that YAML reads whole are a value of the wrong kind, which is for the rules on fields to say.
  const isWhole = /^(?:\[[^[\]]*\]|\{[^{}]*\}|\{\{[^{}]*\}\})$/.test(bare.text);
  return [
    ...cutByCommas(value),
    ...(isText && !(row.key === undefined && closer === "}" && text.includes(":"))
      ? isWhole
        ? []
        : bareSlips(bare)
      : [open]),
  ];
}

function bareSlips(value: Value): Slip[] {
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
  if (/^[“‘„].*[”’“"]$/s.test(text) && (colon >= 0 || hash >= 0 || value.field?.kind !== "text"))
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

function quotedSlips(value: Value): Slip[] {
  const quote = value.text.charAt(0);
  const [closed] = IN_QUOTES.exec(value.text) ?? [];
  if (!closed) return openQuoteSlips(value, quote);
  const rest = value.text.slice(closed.length);
  const end = value.start + closed.length;
  if (/^(?:$|[ \t]+#)/.test(rest)) {
    const path = /^"(?:.* )?[C-Z]:(?=\\[abefnrtv][a-z])/.exec(closed)?.[0].length;
    const at = closed.search(
      /(?<=(?<!\\)(?:\\\\)*)\\(?![0abtnvfre "/\\NLP_\n]|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00[\da-fA-F]{6})/,
    );
    const literal = (cause: Cause, index: number) =>
      requoted({ ...value, text: closed }, cause, index, closed.slice(index, index + 2), [1, 1]);
    if (quote === '"' && at >= 0) return [literal("escape", at)];
    return path ? [{ ...literal("path-escape", path), loses: true, doubtful: true }] : [];
  }
  const comma = { start: end, end: end + 1 };
  if (/^,(?:$|[ \t]+#)/.test(rest))
    return [{ cause: "comma", span: comma, repair: [{ ...comma, text: "" }], spreads: true }];
  // In "Say "hi" now" and 'It's', the second quote is not the end of anything.
  const isInner = rest.endsWith(quote) && (/\s.$/.test(closed) || /^[\p{L}\p{N}"']/u.test(rest));
  if (isInner) return [requoted(value, "inner-quote", closed.length - 1, quote, [1, 1])];
  const after = rest.trimStart();
  const whole = requoted(value, "after-quote", value.text.length - after.length, after.split("\n")[0] ?? "");
  return [...parted(value, /^,? +/.exec(rest), closed.length), { ...whole, doubtful: true }];
}

function openQuoteSlips(typed: Value, quote: string): Slip[] {
  const remark = typed.text.search(REMARK);
  const value = { ...typed, text: remark < 0 ? typed.text : typed.text.slice(0, remark).trimEnd() };
  const { text, start, row } = value;
  const end = start + text.length;
  if (text.split('\\"').length === 2 && text.endsWith('\\"'))
    return [requoted(value, "escape", text.length - 2, '\\"', [1, 1])];
  const span = { start, end: Math.min(end, Math.max(row.end, start + 1)) };
  const closed: Slip = {
    cause: "open-quote",
    span,
    repair: [{ start: end, end, text: quote }],
    doubtful: text === quote,
  };
  // Another quote at the end, with none to open it, was meant to close this one, unless it is an apostrophe.
  const [mistyped] = /^.(?:(?!\s["'‘]|[“„]).)*["'’”“]$/s.test(text) && !text.endsWith(quote) ? text.slice(-1) : "";
  const changed = { ...closed, detail: mistyped, repair: [{ start: end - 1, end, text: quote }] };
  const literal = { ...closed, repair: requoted(value, "escape", 0, "", [1, mistyped ? 1 : 0]).repair };
  if (text.includes("\\")) return [mistyped ? changed : closed, literal];
  if (mistyped) return /[”“]/.test(mistyped) ? [changed] : [changed, closed];
  // `'tis` and `'90s` start with an apostrophe, which the author may mean as text.
  if (!/^'[\p{Ll}\d]/u.test(text)) return [closed];
  const apostrophe = requoted(value, "leading-mark", 0, quote);
  return value.quote === quote ? [closed, apostrophe] : [apostrophe, closed];
}

/** The next field on a line of its own, where its name follows `gap`. */
function parted({ text, start, row }: Value, gap: RegExpExecArray | null, from = 0): Slip[] {
  const at = from + (gap?.index ?? 0) + (gap?.[0].length ?? 0);
  const [detail = ""] = /^[a-z-]+(?=:\s)/.exec(text.slice(at)) ?? [];
  if (!gap || !isFieldName(detail)) return [];
  const repair = [
    { start: start + from + gap.index, end: start + at, text: `\n${row.indent}${" ".repeat(row.dash.length)}` },
  ];
  const span = { start: start + at, end: start + at + detail.length };
  return [{ cause: "joined-fields", span, detail, repair, doubtful: from === 0 }];
}

/** In `{description: Small, but fast}` the comma ends the text, and YAML takes the rest for a key with no value. */
function cutByCommas(value: Value): Slip[] {
  return [...value.text.matchAll(/(?<=\w: )([^\s"'[{,][^,:[\]{}\n]{0,500})(?:,[^,:[\]{}\n]+)+(?=,| *\})/g)].map(
    (cut) => {
      const [text, detail = ""] = cut;
      const slip = requoted(
        { ...value, text: text.trimEnd(), start: value.start + cut.index },
        "cutting-comma",
        detail.length,
        text.slice(detail.length).trimEnd(),
      );
      return { ...slip, detail, doubtful: true };
    },
  );
}

/**
 * The slip `detail` at an index of a value, mended by quotes around all of it but the `cut` at each end. They are the
 * author's usual quotes, unless only the others need no escapes.
 */
function requoted(
  { text, start, quote }: Value,
  cause: Cause,
  index: number,
  detail: string,
  [head, tail] = [0, 0],
): Slip {
  const inner = text.slice(head, text.length - tail);
  const mark = !inner.includes("'") && (quote === "'" || /["\\]/.test(inner)) ? "'" : '"';
  const put = (from: number, length: number, written: string): Edit => ({
    start: start + from,
    end: start + from + length,
    text: written,
  });
  const escapes = mark === '"' ? [...inner.matchAll(/["\\]/g)].map((found) => put(head + found.index, 0, "\\")) : [];
  const repair = [put(0, head, mark), ...escapes, put(text.length - tail, tail, mark)];
  // Some of the text was escaped, so not all of it may be meant as typed.
  const doubtful = head > 0 && /.\\["\\]|''/.test(inner);
  return { cause, span: { start: start + index, end: start + index + detail.length }, detail, repair, doubtful };
}
