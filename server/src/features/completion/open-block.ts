import { firstWhere } from "../../questions/search";
import type { Draft, QuestionDocument, WrittenSet } from "../../questions/written";
import { isBlank } from "../../write/layout";

/**
 * The block around the cursor, line by line. Completion runs on text that is broken by definition, so it goes by
 * indents and not by what the YAML parser made of it.
 */
export interface OpenBlock {
  readonly form: "query" | "gather";
  /** Absent for a block that is only begun. */
  readonly set?: WrittenSet;
  /** What stands before a top-level key: the container's prefix and any indent of the whole body. */
  readonly margin: string;
  readonly lineEnd: string;
  /** The rows on either side of the cursor's line, without blank lines and YAML comments. */
  readonly above: readonly Row[];
  readonly below: readonly Row[];
  readonly current: Row;
  readonly afterBlankLine: boolean;
}

export interface Row {
  readonly start: number;
  /** Quote marks and indent. */
  readonly lead: string;
  /** A list's dash with the spaces after it, or nothing. */
  readonly dash: string;
  /** What follows those two, up to any `-->`. */
  readonly content: string;
  readonly key?: string;
  readonly value: string;
}

export function openBlockAt(document: QuestionDocument, offset: number): OpenBlock | undefined {
  const { lines, text } = document;
  const [set, draft] = [lastBefore(document.sets, offset), lastBefore(document.drafts, offset)];
  const found = draft && draft.span.start > (set?.span.start ?? -1) ? draft : set;
  if (!found?.block) return undefined;
  const { body, closed } = found.block;
  const [opener, line] = [lines.lineAt(found.marker.start), lines.lineAt(offset)];
  if (line === opener || lines.content(line).includes("<!--")) return undefined;
  // Without `-->`, the word that is being typed after the last field may not yet count as part of the block.
  if (offset > body.end && (closed || !isBlank(text.slice(body.end, lines.start(line))))) return undefined;

  const rows = (from: number, to: number) => {
    const all = Array.from({ length: Math.max(0, to - from) }, (_, index) => rowAt(document, from + index));
    return all.filter((row) => row.dash || (row.content && !row.content.startsWith("#")));
  };
  const above = rows(opener + 1, line);
  const below = rows(line + 1, lines.lineAt(closed ? body.end : found.span.end) + 1);
  const current = rowAt(document, line);
  const first = above[0] ?? (current.key === undefined ? below[0] : current);
  return {
    form: found.form === "gather" ? "gather" : "query",
    set: found === set ? set : undefined,
    margin: first?.key !== undefined && !first.dash ? first.lead : found.prefix,
    lineEnd: lines.lineEndAt(offset),
    above,
    below,
    current,
    afterBlankLine: isBlank(lines.content(line - 1)),
  };
}

function lastBefore<T extends WrittenSet | Draft>(items: readonly T[], offset: number): T | undefined {
  return items[firstWhere(items, ({ span }) => span.start > offset) - 1];
}

function rowAt({ lines }: QuestionDocument, line: number): Row {
  const [text = ""] = lines.content(line).split("-->", 1);
  const [, lead = "", dash = ""] = /^([ \t>]*)(-(?:[ \t]+|$))?/.exec(text) ?? [];
  const content = text.slice(lead.length + dash.length);
  const pair = /^["']?([\w-]+)["']?[ \t]*:/.exec(content);
  const value = content.slice(pair?.[0].length).trim();
  return { start: lines.start(line), lead, dash, content, key: pair?.[1], value };
}
