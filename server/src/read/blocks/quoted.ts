import type { Span } from "../../questions/span";
import type { Scalar } from "../../questions/syntax";
import type { Body } from "./body";
import { readKey, startsField } from "./keys";
import { yaml } from "./library";
import { type Row, skipSpace } from "./rows";
import { type Slot, continuation, folded, plain, takeRows } from "./values";

/** `C:\temp` is valid in double quotes, but holds a tab. */
const WINDOWS_PATH = /^(?:.* )?[C-Z]:(\\[abefnrtv])[a-z]/;

/** Reads a value that starts with a quote, which may close on a later row, too early or not at all. */
export function readQuoted(body: Body, row: Row, at: number, slot: Slot): Scalar {
  const { text } = body;
  const quote = text.charAt(at);
  const close = closingQuote(text, quote, at + 1, row.end);
  if (close === undefined) return readOverRows(body, row, at, slot);

  const span = { start: at, end: close + 1 };
  const rest = text.slice(span.end, row.end);
  if (isNothing(rest)) return resolve(body, span, text.slice(at, span.end));
  if (rest[0] === "," && isNothing(rest.slice(1))) {
    const comma = { start: span.end, end: span.end + 1 };
    body.report({ cause: "comma", span: comma, repair: [{ ...comma, text: "" }] });
    return resolve(body, span, text.slice(at, span.end));
  }
  const next = skipSpace(text, span.end + (rest[0] === "," ? 1 : 0), row.end);
  if (next > span.end && startsField(text, { ...row, at: next })) {
    const key = readKey(text, { at: next, end: row.end })?.node;
    const repair = [{ start: span.end, end: next, text: body.newLine(slot.wanted) }];
    body.report({ cause: "joined-fields", span: key?.span ?? span, detail: key?.text, repair });
    body.rows[--body.index] = { ...row, from: next, at: next, indent: slot.column, inline: true };
    return resolve(body, span, text.slice(at, span.end));
  }

  const rows = continuation(body, slot);
  takeRows(body, rows, slot);
  const whole = joined(text, row, at, rows);
  // In "Say "hi" now" and 'It's', the second quote is not the end of anything.
  const isInner = whole.text.endsWith(quote) && (/\s/.test(text.charAt(close - 1)) || /^[\p{L}\p{N}"']/u.test(rest));
  const scalar = isInner ? plain(whole.span, whole.text.slice(1, -1)) : whole;
  const where = isInner ? { start: close, end: close + 1 } : { start: next, end: row.end };
  body.report({ cause: isInner ? "inner-quote" : "after-quote", span: where, detail: quote, scalar });
  return scalar;
}

function readOverRows(body: Body, row: Row, at: number, slot: Slot): Scalar {
  const { text } = body;
  const quote = text.charAt(at);
  for (let index = body.index, next; (next = body.rows[index]); index++) {
    const close = closingQuote(text, quote, next.at, next.end);
    const closes = close !== undefined && isNothing(text.slice(close + 1, next.end));
    const isOutside = next.at < next.end && next.indent <= slot.column;
    if (isOutside && (startsField(text, next) || readKey(text, next) || text[next.at] === "-")) break;
    if (close === undefined) continue;
    if (!closes) break;
    const rows = body.rows.slice(body.index, index + 1);
    takeRows(body, rows, slot);
    const lines = rows.map((later) => ` ${text.slice(later.at, later === next ? close + 1 : later.lineEnd)}`);
    return resolve(body, { start: at, end: close + 1 }, [text.slice(at, row.lineEnd), ...lines].join("\n"));
  }

  const rows = continuation(body, slot);
  takeRows(body, rows, slot);
  const whole = joined(text, row, at, rows);
  const { span } = whole;
  const last = whole.text.length > 1 ? whole.text.slice(-1) : "";
  if (last === '"' && quote === '"') {
    const scalar = plain(span, whole.text.slice(1, -1));
    body.report({ cause: "escape", span: { start: span.end - 2, end: span.end }, detail: '\\"', scalar });
    return scalar;
  }
  const other = quote === '"' ? "'" : '"';
  const isMistyped = /[”“]/.test(last)
    ? !/[“„]./.test(whole.text)
    : (last === other || last === "’") && whole.text.indexOf(last) === whole.text.length - 1;
  const inner = whole.text.slice(1, isMistyped ? -1 : undefined);
  const scalar = plain(span, inner);
  // Adding the quote alone would leave a backslash to be read as an escape, or a quote inside to end the text.
  const repair =
    inner.includes("\\") || inner.includes(quote)
      ? undefined
      : [{ start: span.end - (isMistyped ? 1 : 0), end: span.end, text: quote }];
  body.report({
    cause: "open-quote",
    span: { start: at, end: row.end },
    detail: isMistyped ? last : undefined,
    scalar,
    repair,
  });
  return scalar;
}

function resolve(body: Body, span: Span, source: string): Scalar {
  const style = source[0] === '"' ? "double" : "single";
  const inner = source.slice(1, -1);
  if (!/[\\\n]/.test(inner))
    return { kind: "scalar", span, text: style === "single" ? inner.replaceAll("''", "'") : inner, style };

  let bad: string | undefined;
  const token = { type: `${style}-quoted-scalar`, offset: 0, indent: 0, source } as const;
  const { value } = yaml().CST.resolveAsScalar(
    token,
    false,
    (offset) => (bad ??= source.substr(source.lastIndexOf("\\", offset), 2)),
  );
  const path = style === "double" && bad === undefined ? WINDOWS_PATH.exec(inner)?.[1] : undefined;
  if (bad === undefined && path === undefined) return { kind: "scalar", span, text: value, style };
  const detail = bad ?? path ?? "";
  const scalar = plain(
    span,
    folded(inner.split("\n").map((line) => line.trim())).replace(/\\(["\\])/g, (pair, character: string, at: number) =>
      at === 0 && character === "\\" ? pair : character,
    ),
  );
  const start = span.start + Math.max(body.text.slice(span.start, span.end).indexOf(detail), 0);
  body.report({ cause: path ? "path-escape" : "escape", span: { start, end: start + 2 }, detail, scalar });
  return scalar;
}

function closingQuote(text: string, quote: string, from: number, to: number): number | undefined {
  for (let at = from; at < to; at++) {
    if (quote === '"' ? text[at] === "\\" : text[at] === "'" && text[at + 1] === "'") at++;
    else if (text[at] === quote) return at;
  }
  return undefined;
}

function isNothing(rest: string): boolean {
  return rest === "" || /^[ \t]+#/.test(rest);
}

/** All that was typed, quotes included. */
function joined(text: string, row: Row, at: number, rows: readonly Row[]): Scalar {
  const lines = [{ ...row, at }, ...rows].map((line) => text.slice(line.at, line.end));
  return plain({ start: at, end: (rows.at(-1) ?? row).end }, folded(lines));
}
