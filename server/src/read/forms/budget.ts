import { withCommas } from "../../questions/count";
import type { Overrun } from "../../questions/written";
import { LIMITS } from "../limits";

/** What one call, array, list or menu holds on to, beside its values. */
export const SET_COST = 30;

/** Reading this many characters counts as one value. */
export const CHARACTERS_A_VALUE = 200;

/** Bounds the time and memory that one file's forms can take. Readers stop once it is spent. */
export class Budget {
  private left: number = LIMITS.values;
  /** Where it ran out. */
  overrun?: Overrun;

  spend(values: number, at: number): void {
    this.left -= values;
    if (this.left >= 0 || this.overrun) return;
    const most = withCommas(LIMITS.values);
    const message = `This file's calls and lists hold more than ${most} values, so some of them are not checked. Split it.`;
    this.overrun = { span: { start: at, end: at + 1 }, message };
  }
}
