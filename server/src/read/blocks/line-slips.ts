import type { Cause, Slip } from "../../questions/block-faults";
import { FIELDS } from "../../questions/fields";
import type { Edit } from "../../questions/span";
import { LIMITS } from "../limits";
import type { Body } from "./body";
import { Columns } from "./columns";
import type { BlockForm } from "./opener";
import { type BlockRow, columnOf, hasColon, isFieldName, keyColumnOf } from "./rows";
import { OverLimit } from "./tree";

/** What may be wrong with the indent, dash or key of some rows, the likelier first. `yaml` has yet to confirm any. */
export function lineSlips(body: Body, form: BlockForm, near: readonly BlockRow[], isValid: boolean): Slip[] {
  const columns = new Columns(body.rows, form);
  // Where either of two rows could move, the indent that is left should be even and small.
  const margin = Math.min(...near.map(columnOf));
  const widthOf = ({ repair }: Slip) => (repair[0]?.text.length ?? 0) - margin;
  const oddness = (slip: Slip) => (widthOf(slip) % 2 === 0 ? widthOf(slip) : LIMITS.indent);
  return [
    ...near.flatMap((row) => [...tolerated(row, body), ...respelt(row), ...keyAdded(row, columns)]),
    ...(isValid ? [] : near.flatMap((row) => colonAdded(row, body))),
    ...near.flatMap((row) => moved(row, columns, isValid)).sort((a, b) => oddness(a) - oddness(b)),
    ...respaced(near),
    ...realigned(columns),
    ...wrapperRemoved(body.rows, form),
  ];
}

/** The last resort: the rows at an error, or just above it, become comments. */
export function strayRows({ rows }: Body, error: number): Slip[] {
  const at = rows.findIndex(({ lineEnd }) => lineEnd >= error);
  return (at < 0 ? [rows.length - 1] : [at, at + 1, at - 1]).flatMap((index) => {
    const row = rows[index];
    if (!row) return [];
    const isMore = (other: BlockRow) =>
      columnOf(other) > keyColumnOf(row) ||
      (row.dash ? columnOf(other) > columnOf(row) : !other.dash && other.key === undefined);
    const end = rows.findIndex((other, each) => each > index && !isMore(other));
    const repair = rows
      .slice(index, end < 0 ? undefined : end)
      .map(({ at: start, content }) =>
        content.startsWith("//") ? { start, end: start + 2, text: "#" } : { start, end: start, text: "# " },
      );
    const cause = row.key === undefined && !/^["{[]/.test(row.content) ? "stray-line" : "unreadable";
    return { cause, span: { start: row.at, end: row.end }, detail: row.content, repair, doubtful: true };
  });
}

/** Lines in brackets that are no deeper than their key, or a blank line under `|` that is deeper than the text. */
function tolerated(row: BlockRow, { rows, text }: Body): Slip[] {
  const below = rows.slice(rows.indexOf(row) + 1);
  const slip = (repair: Edit[]) => (repair.length > 0 ? [{ ...atRow(row, "indent", repair), tolerated: true }] : []);
  if (/^[|>]/.test(row.value)) {
    const [blanks = ""] = /^(?:\n *(?=\n))*/.exec(text.slice(row.lineEnd)) ?? [];
    const edit = { start: row.lineEnd, end: row.lineEnd + blanks.length, text: blanks.replaceAll(" ", "") };
    return slip(edit.text === blanks ? [] : [edit]);
  }
  if (!/^[[{]/.test(row.value) || /^(?:\[.*\]|\{.*\})$/.test(row.value)) return [];
  const column = row.key === undefined ? columnOf(row) : keyColumnOf(row);
  const end = below.findIndex((other) => columnOf(other) <= column && (other.dash !== "" || hasColon(other)));
  const shallow = below.slice(0, end < 0 ? undefined : end).filter((other) => columnOf(other) <= column);
  return slip(shallow.map((other) => indentTo(other, column + 1)));
}

function respelt(row: BlockRow): Slip[] {
  const { at, keyAt, valueAt, dash, key, colon, value } = row;
  if (dash !== "" && dash !== "- " && keyAt < row.end) {
    const repair = [{ start: at, end: keyAt, text: "- " }];
    return [oddSpace(dash, at, repair) ?? { cause: "bullet", span: { start: at, end: keyAt }, repair, spreads: true }];
  }
  const [unspaced = ""] = key === undefined ? (/^[\w-]+:(?=[^\s/])/.exec(value) ?? []) : [];
  if (unspaced) {
    const span = { start: keyAt, end: keyAt + unspaced.length };
    const repair = [{ start: span.end, end: span.end, text: " " }];
    // It is no field's name, so it may be a text such as `12:30`.
    return [{ cause: "no-space", span, detail: unspaced.slice(0, -1), repair, doubtful: true }];
  }
  if (key === undefined || (hasColon(row) && !/[^: \t]/.test(colon))) return [];
  const repair = [{ start: valueAt - colon.length, end: valueAt, text: value ? ": " : ":" }];
  const cause = colon === ":" ? "no-space" : "no-colon";
  const slip = oddSpace(colon, valueAt - colon.length, repair);
  return [slip ?? { cause, span: { start: keyAt, end: valueAt }, detail: key, repair, spreads: true }];
}

/** A test under `when` that lacks its colon. Its key is the author's own, so it is taken to be the first word. */
function colonAdded(row: BlockRow, { rows }: Body): Slip[] {
  const [typed, key] = row.dash || hasColon(row) ? [] : (/^([\w-]+)(?: *=+ *| +)/.exec(row.content) ?? []);
  if (!typed || !key) return [];
  const owner = rows
    .slice(0, rows.indexOf(row))
    .reverse()
    .find((above) => keyColumnOf(above) < columnOf(row));
  if (owner?.key !== "when" || owner.value !== "") return [];
  const span = { start: row.at, end: row.at + typed.length };
  return [{ cause: "no-colon", span, detail: key, repair: [{ ...span, text: `${key}: ` }], doubtful: true }];
}

/** An item whose colons all lack their space is one long text to YAML, so no row of it can be mended alone. */
function respaced(rows: readonly BlockRow[]): Slip[] {
  const slips = rows.flatMap(respelt).filter(({ cause, doubtful }) => cause === "no-space" && !doubtful);
  const [first, second] = slips;
  return first && second ? [{ ...first, repair: slips.flatMap(({ repair }) => repair) }] : [];
}

/** The row at each other column that its siblings suggest, with a dash more or less where that may be the slip. */
function moved(row: BlockRow, columns: Columns, isValid: boolean): Slip[] {
  const { dash, key = "", content } = row;
  const scope = columns.scopesOf(row).at(-1);
  const to = (cause: Cause, wanted: number[], mark = dash, doubtful = !scope): Slip[] =>
    [...new Set(wanted)].flatMap((column) => {
      if (column < 0 || (mark === dash && row.indent === " ".repeat(column))) return [];
      const repair = [mark === dash ? indentTo(row, column) : { ...indentTo(row, column, mark), end: row.keyAt }];
      return { ...atRow(row, cause, repair), doubtful };
    });

  const isFirst = scope !== columns.form && scope && FIELDS[scope][0]?.name === key;
  if (dash)
    return [
      ...(scope === columns.form ? [] : to("indent", columns.ofDash(row))),
      ...(scope && !isFirst ? to("extra-dash", columns.ofKey(row), "") : []),
    ];
  const leads =
    isFirst || /^\d$/.test(content) || (scope && columns.rows.some((other) => other.dash && other.key === key));
  const above = columns.beside(row, -1);
  // A line of its own goes on from a text only if both read as parts of a sentence.
  const isWrapped = /[\s.?!]/.test(content) && /^[^"'].*\s/.test(above?.value ?? "");
  const isText =
    above &&
    !content.startsWith("//") &&
    (isWrapped || !hasColon(above) || /^(?:[|>][-+]?|"[^"]*|'[^']*)?$/.test(above.value));
  return [
    ...(leads ? to(isValid ? "merged-items" : "no-dash", columns.ofDash(row), "- ") : []),
    ...(hasColon(row) ? to(isValid ? "misplaced" : "indent", columns.ofKey(row)) : []),
    ...(!scope && isText ? to("unindented-text", columns.ofText(row), "", true) : []),
  ];
}

/** Every row under the first of its kind, as when the block is indented by tabs, or not at all. */
function realigned(columns: Columns): Slip[] {
  const wanted = new Map<string, number>();
  let shift = 0;
  const misaligned = columns.rows.flatMap((row) => {
    const [scope, other] = columns.scopesOf(row);
    const kind = scope && !other && hasColon(row) ? scope + row.dash.trim() : undefined;
    const column = Math.max(wanted.get(kind ?? "") ?? columnOf(row) + shift, 0);
    if (kind && scope) wanted.set(kind, column).set(scope, column + row.dash.length);
    shift = column - columnOf(row);
    return row.indent === " ".repeat(column) ? [] : { row, edit: indentTo(row, column) };
  });
  const first = misaligned.find(({ row }) => /[^ ]/.test(row.indent)) ?? misaligned[0];
  const repair = misaligned.map(({ edit }) => edit);
  return first ? [atRow(first.row, "indent", repair)] : [];
}

/** An item that lacks its first key, as `- Postgres` over a `description` does, or a list that lacks its own. */
function keyAdded(row: BlockRow, columns: Columns): Slip[] {
  const list = FIELDS[columns.form].find(({ kind }) => kind === "list");
  const first = list?.items && list.items !== "text" ? FIELDS[list.items][0]?.name : undefined;
  if (!row.dash || !list || !first) return [];
  const [root] = columns.rows;
  if (root && row.key === first && !columns.rows.some(({ key }) => key === list.name)) {
    const repair = [{ start: row.start, end: row.start, text: `${root.indent}${list.name}:\n` }];
    return [{ cause: "no-key", span: { start: row.at, end: row.at + 1 }, detail: list.name, repair }];
  }
  const next = columns.beside(row, 1);
  if (hasColon(row) || row.key === first || row.keyAt === row.end || !next || columnOf(next) <= columnOf(row))
    return [];
  const before = { start: row.keyAt, end: row.keyAt, text: `${first}: ` };
  const added: Slip = { cause: "no-key", span: { start: row.keyAt, end: row.end }, detail: first, repair: [before] };
  if (!row.value.toLowerCase().startsWith(`${first} `)) return [added];
  // In `- Name region`, the key may be there already.
  const word = { start: row.keyAt, end: row.keyAt + first.length + 1 };
  return [{ cause: "no-colon", span: word, detail: first, repair: [{ ...before, ...word }] }, added];
}

/** A code fence around all the fields, as when they were pasted from a chat, or a key such as `query:`. */
function wrapperRemoved(rows: readonly BlockRow[], form: BlockForm): Slip[] {
  const [first, second, last] = [rows[0], rows[1], rows.at(-1)];
  if (!first || !last || !second) return [];
  const span = { start: first.at, end: first.end };
  const removal = ({ start, lineEnd }: BlockRow) => ({ start: start - 1, end: lineEnd, text: "" });
  if (/^(?:```|~~~)/.test(last.content) && first.content.startsWith(last.content))
    return [{ cause: "fence", span, repair: [removal(first), removal(last)] }];
  if (!hasColon(first) || /^[^#]/.test(first.value) || second.dash || !isFieldName(second.key)) return [];
  // Any other word may be the author's name for the question.
  const doubtful = first.key?.toLowerCase() !== form;
  const key = { start: first.at, end: first.valueAt - first.colon.length };
  const repair = [first.value ? { start: first.at, end: first.valueAt, text: "" } : removal(first)];
  return [{ cause: "wrapper", span: key, detail: `${first.key ?? ""}:`, repair, doubtful }];
}

/** A slip in a row's indent or dash. A tab or an unusual space there is the cause to name. */
function atRow(row: BlockRow, cause: Cause, repair: Edit[]): Slip {
  const detail = /^(?:- )?[^\s:]*/.exec(row.content)?.[0] ?? "";
  const span = { start: row.at, end: row.at + detail.length };
  return oddSpace(row.indent, row.start, repair) ?? { cause, span, detail, repair, spreads: true };
}

function oddSpace(part: string, start: number, repair: Edit[]): Slip | undefined {
  const { 0: detail, index } = /[^\S ]|\u200b/.exec(part) ?? { index: 0 };
  const span = { start: start + index, end: start + part.length };
  return detail ? { cause: detail === "\t" ? "tab" : "odd-space", span, detail, repair, spreads: true } : undefined;
}

function indentTo({ start, at }: BlockRow, column: number, mark = ""): Edit {
  checkIndent(column);
  return { start, end: at, text: " ".repeat(column) + mark };
}

/** A fix writes this much on every line, so it could be far larger than the block. */
export function checkIndent(columns: number): void {
  if (columns > LIMITS.indent) throw new OverLimit(`is indented by more than ${LIMITS.indent} columns`);
}
