import { firstWhere, type Span } from "../../questions/span";
import type { Caveat } from "../../questions/written";
import { askedInProse, askedInValue, withoutOptions, withParagraph, type Asked, type Said } from "./asked";
import { isOpenQuestion, mayBeginOptions, NEAR, standingOf } from "./evidence";
import { inlineOptions, runInProse } from "./inline";
import { isFirstItem, partsOfItem, styleOf } from "./items";
import { hasUnreadOptions, isLeftOver } from "./leftovers";
import { stanceByStructure, type ProseName } from "./mentions";
import { isBeside, isListed, isQuestionKey, type KeyRow, type Row, type Rows } from "./rows";
import { inlineRun, runFrom, runInValue, type OptionRun } from "./run";
import { ASKS, ENDS_IN_COLON, KNOWN_TYPE, OFFERS, type Role } from "./words";

/** The tool's name that a passage follows. */
export class Lead {
  /** The rows of other text since the name, or since its last question. */
  prose = 0;
  hasAsked = false;
  /** How many questions had been read when it led past a heading. */
  carriedAt?: number;
  /** The items that it leads into, of each list or series that has not ended. */
  items: Row[] = [];
  /** The first question or item that it leads into, and that was not read. */
  left?: Span;
  /** A line below it that ends in a colon, and passes the order on. */
  caption?: Row;

  constructor(
    readonly mention: ProseName,
    readonly row: Row,
  ) {}
}

/** The parts of one question, as far as they have been met. */
export class Draft {
  readonly keys = new Map<Role, KeyRow>();
  /** The `questions:` key above it. */
  parent?: Row;
  lead?: Lead;
  asked?: Asked;
  run?: OptionRun;
  /** A run in quotes, or in its prompt's quotation, that was not taken for its options. */
  unused?: Span;
  /** The row above its options. */
  intro?: Row;
  /** The item that it begins at, where its lead has several, and that item's title. */
  item?: Row;
  title?: Said["title"];
  caveat?: Caveat;
  /** The rows of other text since its last part. */
  prose = 0;
}

/** How many lines a passage goes on below an order or its last question, and below mere talk about the tool. */
export const REACH = 60;
const TALK_REACH = 16;

/** Prose is searched several times over, so this many of its characters count as one value. */
const PROSE_A_VALUE = 10;

/**
 * Reads down the rows, for as long as a tool's name or a question's key gives cause. Each row is a key, the start of a
 * list, or prose, and adds its part to one draft. A part that the draft already has begins the next.
 */
export class Passages {
  readonly drafts: Draft[] = [];
  readonly leads: Lead[] = [];
  /** The first line that has not been read. */
  line = 0;
  private draft = new Draft();
  private lead?: Lead;
  /** The last line that the passage may have. */
  private reach = 0;
  private parent?: Row;
  private above?: Row;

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
    while (!budget.overrun) {
      const row = rows.from(this.line);
      // A block is a comment, so it lies before the row.
      const other = taken[firstWhere(taken, ({ end }) => end > lines.start(this.line))];
      const isTaken = other && other.start < (row?.end ?? Infinity);
      const line = isTaken ? lines.lineAt(other.start) : (row?.line ?? Infinity);
      if (line > (standing ? last + REACH : this.reach)) this.endPassage();
      if (isTaken) this.passOver();
      if (!row || (line > last && !this.lead && this.draft.keys.size === 0)) break;
      budget.spend(row.words.length / PROSE_A_VALUE, row.start);
      if (standing) this.lead = Object.assign(new Lead(standing, this.lead?.row ?? row), { prose: 1, hasAsked: true });
      const end = isTaken ? other.end : (this.visit(row) ?? row.end);
      if (row.kind !== "frame" && row.kind !== "comment") this.above = row;
      this.line = (end === row.end ? row.lastLine : lines.lineAt(end)) + 1;
    }
    this.endPassage();
  }

  /** A block or a call asks the question that stands above it. */
  private passOver(): void {
    if (this.lead) Object.assign(this.lead, { hasAsked: true, prose: 0, items: [] });
    if (this.draft.run ?? this.draft.keys.size > 0) this.finish();
    this.draft = new Draft();
  }

  /** Returns where the reading goes on, if that is past the row. */
  private visit(row: Row): number | undefined {
    if (row.kind === "heading" || row.kind === "break") this.endSection(row);
    if (row.kind === "frame" || row.kind === "break") return undefined;
    const mention = this.mentionIn(row.start, row.body.end);
    if (row.kind === "comment" && !mention) return undefined;
    if (mention) this.meet(mention, row);
    // An option may begin with an id of its own.
    const isOption = row.bullet && row.key?.role === "id" && this.above?.key?.role === "options";
    if (row.kind === "text" && isQuestionKey(row) && !isOption) return this.takeKey(row, row.key.role);
    // Options in the order's own sentence may have their prompt in a quotation below it.
    const { run, asked, lead } = this.draft;
    const isQuoted = lead && row.quotes > lead.row.quotes && asked?.row !== lead.row;
    if (run && !(isQuoted && run.node.span.end <= lead.row.end)) this.finish();
    const mayBegin = !mention && isListed(row) && mayBeginOptions(row, this.above, this.draft, this.lead);
    if (mayBegin && this.takeRun(runFrom(this.rows, row))) return this.draft.run?.node.span.end;
    this.takeProse(row, mention);
    return undefined;
  }

  /** An order that ends its section leads into the next, and on for as long as each holds a question. */
  private endSection(row: Row): void {
    this.finish();
    const { lead, drafts } = this;
    const goesOn = lead?.hasAsked ? drafts.length > (lead.carriedAt ?? Infinity) : lead?.prose === 0;
    if (!goesOn || row.kind !== "heading" || lead?.mention.stance !== "order") this.endPassage();
    else Object.assign(lead, { prose: 0, carriedAt: drafts.length });
  }

  /** The last order in a stretch, or else its first name. */
  private mentionIn(start: number, end: number): ProseName | undefined {
    const before = (offset: number) => firstWhere(this.mentions, (each) => each.start >= offset);
    const names = this.mentions.slice(before(start), before(end));
    return names.filter(({ stance }) => stance === "order").at(-1) ?? names[0];
  }

  private meet(name: ProseName, row: Row): void {
    const mention = { ...name, stance: name.stance ?? stanceByStructure(this.rows, row, name) };
    if (mention.stance === "talk" && this.lead) {
      this.reach = Math.max(this.reach, row.lastLine + TALK_REACH);
      return;
    }
    // A question that stands just above the name is the one that it asks.
    const { asked, run, prose } = this.draft;
    const isEarlierStep = asked && isBeside(row, asked.row) && !this.opensRow(asked.node.span, asked.row);
    const isInList = isEarlierStep || (asked?.row.bullet && !row.bullet && row.indent <= asked.row.indent);
    const isOwn = asked && /[?？]$/.test(asked.node.text) && prose === 0 && !run && !this.lead && !isInList;
    if (!(isOwn && this.opensRow(mention, row)) && !row.key?.role) this.finish();
    // A name that heads a line, or that an order leads straight into, goes on with that order.
    const last = mention.stance === "order" && !this.lead?.hasAsked ? this.lead : undefined;
    const isLedInto = last?.prose === 0 && !isBeside(row, last.row) && ENDS_IN_COLON.test(last.row.words);
    if (last && (isLedInto || mention.start < row.start + 2)) this.leads.pop();
    this.parent = undefined;
    this.lead = mention.stance === "ban" ? undefined : new Lead(mention, row);
    if (this.lead) this.leads.push(this.lead);
    this.reach = row.lastLine + (mention.stance === "order" ? REACH : TALK_REACH);
  }

  private takeKey(row: KeyRow, role: Role): number | undefined {
    const { rows } = this;
    const { keys, run, asked, prose } = this.draft;
    const previous = [...keys.values()].at(-1);
    // In YAML a dash opens the next question. After the options, so does anything that stands apart from them.
    const isNextItem = row.bullet && previous && !previous.bullet && row.indent < previous.indent;
    const isApart = run && (role === "options" || row.indent !== previous?.indent || row.line > this.line);
    const isAnothers = keys.has(role) ? role !== "question" || asked : role === "type" && prose > 1;
    if (role.startsWith("question") && keys.size === 0 && !run) this.draft = new Draft();
    else if (isAnothers || isNextItem || isApart) this.finish();
    if (role === "questions") {
      this.finish();
      this.parent = row;
      return undefined;
    }

    const { draft } = this;
    if (draft.keys.size === 0) draft.parent = this.parent;
    if (draft.item && isBeside(row, draft.item)) draft.item = draft.title = undefined;
    draft.keys.set(role, row);
    draft.prose = 0;
    this.reach = Math.max(this.reach, row.lastLine + REACH);
    const value = role === "question" ? rows.valueUnder(row) : row.key.value;
    if (role === "question") {
      draft.asked = askedInValue(rows.text, row, value);
      const rest = { start: draft.asked?.end ?? value.end, end: value.end };
      this.takeRun(inlineRun(rows.text, runInProse(rows.text, rest)));
    }
    if (role === "options") this.takeRun(runInValue(rows, value));
    return Math.max(row.end, value.end, draft.run?.node.span.end ?? 0);
  }

  private takeRun(run: OptionRun | undefined): boolean {
    const { rows, draft, above } = this;
    if (!run || draft.run) return false;
    draft.lead = this.lead ?? this.orderBelow(run);
    const standing = standingOf(rows, draft, run, run.items.length > 0 ? above : undefined);
    const isOwn = draft.asked
      ? (run.items[0]?.[0].quotes ?? 0) > (draft.lead?.row.quotes ?? 0)
      : run.labels === "quoted";
    if (!standing && isOwn && run.options.length > 1) draft.unused ??= run.node.span;
    if (!standing) return false;
    Object.assign(draft, { run, intro: above, prose: 0 });
    if (standing === "unsure") draft.caveat = { kind: "unsure", span: above?.body ?? run.node.span };
    if (this.lead) this.lead.prose = 0;
    return true;
  }

  /** An order just below some options is for them, unless it leads into others. */
  private orderBelow({ node: { span }, options }: OptionRun): Lead | undefined {
    const { page } = this.rows;
    if (!options[0]?.letter && !this.draft.keys.has("options")) return undefined;
    const mention = this.mentionIn(span.end, page.lines.start(page.lines.lineAt(span.end) + NEAR + 1));
    if (mention?.stance !== "order" || page.headingAt(mention.start) !== page.headingAt(span.end)) return undefined;
    const row = this.rows.from(page.lines.lineAt(mention.start));
    if (!row || !this.opensRow(mention, row) || ENDS_IN_COLON.test(row.words)) return undefined;
    return runInProse(page.text, { start: mention.end, end: row.body.end }) ? undefined : new Lead(mention, row);
  }

  /** Whether a name or a question can go with another row. After a condition or another sentence, it cannot. */
  private opensRow({ start }: Span, row: Row): boolean {
    return !/[.,]\s/.test(this.rows.text.slice(row.body.start, start));
  }

  private takeProse(row: Row, mention: ProseName | undefined): void {
    const { lead } = this;
    const { text } = this.rows;
    // "Recommendation: why not A?" is a note on the question.
    if (!mention && /^\W*recommend/i.test(row.words)) return;
    const opens = lead !== undefined && !mention && this.opensItem(row, lead);
    const { draft } = this;
    let asked = row.kind === "cells" ? undefined : askedInProse(text, row, mention);
    let options = lead && this.offeredIn(row, lead, mention, asked);
    if (asked && !options) ({ asked, options } = withoutOptions(text, asked));
    const own = opens && !asked && !options ? partsOfItem(text, row, lead.items.at(-1)) : undefined;
    if (own) ({ asked, options, title: draft.title = draft.title } = own);
    else if (opens && asked) asked = { ...asked, firm: true };
    if (lead && !mention && !options && row.kind === "text") asked = this.promptIn(row, lead, asked);

    const old = draft.asked;
    if (asked) {
      if (old?.firm && asked.node.span.start !== old.node.span.start) this.finish();
      // A list above a question mark is part of the prompt.
      Object.assign(this.draft, { asked, prose: 0, unused: old && !ASKS.test(row.words) ? draft.unused : undefined });
      if (lead && draft.item) lead.prose = 0;
    } else if (!mention) {
      if (lead) lead.prose++;
      if (++draft.prose > (old?.firm ? 2 * NEAR : 1) && !options) this.finish();
    }
    if (row.kind !== "heading") this.takeRun(inlineRun(text, options));
  }

  /** Begins a draft at a row that is one of several which the order leads into. */
  private opensItem(row: Row, lead: Lead): boolean {
    const { mention, caption = lead.row } = lead;
    if (mention.stance !== "order" || (lead.items.length === 0 && this.above !== caption)) return false;
    const shape = styleOf(row);
    lead.items = lead.items.filter((item) => !item.bullet || row.indent > item.indent || styleOf(item) === shape);
    const isNext = lead.items.some((item) => styleOf(item) === shape);
    // A list or a table goes on to its end, and titles for as long as they are numbered or each has a question.
    const goesOn = isListed(row) || lead.prose === 0 || /.1$/.test(shape ?? "");
    const isItem = isNext ? goesOn : isFirstItem(row, this.above, this.draft, lead);
    if (!isItem || row.quotes !== lead.row.quotes || row.mark) return false;
    if (isNext) this.finish();
    else if (shape) lead.items.push(row);
    else if ([lead.row, row].every(({ words }) => ENDS_IN_COLON.test(words))) lead.caption ??= row;
    Object.assign(this.draft, { item: shape ? row : undefined, prose: 0 });
    return true;
  }

  /** The options in a row of prose: after its question or tool's name, just before the name, or just below either. */
  private offeredIn(row: Row, lead: Lead, mention?: Span, asked?: Asked) {
    const { text } = this.rows;
    const { start, end } = row.body;
    const from = Math.max(asked?.end ?? 0, mention?.end ?? 0);
    if (from > 0) {
      const cell = row.kind === "cells" ? text.slice(from, end).indexOf("|") : -1;
      const before = mention && /(?:「[^「」]*」[\s/／、か]*){1,9}[^。]{0,3}$/.exec(text.slice(start, mention.start));
      const after = runInProse(text, { start: from, end: cell < 0 ? end : from + cell });
      return after ?? (before ? inlineOptions(text, { start: start + before.index, end }, false) : undefined);
    }
    const { asked: old, prose } = this.draft;
    const isBelowItem = row.indent > (old?.row ?? lead.items.at(-2) ?? row).indent;
    const isNext = old ? prose === 0 : isBelowItem || (lead.prose === 0 && !lead.hasAsked);
    if (!isNext && (lead.hasAsked || lead.prose > NEAR)) return undefined;
    const offer = isNext && old ? OFFERS : /\b(?:options|choices)(?: per \w+)?\W{0,2}:/i;
    const offered = offer.test(row.words) ? runInProse(text, { start, end }) : undefined;
    const isBare = row.kind === "text" && (!row.bullet || isBelowItem);
    return offered ?? (isNext && isBare ? inlineOptions(text, row.body, false) : undefined);
  }

  /** What a quotation or a fence below the tool's name holds is all one prompt, even with no question mark. */
  private promptIn(row: Row, lead: Lead, asked: Asked | undefined): Asked | undefined {
    const { text, page } = this.rows;
    const { asked: old, prose } = this.draft;
    const begun = this.above && this.above.quotes >= row.quotes ? old : undefined;
    if (row.quotes > lead.row.quotes) return withParagraph(text, begun, row);
    const isFenced = (page.fenceAt(row.start)?.span.start ?? 0) > lead.row.start;
    if (isFenced && old && !old.firm && this.above === old.row) return withParagraph(text, old, row);
    // Once a question has a key or quotes, a later question mark is a note on it, unless it too has quotes.
    if (old) return old.firm && !asked?.firm && prose <= 1 ? undefined : asked;
    if (row.bullet || (row.key && !isFenced) || lead.prose > 0 || lead.hasAsked) return asked;
    if (asked) return { ...asked, firm: true };
    return isFenced || /^"[^"]*$/.test(row.words) ? withParagraph(text, undefined, row) : undefined;
  }

  /** Keeps the question that has been gathered, if it is one, and begins the next. */
  private finish(): void {
    const { draft, lead } = this;
    const { asked, run, keys, item, title, unused } = draft;
    if (keys.size === 0 && !asked && !run && !item && !title && !unused) return;
    this.draft = new Draft();
    const isForeign = keys.has("type") && !KNOWN_TYPE.test(keys.get("type")?.words ?? "");
    if (!isForeign && (run || isOpenQuestion(draft, lead))) return this.keep(draft);
    if (!lead || (asked && asked.row.line < lead.row.line)) return;
    if (isLeftOver(draft, lead)) lead.left ??= (asked?.node ?? title)?.span ?? unused;
    // Its keys make it a question of its own, and no note on the next.
    lead.hasAsked ||= asked !== undefined && keys.size > 1;
    if (asked) lead.prose++;
  }

  private keep(draft: Draft): void {
    const lead = (draft.lead = this.lead ?? draft.lead);
    // "Which one? (1, 2 or 3)" only repeats the marks above it.
    if (lead?.hasAsked && draft.run?.options.every(({ label }) => /^\w$/.test(label)) && draft.keys.size === 0) return;
    const open = draft.run ? undefined : draft.asked;
    if (open && hasUnreadOptions(this.rows, draft, open)) draft.caveat = { kind: "half-read", span: open.node.span };
    // What stood above a lead's only question was notes on it.
    if (lead && !lead.hasAsked && !draft.item) lead.left = undefined;
    this.drafts.push(draft);
    if (lead) lead.hasAsked = true;
    this.reach = Math.max(this.reach, this.line + REACH);
  }

  private endPassage(): void {
    this.finish();
    this.lead = this.parent = undefined;
  }
}
