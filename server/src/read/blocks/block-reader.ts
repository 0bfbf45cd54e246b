import { withCommas } from "../../questions/count";
import type { Tag } from "../../questions/host";
import type { Lines } from "../../questions/lines";
import type { Span } from "../../questions/span";
import type { BlockDraft, Overrun, WrittenSet } from "../../questions/written";
import { LIMITS } from "../limits";
import type { Opening } from "../markdown/comments";
import { withTagsMasked } from "./body";
import { TextCache } from "./cache";
import { type Extent, Extents } from "./extent";
import { type Opener, readOpener } from "./opener";
import { type Parsed, type ParsedBlock, parseBlock } from "./parse-block";
import { PlacedBlock } from "./placed-block";
import { shiftFault, shiftSpan } from "./shift";
import { codeFault, showsAsCode, strayFault } from "./visibility";

/** An edit changes one block, so the others need not be read again. A block weighs about 1,000. */
export const parsedBlocks = new TextCache<Parsed>(
  { spare: 100_000, most: 1_500_000 },
  (text, parsed) => 200 + text.length + ("values" in parsed ? parsed.values * 24 : 0),
);

/** Collects a file's blocks from the comments that it is shown, in the order written. */
export class BlockReader {
  readonly sets: WrittenSet[] = [];
  readonly drafts: BlockDraft[] = [];
  readonly overruns: Overrun[] = [];
  private readonly extents: Extents;
  private values = 0;

  constructor(
    private readonly lines: Lines,
    private readonly tags: readonly Tag[],
  ) {
    this.extents = new Extents(lines.text, tags);
    parsedBlocks.startFile();
  }

  /** Gives where the comment ends, or nothing if it is someone else's. */
  read(opening: Opening): number | undefined {
    const { text } = this.lines;
    const { start, prefix } = opening;
    const opener = this.values > LIMITS.values ? undefined : readOpener(text, start);
    const extent = opener && this.extents.find(opener, prefix);
    if (!opener || !extent) return this.extents.endOfBegun(start);

    const size = extent.bodyEnd - start;
    const source = withTagsMasked(text, start, start + Math.min(size, LIMITS.blockSize), this.tags);
    const parsed = parsedBlocks.get(`${prefix}\0${source}`, (key) => {
      const relative = { ...opener, marker: shiftSpan(opener.marker, (at) => at - start), end: opener.end - start };
      return parseBlock(key.slice(prefix.length + 1), relative, key.slice(0, prefix.length));
    });
    const span = { start, end: extent.end };
    const body = { start: opener.marker.end, end: extent.bodyEnd };
    this.values += BLOCK_OVERHEAD + ("values" in parsed ? parsed.values : 0);

    if (parsed.kind === "foreign" || parsed.kind === "draft") {
      const block = { body, closed: extent.closed };
      if (parsed.kind === "draft") this.drafts.push({ form: opener.form, span, marker: opener.marker, prefix, block });
    } else if (size > LIMITS.blockSize) {
      this.giveUp(
        opener,
        `This block has ${withCommas(size)} characters, and the limit is ${withCommas(LIMITS.blockSize)}, so it is not checked.`,
      );
    } else if (parsed.kind === "overrun") {
      this.giveUp(opener, `This block ${parsed.reason}, which is the limit, so it is not checked.`);
    } else if (parsed.kind === "block") {
      this.sets.push(this.place(parsed, opening, opener, extent, span, body));
    }
    if (this.values > LIMITS.values) {
      this.giveUp(
        opener,
        `This file's blocks hold more than ${withCommas(LIMITS.values)} keys and values, which is the limit, so those below this one are not checked. Split the file.`,
      );
    }
    // An opener that was never closed must not hide the blocks below it, whoever it belongs to.
    return parsed.kind === "foreign" && (extent.closed || !opener.exact) ? this.extents.endOfBegun(start) : extent.end;
  }

  private place(
    parsed: ParsedBlock,
    opening: Opening,
    { marker }: Opener,
    extent: Extent,
    span: Span,
    body: Span,
  ): WrittenSet {
    const { form, partial } = parsed;
    const { closed, nearCloser } = extent;
    const faults = parsed.faults.map((fault) => shiftFault(fault, (at) => at + span.start));
    const head = { start: span.start, end: marker.end };
    if (!closed)
      faults.push(nearCloser ? { cause: "near-closer", span: nearCloser } : { cause: "unclosed", span: head });
    if (showsAsCode(this.lines, opening, span)) faults.push(codeFault(this.lines, opening, head, span));
    else if (opening.nested && closed && faults.length === 0)
      faults.push(...strayFault(this.lines, opening, head, span));
    // With no fault of its place and no tag, it reads the same wherever its text stands.
    const identity = faults.length === parsed.faults.length && this.tags.length === 0 ? parsed : undefined;
    const block = {
      body,
      closed,
      nested: opening.nested,
      partial: partial || (!closed && !nearCloser),
      faults,
      identity,
    };
    return new PlacedBlock(form, span, marker, opening.prefix, block, parsed.node, this.lines.text);
  }

  private giveUp({ marker }: Opener, message: string): void {
    this.overruns.push({ span: marker, message });
  }
}

/** What even an empty block costs, counted in values. */
const BLOCK_OVERHEAD = 4;
