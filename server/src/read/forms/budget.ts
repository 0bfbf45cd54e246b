import { withCommas } from "../../questions/count";
import type { Span } from "../../questions/span";
import type { Overrun } from "../../questions/written";
import { LIMITS } from "../limits";
import type { Effort } from "../literal/literal";

/** What one call, array, list or menu holds on to, beside its values. */
export const SET_COST = 30;

/** Reading this many characters counts as one value. */
const READ_A_VALUE = 200;

/** Bounds the time and memory that one file's forms can take. Readers stop once it is spent. */
export class Budget {
  private left: number = LIMITS.values;
  /** Where it ran out. */
  overrun?: Overrun;
  private readonly tooLarge = new Map<number, Overrun>();

  /** Each place where a limit stopped the reading. */
  get overruns(): Overrun[] {
    return [...this.tooLarge.values(), ...(this.overrun ? [this.overrun] : [])];
  }

  /** Pays for a literal that was read from the start of `within`, and notes one that passed a limit of its own. */
  spendOnLiteral({ values, length, cutShort, tooDeep }: Effort, { start, end }: Span, text: string): void {
    // Unclosed calls on one line each read to its end, so length is paid for too.
    this.spend(values + Math.floor(length / READ_A_VALUE), start);
    const note = (at: number, message: string) => this.tooLarge.set(at, { span: { start: at, end: at + 1 }, message });
    if (tooDeep !== undefined) {
      note(start + tooDeep, `Brackets nest more than ${LIMITS.nesting} deep here, so what they hold is not checked.`);
    } else if (cutShort && end - start > LIMITS.blockSize && /question/i.test(text.slice(start, start + 2000))) {
      const size = withCommas(LIMITS.blockSize);
      note(
        start,
        `This is longer than ${size} characters, so the rest of it is not checked. Split it, or close its brackets.`,
      );
    }
  }

  spend(values: number, at: number): void {
    this.left -= values;
    if (this.left >= 0 || this.overrun) return;
    const most = withCommas(LIMITS.values);
    const message = `This file's calls and lists hold more than ${most} values, so some of them are not checked. Split it.`;
    this.overrun = { span: { start: at, end: at + 1 }, message };
  }
}
