import type { Line, Run, Style } from "../dialog";
import { run } from "../screen/runs";
import { withoutTex } from "./tex";
import { CODE_STYLE, LINK_STYLE } from "./text";

/** A line with its marks turned into styles. Gemini CLI does not follow CommonMark: the first pair of marks wins. */
export function inlineRuns(text: string, style: Style = {}): Line {
  const shown = text.replace(/\p{Cc}\[[\d;]*m|[\u200B\u200E\u200F\uFEFF]/gu, (found) =>
    /^[\t\n\r]/.test(found) ? found : "",
  );
  return shown.length > LONGEST ? [run(shown, style)] : styled(withoutTex(shown), style);
}

/** Looking for closing marks is quadratic at worst, and no terminal would show so much text. */
const LONGEST = 5000;

const PAIRS: readonly (readonly [open: string, close: string, style: Style])[] = [
  ["***", "***", { bold: true, italic: true }],
  ["**", "**", { bold: true }],
  ["*", "*", { italic: true }],
  ["_", "_", { italic: true }],
  ["~~", "~~", { dim: true }],
  ["<u>", "</u>", { underline: true }],
];

interface MarkedSpan {
  readonly end: number;
  /** Absent where the marks stay as written. */
  readonly runs?: Line;
}

function styled(text: string, style: Style): Line {
  const runs: Run[] = [];
  let plain = 0;
  for (let at = 0; at < text.length;) {
    const found =
      pair(text, at, style) ?? link(text, at, style) ?? codeSpan(text, at, style) ?? address(text, at, style);
    if (found?.runs) {
      runs.push(run(text.slice(plain, at), style), ...found.runs);
      plain = found.end;
    }
    at = found?.end ?? at + 1;
  }
  return [...runs, run(text.slice(plain), style)];
}

/** Where a mark next stands on the same line, or -1. */
function nextOnLine(text: string, mark: string, from: number): number {
  const at = text.indexOf(mark, from);
  return at >= 0 && text.slice(from, at).includes("\n") ? -1 : at;
}

function pair(text: string, at: number, style: Style): MarkedSpan | undefined {
  for (const [open, close, added] of PAIRS) {
    const closing = text.startsWith(open, at) ? nextOnLine(text, close, at + open.length) : -1;
    if (closing < 0) continue;
    const end = closing + close.length;
    // With nothing between them, a run of stars is italic stars.
    const starsOnly = closing === at + open.length && open.startsWith("**");
    if (starsOnly) return { end, runs: styled(text.slice(at, end).slice(open.length - 1, 1 - open.length), style) };
    const inner = text.slice(at + open.length, closing);
    const inWordOrPath =
      /\w$|\S[./\\]$/.test(text.slice(Math.max(0, at - 2), at)) || /^\w|^[./\\]\S/.test(text.slice(end, end + 2));
    if (!inner || (open.length === 1 && inWordOrPath)) return { end };
    return { end, runs: styled(inner, { ...style, ...added }) };
  }
  return undefined;
}

function link(text: string, at: number, style: Style): MarkedSpan | undefined {
  const middle = text[at] === "[" ? nextOnLine(text, "](", at) : -1;
  const closing = middle < 0 ? -1 : nextOnLine(text, ")", middle);
  if (closing < 0) return undefined;
  const target = run(text.slice(middle + 2, closing), { ...style, ...LINK_STYLE });
  const name = styled(text.slice(at + 1, middle), style);
  return { end: closing + 1, runs: [...name, run(" (", style), target, run(")", style)] };
}

function codeSpan(text: string, at: number, style: Style): MarkedSpan | undefined {
  if (text[at] !== "`" || text[at - 1] === "`") return undefined;
  const ticks = text.slice(at).matchAll(/`+|\n/g);
  const fence = ticks.next().value?.[0] ?? "";
  for (const { 0: found, index } of ticks) {
    if (found === "\n") break;
    if (found !== fence) continue;
    const inner = text.slice(at + fence.length, at + index);
    const shown = inner.startsWith(" ") && inner.endsWith(" ") && inner.trim() ? inner.slice(1, -1) : inner;
    return { end: at + index + fence.length, runs: [run(shown, { ...style, ...CODE_STYLE })] };
  }
  return undefined;
}

function address(text: string, at: number, style: Style): MarkedSpan | undefined {
  const url = text[at] === "h" ? /^https?:\/\/\S+/.exec(text.slice(at))?.[0] : undefined;
  return url ? { end: at + url.length, runs: [run(url, { ...style, ...LINK_STYLE })] } : undefined;
}
