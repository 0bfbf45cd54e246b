import { withCommas } from "../../questions/count";
import type { Span } from "../../questions/span";
import type { Dialect, Fence, Overrun } from "../../questions/written";
import { LIMITS } from "../limits";
import { CHARACTERS_A_VALUE } from "./budget";
import { readLiteral, type Literal } from "./literal";
import type { Page } from "./page";

/** The literal that starts at an offset, read no further than its fence or section. */
export function literalAt(page: Page, start: number, overruns: Overrun[]): Literal {
  const limit = page.limitAt(start);
  const literal = readLiteral(page.text, start, Math.min(limit, start + LIMITS.blockSize));
  // Unclosed calls on one line each read to its end, so length is paid for too.
  page.budget.spend(literal.values + Math.floor(literal.length / CHARACTERS_A_VALUE), start);
  const report = (at: number, message: string) => overruns.push({ span: { start: at, end: at + 1 }, message });
  if (literal.tooDeep !== undefined) {
    report(literal.tooDeep, `Brackets nest more than ${LIMITS.nesting} deep here, so what they hold is not checked.`);
  } else if (
    literal.cutShort &&
    limit > start + LIMITS.blockSize &&
    /question/i.test(page.text.slice(start, start + 2000))
  ) {
    const size = withCommas(LIMITS.blockSize);
    report(
      start,
      `This is longer than ${size} characters, so the rest of it is not checked. Split it, or close its brackets.`,
    );
  }
  return literal;
}

export function dialectOf(text: string, span: Span, fence: Fence | undefined): Dialect {
  const source = text.slice(span.start, span.end);
  if (/^py/i.test(fence?.language ?? "") || /^\w+\(\s*\w+ ?=|: (?:True|False)\b/.test(source)) return "python";
  return /^[[{][\s>[{]*"/.test(source) ? "json" : "js";
}
