import type { Span } from "../../questions/span";

/** Front matter as its author meant it, even where an agent would not see it. */
export interface FrontMatter {
  /** The blank lines above it, after any byte-order mark. */
  readonly gap: Span;
  readonly opener: Span;
  /** `---`, or YAML's `...`. Absent where nothing closes it. */
  readonly closer?: Span;
  /** By top-level key. Agents load front matter that is not valid YAML, so these are found without a parser. */
  readonly fields: ReadonlyMap<string, FrontField>;
}

export interface FrontField {
  /** From its key to the end of its last line. */
  readonly span: Span;
  /** Where what follows the colon starts. */
  readonly valueStart: number;
  /** All its lines, without a comment or quotes around them. */
  readonly value: string;
}

const FIRST_DASHES = /^(\uFEFF?)((?:[ \t]*[\r\n]){0,40})---[ \t]*(?=[\r\n])/;
const TOP_LEVEL_KEY = /^["']?([\w-]+)["']?[ \t]*:[ \t]*/gm;

export function frontMatterOf(text: string): FrontMatter | undefined {
  const [head, mark = "", blank = ""] = FIRST_DASHES.exec(text) ?? [];
  if (head === undefined) return undefined;
  const start = mark.length + blank.length;
  const closing = /^---[ \t]*$/m.exec(text.slice(head.length));
  const dots = /^\.\.\.[ \t]*$/m.exec(text.slice(head.length, closing ? head.length + closing.index : undefined));
  const end = head.length + ((dots ?? closing)?.index ?? 0);

  const keys = [...text.slice(0, end).matchAll(TOP_LEVEL_KEY)];
  const fields = keys.map(({ index, 0: lead, 1: key = "" }, place): [string, FrontField] => {
    const valueStart = index + lead.length;
    const written = text.slice(valueStart, keys[place + 1]?.index ?? end).trimEnd();
    const value = written.replace(/(?:^|\s)#.*/g, "").trim();
    const span = { start: index, end: valueStart + written.length };
    return [key, { span, valueStart, value: /^(["']).*\1$/s.test(value) ? value.slice(1, -1) : value }];
  });
  return {
    gap: { start: mark.length, end: start },
    opener: { start, end: start + 3 },
    closer: (dots ?? closing) ? { start: end, end: end + 3 } : undefined,
    fields: new Map(fields),
  };
}
