import { spanOf, trimmed, type Span } from "../../questions/span";
import { optionsIn, type ReadOption } from "./option";
import { masked, OPEN_QUOTES, phraseAt } from "./pairs";
import { follows, markAt } from "./rows";
import { ASKS, FOR_EXAMPLE, OPTIONS_WORD, OR } from "./words";

/** Where a run may begin in a sentence: after a colon, bracket or dash, or at a quote or a first mark. */
const AT_A_MARK = `(?=[${OPEN_QUOTES}])|(?<=\\s)(?=["\`[]|\\*\\*|\\(?[Aa1]\\) |[Yy]es ?/)`;
const BEGINS = new RegExp(`(?<=[:：(（—–→])(?![*\`]*(?:$|[:：]))|${AT_A_MARK}|(?<=(?:options|choices) )(?=[A-Z])`, "g");
const OFFER = `${OPTIONS_WORD}|\\b(?:offer(?:ing)?|between|choose|pick)`;
const ANNOUNCED = new RegExp(`(?:${OFFER})(?: are| to| per \\w+| ?\\([^()]*\\))?[\\s*,:：(（]*$`, "i");
/** In masked words, after a wrapped label: its remark, then a separator that is plain (captured) or may be prose. */
const REMARK = `(?:\\s?[(（]_*[)）])?(?:\\s[—–→-]\\s[^"“\`]{1,200}?)??`;
const PARTS = `(\\s*[/|／]|\\s?(?=[「[])|,?(?:${OR})(?=["${OPEN_QUOTES}]))|\\s*[,;、，](?: and|${OR})?|${OR}|\\s(?:and|und|et|[ey]|и|vs\\.?)`;
const BETWEEN = new RegExp(`^(${REMARK})(?:${PARTS})[\\s>]*(?=["'\`*[${OPEN_QUOTES}])`);
const LAST = /^(?:\s?[(（]_*[)）]|\s[—–→-]\s[^"“`.]{1,200})?/;
/** Commas part options where they are wrapped, are all names in brackets, or end in an "or". */
const LISTED = /^["*“„«「]|^\[[^[\]]*\]$|^(?:[^.]|\.\S)*, or |^(?:[A-Z][^,()]*, ){2,}[A-Z][^,()]*\)/;
const SLASH = /\s[/|]\s|／|(?<=[)）])\/\s|(?<=^[Yy]es)\/(?=[Nn]o)/g;
/** `y/n` or `はい/いいえ`, which is no path and no `CI/CD`. */
const TIGHT = /^(?![A-Z]{2}\/)(?=.+\/.)(?:(?:[a-z]|[^\s/_a-z.~][^\s/_]{0,3})(?:\/|$))+$/;
const COMMA = /,\s(?:or\s)?|[、，]|\sor\s/g;
/** Where labels have descriptions, a comma may stand in one of those. */
const COMMA_BEFORE_LABEL = /[,;]\s(?:or\s)?(?=[^,;]*\s[—–]\s)/g;
/** What any run has between two options. */
const SEPARATES = new RegExp(`[/|／,;、，)\\]」]|${OR}|\\s(?:and|vs\\.?|\\w[.:]|Option)\\s`);
/** A bare label, as far as its remark or description. */
const LABEL = /^.*?(?=\s?[(（]|\s[—–-]\s|$)/s;
const UNLIKE_A_LABEL = /^$|^.{61}|[:：?？"“«「]|\*\*|^(?:e\.g|for example|例)/s;
const MOST_BEGINNINGS = 24;

/** The first run of options in a stretch of prose, which begins just after a question or a tool's name. */
export function runInProse(text: string, span: Span): ReadOption[] | undefined {
  const words = text.slice(span.start, span.end);
  if (!SEPARATES.test(words)) return undefined;
  const sentenceEnd = words.search(/\.(?<!\be\.g\.)(?:\s|$)|。/);
  for (const { index } of [...words.matchAll(BEGINS)].slice(0, MOST_BEGINNINGS)) {
    const before = words.slice(Math.max(0, index - 80), index);
    const announced = ANNOUNCED.test(before);
    const rest = trimmed(text, { start: span.start + index, end: span.end });
    if (!announced && sentenceEnd >= 0 && index > sentenceEnd && !markAt(text, rest.start)) continue;
    if (FOR_EXAMPLE.test(before)) return undefined;
    // A bracket with a key of its own is a remark.
    if (!announced && /[(（][^()（）]*[:：]\s*$/.test(before)) continue;
    // A comma is too common in prose to count on, unless something says that options follow.
    const isLedTo = /^[\s*_`:：(（—–→-]*$/.test(words.slice(0, index)) || /[:：]\s*$/.test(before);
    const options = inlineOptions(text, rest, announced || (isLedTo && LISTED.test(words.slice(index).trim())));
    // After "plus a", a pair holds one option, though it has a slash.
    if (options && (announced || !/\ban? $/.test(before))) return options;
  }
  return undefined;
}

/** The options that a span begins with: `A) Oak B) Elm`, `"Oak", "Elm"`, `Oak / Elm`, or one of these inside a pair. */
export function inlineOptions(text: string, within: Span, commas = true): ReadOption[] | undefined {
  // A last remark on how many may be picked is about them all.
  const remark = /\(multi[^()]*\)\s*$/i.exec(text.slice(within.start, within.end));
  const span = trimmed(text, remark ? { start: within.start, end: within.start + remark.index } : within);
  const source = text.slice(span.start, span.end);
  if (!SEPARATES.test(source)) return undefined;
  const words = masked(source);
  for (const read of [markedRun, wrappedRun, bareRun]) {
    const spans = read(text, span, words, commas);
    if (spans.length > 1) return optionsIn(text, spans);
  }
  const inside = { start: span.start + 1, end: span.start + (/^\W_+/.exec(words)?.[0].length ?? 0) };
  if (inside.end <= inside.start || ASKS.test(text.slice(inside.start, inside.end))) return undefined;
  return inlineOptions(text, inside, (commas && span.end - inside.end <= 2) || /^`?\["/.test(source));
}

function markedRun(text: string, span: Span, words: string): Span[] {
  let mark = markAt(text, span.start);
  if (!mark || !/^[Aa1]$/.test(mark.name) || /[`"]/.test(mark.opened)) return [];
  const starts = [span.start];
  for (const { index } of text.slice(span.start, span.end).matchAll(/\s(?=\S)/g)) {
    const next = markAt(text, span.start + index + 1);
    if (next?.style !== mark.style || !follows(next.name, mark.name) || next.rest >= span.end) continue;
    starts.push(span.start + index + 1);
    mark = next;
  }
  const end = mark.rest + clauseOf(words.slice(mark.rest - span.start)).length;
  return starts.map((start, index) => {
    const own = text.slice(start, starts[index + 1] ?? end);
    return { start, end: start + own.trimEnd().replace(/(?:[,;.]|\s[/|]|,?\s(?:or|and))$/, "").length };
  });
}

function wrappedRun(text: string, { start, end }: Span, words: string, commas: boolean): Span[] {
  const spans: Span[] = [];
  for (let at = start, isPlain = commas || markAt(text, start) !== undefined; ;) {
    const button = /^\[_{1,60}\]/.exec(words.slice(at - start));
    const close = button ? at + button[0].length : phraseAt(text, { start: at, end })?.end;
    if (close === undefined) return [];
    const after = words.slice(close - start);
    const [between = "", remark, slash] = BETWEEN.exec(after) ?? LAST.exec(after) ?? [];
    spans.push(button ? { start: at + 1, end: close - 1 } : { start: at, end: close + (remark ?? between).length });
    // What goes on in another style, as in `"Oak" / "Elm" / any other`, would be left out.
    if (remark === undefined) return !isPlain || /^\s*[/|]/.test(after.slice(between.length)) ? [] : spans;
    isPlain ||= slash !== undefined;
    at = close + between.length;
  }
}

function bareRun(text: string, { start }: Span, words: string, commas: boolean): Span[] {
  const clause = clauseOf(words);
  const slashes = partsOf(clause, start, TIGHT.test(clause) ? /\//g : SLASH);
  const comma = /\s[—–]\s.*\s[—–]\s/s.test(clause) ? COMMA_BEFORE_LABEL : COMMA;
  const parts = slashes.length > 1 || !commas ? slashes : partsOf(clause, start, comma);
  const labels = parts.map(({ start, end }) => LABEL.exec(text.slice(start, end).trim())?.[0] ?? "");
  if (labels.some((label) => UNLIKE_A_LABEL.test(label))) return [];
  if (parts === slashes) return parts;
  // Between commas, only short names or capitals tell options from a sentence about them.
  const areNames = labels.length > 2 && labels.every((label) => label.split(" ").length <= 4);
  return areNames || labels.every((label) => /^[^a-z\d]/.test(label)) ? parts : [];
}

function partsOf(words: string, offset: number, separator: RegExp): Span[] {
  const gaps = Array.from(words.matchAll(separator), (gap) => spanOf(gap, offset));
  const starts = [offset, ...gaps.map(({ end }) => end)];
  return starts.map((start, at) => ({ start, end: gaps[at]?.start ?? offset + words.length }));
}

/** Masked words, as far as their sentence or the bracket that they stand in. */
function clauseOf(words: string): string {
  return words.slice(0, words.search(/(?<![_(（])[)）]|。|[.;?](?="?(?:\s|$))|(?<=\/[Nn]o) options|$/));
}
