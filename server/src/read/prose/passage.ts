import { firstWhere } from "../../questions/search";
import type { Span } from "../../questions/span";
import type { Caveat } from "../../questions/written";
import { askedInProse, askedInValue, openQuestionsFrom, withoutOptions, withParagraph, type Asked } from "./asked";
import { isFresh, isOpenQuestion, mayBeginOptions, NEAR, standingOf } from "./evidence";
import { inlineOptions, runInProse } from "./inline";
import { REACH, type ProseName } from "./mentions";
import { isBeside, isQuestionKey, type KeyRow, type Row, type Rows } from "./rows";
import { inlineRun, runFrom, runInValue, type Run } from "./run";
import { ENDS_IN_COLON, type Role } from "./words";

/** The tool's name that a passage follows. */
export interface Lead {
  readonly mention: ProseName;
  readonly row: Row;
  /** The rows of other text since the name, or since its last question. */
  prose: number;
  hasAsked: boolean;
  /** How many questions had been read when it led past a heading. */
  carriedAt?: number;
}

/** The parts of one question, as far as they have been met. */
export interface Draft {
  readonly keys: Map<Role, KeyRow>;
  /** The `questions:` key above it. */
  parent?: Row;
  lead?: Lead;
  asked?: Asked;
  run?: Run;
  /** The row above its options. */
  intro?: Row;
  /** No question stands between it and its lead. */
  isFirst?: boolean;
  caveat?: Caveat;
  /** The rows of other text since its last part. */
  prose: number;
}

/** Talk about the tool leads only to what stands this many lines below it. */
const TALK_REACH = 16;

/** Prose is searched several times over, so this many of its characters count as one value. */
const PROSE_A_VALUE = 10;

/**
 * Reads down the rows, for as long as a tool's name or a question's key gives cause. Each row is a key, the start of a
 * list, or prose, and adds its part to one draft. A part that the draft already has begins the next.
 */
export class Passages {
  readonly drafts: Draft[] = [];
  /** The first line that has not been read. */
  line = 0;
  private draft = newDraft();
  private lead?: Lead;
  /** The last line that the passage may have. */
  private reach = 0;
  private parent?: Row;
  private above?: Row;
  /** The items of lists that were found to be no options. */
  private readonly passed = new Set<Row>();

  /** `taken` holds the blocks and calls. With `standing`, every row is read as if that name led to it. */
  constructor(
    private readonly rows: Rows,
    private readonly mentions: readonly ProseName[],
    private readonly taken: readonly Span[],
    private readonly standing?: ProseName,
  ) {}

  read(first: number, last: number): void {
    const { rows, taken, standing } = this;
    const { lines, budget } = rows.page;
    this.line = Math.max(first, this.line);
    this.reach = last;
    this.above = undefined;
    for (let row = rows.from(this.line); row && !budget.overrun; row = rows.from(this.line)) {
      if (row.line > (standing ? last + REACH : this.reach)) this.endPassage();
      if (row.line > last && !this.lead && this.draft.keys.size === 0) break;
      budget.spend(row.words.length / PROSE_A_VALUE, row.start);
      // A block is a comment, so it lies before the row.
      const other = taken[firstWhere(taken, ({ end }) => end > lines.start(this.line))];
      const isTaken = other && other.start < row.end;
      if (isTaken) this.passOver();
      else if (standing) this.lead = { mention: standing, row: this.lead?.row ?? row, prose: 1, hasAsked: true };
      const end = isTaken ? other.end : (this.visit(row) ?? row.end);
      if (row.kind !== "frame" && row.kind !== "comment") this.above = row;
      this.line = (end === row.end ? row.lastLine : lines.lineAt(end)) + 1;
    }
    this.endPassage();
  }

  /** A block or a call asks the question that stands above it. */
  private passOver(): void {
    if (this.lead) Object.assign(this.lead, { hasAsked: true, prose: 0 });
    this.finish();
  }

  /** Returns where the reading goes on, if that is past the row. */
  private visit(row: Row): number | undefined {
    if (row.kind === "heading" || row.kind === "break") this.endSection(row);
    if (row.kind === "frame" || row.kind === "break") return undefined;
    const mention = this.mentionIn(row.start, row.body.end);
    if (row.kind === "comment" && !mention) return undefined;
    if (mention) this.meet(mention, row);
    if (row.kind === "text" && isQuestionKey(row)) return this.takeKey(row, row.key.role);
    if (this.draft.run) this.finish();
    const end = mention ? undefined : this.takeList(row);
    if (end === undefined) this.takeProse(row, mention);
    return end;
  }

  /** An order that ends its section leads into the next, and on for as long as each holds a question. */
  private endSection(row: Row): void {
    this.finish();
    const { lead } = this;
    const count = this.drafts.length;
    const goesOn =
      lead?.mention.stance === "order" && (lead.hasAsked ? count > (lead.carriedAt ?? count) : lead.prose === 0);
    if (goesOn && row.kind === "heading") Object.assign(lead, { prose: 0, carriedAt: count });
    else this.endPassage();
  }

  /** The last order in a stretch, or else its first name. */
  private mentionIn(start: number, end: number): ProseName | undefined {
    const { mentions } = this;
    let found: ProseName | undefined;
    for (let at = firstWhere(mentions, (each) => each.start >= start); (mentions[at]?.start ?? end) < end; at++) {
      if (!found || mentions[at]?.stance === "order") found = mentions[at];
    }
    return found;
  }

  private meet(mention: ProseName, row: Row): void {
    if (mention.stance === "talk" && this.lead) {
      this.reach = Math.max(this.reach, row.lastLine + TALK_REACH);
      return;
    }
    // A question that stands just above the name is the one that it asks.
    const { asked, run, prose } = this.draft;
    const isOwn = asked && /[?？]$/.test(asked.node.text) && prose === 0 && !run && !this.lead;
    if (!(isOwn && this.looksUp(mention, row)) && !row.key?.role) this.finish();
    this.parent = undefined;
    this.lead = mention.stance === "ban" ? undefined : { mention, row, prose: 0, hasAsked: false };
    this.reach = row.lastLine + (mention.stance === "order" ? REACH : TALK_REACH);
  }

  private takeKey(row: KeyRow, role: Role): number | undefined {
    const { rows } = this;
    const { keys, run, asked } = this.draft;
    const previous = [...keys.values()].at(-1);
    // In YAML a dash opens the next question. After the options, so does anything that stands apart from them.
    const isNextItem = row.bullet && previous && !previous.bullet && row.indent < previous.indent;
    const isApart = run && (role === "options" || row.indent !== previous?.indent || row.line > this.line);
    if (role === "question" && keys.size === 0 && !run) this.draft = newDraft();
    else if ((keys.has(role) && (role !== "question" || asked)) || isNextItem || isApart) this.finish();
    if (role === "questions") {
      this.finish();
      this.parent = row;
      return undefined;
    }

    const { draft } = this;
    if (draft.keys.size === 0) draft.parent = this.parent;
    draft.keys.set(role, row);
    draft.prose = 0;
    this.reach = Math.max(this.reach, row.lastLine + REACH);
    const value = role === "question" ? rows.valueUnder(row) : row.key.value;
    if (role === "question") {
      draft.asked = askedInValue(rows.text, row, value);
      const rest = { start: draft.asked?.end ?? value.end, end: value.end };
      this.takeRun(inlineRun(rows.text, runInProse(rows.text, rest)));
    } else if (role === "options") {
      this.takeRun(runInValue(rows, value));
    }
    return Math.max(row.end, value.end, draft.run?.node.span.end ?? 0);
  }

  /** Takes the list or table that begins at a row, as options or as several questions. Returns where it ends. */
  private takeList(row: Row): number | undefined {
    const { rows, draft, lead } = this;
    if (!(row.bullet ?? row.mark) && row.kind !== "cells") return undefined;
    if (isFresh(lead) && !draft.asked && draft.keys.size === 0 && !isBeside(row, lead.row)) {
      const questions = openQuestionsFrom(rows, row);
      for (const asked of questions) this.keep({ ...newDraft(), asked });
      if (questions.length > 0) return questions.at(-1)?.row.end;
    }
    if (this.passed.has(row) && this.above !== draft.asked?.row) return undefined;
    const run = mayBeginOptions(row, this.above, draft, lead) ? runFrom(rows, row) : undefined;
    if (this.takeRun(run)) return run?.node.span.end;
    for (const head of run?.heads ?? []) this.passed.add(head);
    return undefined;
  }

  private takeRun(run: Run | undefined): boolean {
    const { rows, draft, above } = this;
    if (!run || draft.run) return false;
    draft.lead = this.lead ?? this.orderBelow(run);
    const standing = standingOf(rows, draft, run, run.heads.length > 0 ? above : undefined);
    if (!standing) return false;
    draft.run = run;
    draft.intro = above;
    draft.prose = 0;
    if (standing === "unsure") draft.caveat = { kind: "unsure", span: above?.body ?? run.node.span };
    if (this.lead) this.lead.prose = 0;
    return true;
  }

  /** An order just below some options is for them, unless it leads into others. */
  private orderBelow({ node: { span }, options }: Run): Lead | undefined {
    const { page } = this.rows;
    if (!options[0]?.letter && !this.draft.keys.has("options")) return undefined;
    const mention = this.mentionIn(span.end, page.lines.start(page.lines.lineAt(span.end) + NEAR + 1));
    if (mention?.stance !== "order" || page.headingAt(mention.start) !== page.headingAt(span.end)) return undefined;
    const row = this.rows.from(page.lines.lineAt(mention.start));
    if (!row || !this.looksUp(mention, row) || ENDS_IN_COLON.test(row.words)) return undefined;
    if (runInProse(page.text, { start: mention.end, end: row.body.end })) return undefined;
    return { mention, row, prose: 0, hasAsked: false };
  }

  /** Whether a name can be about what stands above it. After a condition or another sentence, it is not. */
  private looksUp(mention: ProseName, row: Row): boolean {
    return !/[.,]\s/.test(this.rows.text.slice(row.body.start, mention.start));
  }

  private takeProse(row: Row, mention: ProseName | undefined): void {
    const { rows, lead, draft } = this;
    const { text } = rows;
    // "Recommendation: why not A?" is a note on the question.
    if (!mention && /^\W*recommend/i.test(row.words)) return;
    let asked = row.kind === "cells" ? undefined : askedInProse(text, row, mention);
    let options = lead && this.offeredIn(row, lead, Math.max(asked?.end ?? 0, mention?.end ?? 0));
    if (asked && !options) ({ asked, options } = withoutOptions(text, asked));
    if (lead && !mention && !options && row.kind === "text") asked = this.promptIn(row, lead, asked);

    const old = draft.asked;
    if (asked) {
      if (old?.firm && asked.node.span.start !== old.node.span.start) this.finish();
      this.draft.asked = asked;
      this.draft.prose = 0;
    } else if (!mention) {
      if (lead) lead.prose++;
      if (++draft.prose > (old?.firm ? 2 * NEAR : 1) && !options) this.finish();
    }
    if (row.kind !== "heading") this.takeRun(inlineRun(text, options));
  }

  /** The options in a row of prose: after its question or tool's name, which ends at `from`, or just below either. */
  private offeredIn(row: Row, lead: Lead, from: number) {
    const { text } = this.rows;
    const { start, end } = row.body;
    if (from > 0) {
      const cell = row.kind === "cells" ? text.slice(from, end).indexOf("|") : -1;
      return runInProse(text, { start: from, end: cell < 0 ? end : from + cell });
    }
    const isNext = this.draft.asked ? this.draft.prose === 0 : lead.prose === 0 && !lead.hasAsked;
    if (!isNext && (lead.hasAsked || lead.prose > NEAR)) return undefined;
    if (/\b(?:options|choices)(?: per \w+)?\W{0,2}:/i.test(row.words)) return runInProse(text, { start, end });
    return isNext && !row.bullet && row.kind === "text" ? inlineOptions(text, row.body, false) : undefined;
  }

  /** What a quotation or a fence below the tool's name holds is all one prompt, even with no question mark. */
  private promptIn(row: Row, lead: Lead, asked: Asked | undefined): Asked | undefined {
    const { above } = this;
    const { text, page } = this.rows;
    const { asked: old, prose } = this.draft;
    if (row.quotes > lead.row.quotes)
      return withParagraph(text, above && above.quotes >= row.quotes ? old : undefined, row);
    const isPlain = !row.bullet && !row.key;
    const isFenced = isPlain && (page.fenceAt(row.start)?.span.start ?? 0) > lead.row.start;
    if (isFenced && old && !old.firm && above === old.row) return withParagraph(text, old, row);
    // Once a question has a key or quotes, a later question mark is a note on it, unless it too has quotes.
    if (old) return old.firm && !asked?.firm && prose <= 1 ? undefined : asked;
    if (!isPlain || lead.prose > 0 || lead.hasAsked) return asked;
    if (asked) return { ...asked, firm: true };
    return isFenced || /^"[^"]*$/.test(row.words) ? withParagraph(text, undefined, row) : undefined;
  }

  /** Keeps the question that has been gathered, if it is one, and begins the next. */
  private finish(): void {
    const { draft, lead } = this;
    if (draft.keys.size === 0 && !draft.asked && !draft.run) return;
    this.draft = newDraft();
    if (draft.run || isOpenQuestion(this.rows, draft, lead)) this.keep(draft);
    else if (lead && draft.asked && draft.asked.row.line >= lead.row.line) lead.prose++;
  }

  private keep(draft: Draft): void {
    const lead = (draft.lead = this.lead ?? draft.lead);
    draft.isFirst = lead?.hasAsked === false;
    this.drafts.push(draft);
    if (lead) lead.hasAsked = true;
    this.reach = Math.max(this.reach, this.line + REACH);
  }

  private endPassage(): void {
    this.finish();
    this.lead = this.parent = undefined;
  }
}

function newDraft(): Draft {
  return { keys: new Map(), prose: 0 };
}
