import type { Fault, Slip } from "../../questions/block-faults";
import { firstWhere } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import { type Body, cutsOf } from "./body";
import { lineSlips, strayRows } from "./line-slips";
import type { BlockForm } from "./opener";
import { shiftFault, shiftNode } from "./shift";
import { CHARACTERS_A_VALUE, FAULT_WEIGHT, Tree } from "./tree";
import { valueSlips } from "./value-slips";

/** `yaml` notices a slip as late as in the next item, or as early as in the text above it. In rows. */
const SLIP_REACH = { above: 8, below: 3 };

/** How much text `yaml` is given while one block is mended. It is enough for every line of an ordinary block. */
const MOST_TRIED = 200_000;
const USUAL_TRIALS = 4;

/** Unusual space at a line's end, and a tab on a blank line or before a comment. Nobody can see them, so they are no fault. */
const UNSEEN_SPACE = /(?<![^\S\n]|\u200b)[ \t]*(?:[^\S \t\n]|\u200b)(?:[^\S\n]|\u200b)*$|(?<=\n) *\t[ \t]*(?=#|$)/gm;

/** Without one of these marks, valid YAML says all that was typed. */
const MAY_LOSE = /[#!&\\]|[^\S \n]/;

interface Parse {
  readonly body: Body;
  readonly tree: Tree;
}

interface Mended extends Parse {
  readonly slip: Slip;
}

/**
 * Reads a body as its author meant it. Where `yaml` refuses it, or it does not fit the fields, each slip that the rows
 * there suggest is mended on trial, and the one that `yaml` then reads best is taken. All offsets are the comment's.
 */
export class Mender {
  readonly faults: Fault[] = [];
  /** Some rows could not be mended, and were left out. */
  partial = false;
  private tried = 0;
  private now: Parse;

  /** `spell` writes a repair's line ends as the file has them. */
  constructor(
    body: Body,
    private readonly form: BlockForm,
    private readonly spell: (text: string) => string,
  ) {
    this.now = { body, tree: new Tree(body.text, form) };
    const unseen = cutsOf(body.text, UNSEEN_SPACE).filter(({ start }) => !this.now.tree.encloses(start));
    if (unseen.length > 0)
      this.now = this.read(body.with(unseen.map((cut) => ({ ...cut, text: " ".repeat(cut.end - cut.start) }))));
  }

  get node(): Node | undefined {
    const { body, tree } = this.now;
    return tree.node && tree.error === undefined ? shiftNode(tree.node, body.origin) : undefined;
  }

  /** What the block costs its file. A fault's own weight pays for the few trials that one slip takes. */
  get values(): number {
    const { body, tree } = this.now;
    const searched = Math.max(this.tried - USUAL_TRIALS * body.text.length, 0) / CHARACTERS_A_VALUE;
    return tree.values + FAULT_WEIGHT * this.faults.length + Math.floor(searched);
  }

  mendErrors(): void {
    for (let error; (error = this.now.tree.error) !== undefined;) {
      if (this.mendNear(error)) continue;
      this.partial = true;
      const { body } = this.now;
      const stray = this.better(strayRows(body, error))[0];
      if (stray) {
        this.take(stray);
        continue;
      }
      const row = body.rows[firstWhere(body.rows, ({ lineEnd }) => lineEnd >= error)] ?? body.rows.at(-1);
      const span = row ? { start: row.at, end: row.end } : { start: 0, end: 0 };
      const rest = { start: row?.start ?? 0, end: body.text.length, text: "" };
      this.report({ cause: "unreadable", span });
      this.now = this.read(body.with([rest]));
      return;
    }
  }

  /** Valid YAML may still put a line in the wrong place. What no slip explains is left to the rules on fields. */
  mendMisfits(): void {
    for (let from = 0; this.tried < MOST_TRIED;) {
      const { body, tree } = this.now;
      const start = tree.misfits.reduce((first, at) => (at < first && body.origin(at) >= from ? at : first), Infinity);
      if (start === Infinity) return;
      if (!this.mendNear(start)) from = body.origin(start) + 1;
    }
  }

  /** Valid YAML may also drop a part of a text, as it does after ` #`. */
  mendLosses(): void {
    const { body, tree } = this.now;
    if (!MAY_LOSE.test(body.text)) return;
    const slips = valueSlips(body, this.form).filter(
      ({ loses, repair }) => loses && !tree.encloses(repair[0]?.start ?? 0),
    );
    const mended = slips.length > 0 && this.read(body.with(slips.flatMap(({ repair }) => repair)));
    if (!mended || mended.tree.error !== undefined) return;
    for (const slip of slips) this.report(slip);
    this.now = mended;
  }

  private mendNear(at: number): boolean {
    const { body, tree } = this.now;
    const { rows } = body;
    if (this.tried > MOST_TRIED) return false;
    this.tried += body.text.length;
    const index = firstWhere(rows, ({ lineEnd }) => lineEnd >= at);
    const near = rows.slice(Math.max(index - SLIP_REACH.above, 0), index + SLIP_REACH.below + 1);
    const touches = ({ repair }: Slip) =>
      near.some((row) => row.start <= (repair.at(-1)?.end ?? 0) && (repair[0]?.start ?? 0) <= row.end);
    const isValid = tree.error === undefined;
    const slips = [
      ...(isValid && tree.wrongWords.has(at) ? [] : lineSlips(body, this.form, near, isValid)),
      ...valueSlips(body, this.form).filter(touches),
    ];
    const [best, ...others] = this.better(slips);
    if (!best) return false;
    const meanings = new Set([wordingOf(best)]);
    const isNew = (trial: Mended) => meanings.size < meanings.add(wordingOf(trial)).size;
    const rivals = others.filter((trial) => compare(trial, best) === 0 && isNew(trial)).map(({ slip }) => slip);
    this.take(best, rivals);
    return true;
  }

  /** The slips whose repair `yaml` confirms, the best first. */
  private better(slips: readonly Slip[]): Mended[] {
    const { body, tree } = this.now;
    return slips
      .flatMap((slip) => (this.tried < MOST_TRIED ? { slip, ...this.read(body.with(slip.repair)) } : []))
      .filter((trial) => (tree.error !== undefined ? errorOf(trial) > errorOf(this.now) : compare(trial, this.now) < 0))
      .sort(compare);
  }

  private read(body: Body): Parse {
    this.tried += body.text.length;
    return { body, tree: new Tree(body.text, this.form) };
  }

  private take(trial: Mended, rivals: Slip[] = []): void {
    if (!trial.slip.tolerated)
      this.report({ ...trial.slip, rivals, doubtful: trial.slip.doubtful || rivals.length > 0 });
    this.now = trial;
  }

  /** One habit may spoil many lines in the same way, and is one fault. */
  private report(slip: Fault & Pick<Slip, "spreads">): void {
    const fault = shiftFault(slip, this.now.body.origin, this.spell);
    const last = this.faults.at(-1);
    const isMore = slip.spreads && last?.cause === fault.cause && !last.doubtful && !fault.doubtful;
    if (isMore && last.repair && fault.repair?.every(({ start }) => start > (last.repair?.at(-1)?.end ?? 0)))
      this.faults.splice(-1, 1, { ...last, repair: [...last.repair, ...fault.repair] });
    else this.faults.push(fault);
  }
}

/** The better of two readings goes further before an error, or else fits the fields better. */
function compare(a: Parse, b: Parse): number {
  return errorOf(b) - errorOf(a) || a.tree.misfits.length - b.tree.misfits.length;
}

function errorOf({ body, tree }: Parse): number {
  return tree.error !== undefined ? body.origin(tree.error) : Number.MAX_SAFE_INTEGER;
}

function wordingOf({ tree }: Parse): string {
  return JSON.stringify(tree.node, ["entries", "items", "key", "value", "text"]);
}
