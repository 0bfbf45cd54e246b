import type { Span } from "../../questions/span";
import type { WrittenOption } from "../../questions/written";
import { optionIn, phraseIn, toldApart, trimmed } from "./phrase";

const LONGEST_LINE = 4000;
const BETWEEN = /^( ?\([^()]{0,120}\))?\s*(?:[/|]|,(?: (?:or|and) )?|or |and )\s*/;
const LETTER = /(?<=^|\s)(?:\*\*)?\(?([A-Z])\)(?:\*\*)? /g;

/** Options on one line, as `"Yes" / "No"` or `A) Yes  B) No`. Undefined where any of it is prose. */
export function inlineOptions(text: string, within: Span): WrittenOption[] | undefined {
  const span = trimmed(text, within);
  if (span.end - span.start > LONGEST_LINE) return undefined;
  const options = letteredOptions(text, span) ?? quotedOptions(text, span) ?? bareOptions(text, span);
  return options.length >= 2 ? options : undefined;
}

function quotedOptions(text: string, { start, end }: Span): WrittenOption[] | undefined {
  const options: WrittenOption[] = [];
  for (let at = start; ;) {
    const { marked, rest } = phraseIn(text, { start: at, end });
    if (!marked) return undefined;
    const after = text.slice(rest, end);
    const last = /^( ?\([^()]{0,120}\))?\.?$/.exec(after);
    const [between, remark = ""] = last ?? BETWEEN.exec(after) ?? [];
    if (between === undefined) return undefined;
    options.push(optionIn(text, { start: at, end: rest + remark.length }));
    if (last) return options;
    at = rest + between.length;
  }
}

/** `Yes | No | Later` or `[Yes, No, Later]`. Bare commas and slashes are too common in prose to count on. */
function bareOptions(text: string, { start, end }: Span): WrittenOption[] {
  const inset = text[start] === "[" && text[end - 1] === "]" ? 1 : 0;
  const between = inset ? ", " : " | ";
  const parts = text.slice(start + inset, end - inset).split(between);
  // Two words in brackets are more often a placeholder.
  if (parts.length < 2 + inset || parts.some((part) => !/^[^|.:;"`[\]]{1,40}$/.test(part))) return [];
  let next = start + inset;
  return parts.map((part) => {
    const own = { start: next, end: next + part.length };
    next = own.end + between.length;
    return optionIn(text, own);
  });
}

function letteredOptions(text: string, { start, end }: Span): WrittenOption[] | undefined {
  const marks = [...text.slice(start, end).matchAll(LETTER)];
  if (marks[0]?.index !== 0 || marks.some((mark, index) => mark[1]?.charCodeAt(0) !== 65 + index)) return undefined;
  const options = marks.map((mark, index) => {
    const own = trimmed(text, {
      start: start + mark.index + mark[0].length,
      end: start + (marks[index + 1]?.index ?? end - start),
    });
    // In `**A) Yes**, **B) No**` the bold that a letter opened ends after its label.
    const bold = /^\*\*[^*]+ $/.test(mark[0]) ? text.slice(own.start, own.end).indexOf("**") : -1;
    if (bold > 0) return { ...optionIn(text, { start: own.start, end: own.start + bold }), letter: mark[1] };
    const tail = /(?:[,;.]| ?[/|]|,? or)$/.exec(text.slice(own.start, own.end))?.[0].length ?? 0;
    return { ...optionIn(text, { start: own.start, end: own.end - tail }), letter: mark[1] };
  });
  return toldApart(text, options);
}
