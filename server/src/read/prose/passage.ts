import { firstWhere } from "../../questions/search";
import type { Span } from "../../questions/span";
import type { Caveat } from "../../questions/written";
import { askedInProse, askedInValue, ASKS, withoutOptions, withParagraph, type Asked } from "./asked";
import { isBeside, NEAR, standingOf } from "./evidence";
import { inlineOptions, runInProse } from "./inline";
import { REACH, type ProseName } from "./mentions";
import type { KeyRow, Row, Rows } from "./rows";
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
  /** The row that `asked` ends in. */
  askedIn?: Row;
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

/** Reads down from a line and gathers questions, for as long as a tool's name or a question's key gives cause. */
export class Passages {
  readonly drafts: Draft[] = [];
  /** The first line that has not been read. */
  line = 0;
  private draft: Draft = { keys: new Map(), prose: 0 };
  private lead?: Lead;
  private reach = 0;
  private parent?: Row;
  private above?: Row;
  /** The row below a block or a call, which may repeat its question in bold for the people who read the file. */
  private echo?: Row;
  /** Options that no tool's name has led to, which one just below may yet claim. */
  private unclaimed?: { draft: Draft; run: Run; intro?: Row };
  /** The rows of lists that were found to be no options. */
  private readonly passed = new Set<Row>();

  /** `taken` holds the blocks and calls. With `standing`, every passage is read as if that name led to it. */
  constructor(
    private readonly rows: Rows,
    private readonly mentions: readonly ProseName[],
    private readonly taken: readonly Span[],
    private readonly standing?: ProseName,
  ) {}

  read(first: number, last: number): void {
    const { rows, taken } = this;
    let row = rows.from(Math.max(first, this.line));
    this.above = this.unclaimed = undefined;
    while (row && !rows.page.budget.overrun) {
      if (row.line > (this.standing ? last + REACH : this.reach)) this.endPassage();
      if (row.line > last && !this.lead && this.draft.keys.size === 0) break;
      rows.page.budget.spend(row.words.length / PROSE_A_VALUE, row.start);
      // A block is a comment, so it lies before the row.
      const start = rows.page.lines.start(Math.max(first, this.line));
      const other = taken[firstWhere(taken, ({ end }) => end > start)];
      let end = row.end;
      if (other && other.start < row.end) {
        this.finish();
        if (this.lead) Object.assign(this.lead, { hasAsked: true, prose: 0 });
        this.echo = rows.from(rows.page.lines.lineAt(other.end) + 1);
        end = other.end;
      } else {
        if (this.standing) this.lead = { mention: this.standing, row: this.lead?.row ?? row, prose: 1, hasAsked: true };
        end = Math.max(end, this.visit(row) ?? 0);
      }
      if (row.kind !== "frame" && row.kind !== "comment") this.above = row;
      this.line = rows.page.lines.lineAt(end) + 1;
      row = rows.from(this.line);
    }
    this.endPassage();
  }

  /** Returns where the reading goes on, if that is past the row. */
  private visit(row: Row): number | undefined {
    const { lead } = this;
    if (row.kind === "frame") {
      if (this.draft.run) this.finish();
      return undefined;
    }
    if (row.kind === "heading" || row.kind === "break") {
      // An order that ends its section leads into the next, and on for as long as each holds a question.
      this.finish();
      const count = this.drafts.length;
      const goesOn =
        lead?.mention.stance === "order" && (lead.hasAsked ? count > (lead.carriedAt ?? count) : lead.prose === 0);
      if (goesOn && row.kind === "heading") Object.assign(lead, { prose: 0, carriedAt: count });
      else this.endPassage();
      if (row.kind === "break") return undefined;
    }

    const mention = this.mentionIn(row);
    if (row.kind === "comment" && !mention) return undefined;
    const role = row.kind === "text" ? this.roleOf(row) : undefined;
    if (mention) this.meet(mention, row, role !== undefined);
    if (role) return this.takeKey(row as KeyRow, role);
    const run = mention ? undefined : this.runAt(row);
    if (run && this.takeRun(run)) return run.node.span.end;
    for (const head of run?.heads ?? []) this.passed.add(head);
    this.takeProse(row, mention);
    return undefined;
  }

  private mentionIn({ start, body }: Row): ProseName | undefined {
    const [from, to] = [start, body.end].map((offset) => firstWhere(this.mentions, (each) => each.start >= offset));
    const own = this.mentions.slice(from, to);
    return own.filter(({ stance }) => stance === "order").at(-1) ?? own[0];
  }

  /** In "`question`: What the user is asked" the key is only being explained. */
  private roleOf({ key, words }: Row): Role | undefined {
    if (!key || key.role === "label" || key.role === "description") return undefined;
    // "Question 1: Scope" is a title.
    if (
      key.role === "question" &&
      /\d$/.test(this.rows.text.slice(key.span.start, key.span.end)) &&
      !/["“?？]/.test(words)
    )
      return undefined;
    return words.startsWith("`") && !/["?？]|:\W*$|true|false/.test(words) ? undefined : key.role;
  }

  private meet(mention: ProseName, row: Row, isKey: boolean): void {
    if (mention.stance === "talk" && this.lead) {
      this.reach = Math.max(this.reach, row.lastLine + TALK_REACH);
      return;
    }
    const { asked, keys, run, prose } = this.draft;
    const standsAlone = asked && prose === 0 && !run && !this.lead && (keys.size > 0 || /[?？]$/.test(asked.node.text));
    if (!isKey && !standsAlone) this.finish();
    if (mention.stance === "ban") {
      this.endPassage();
      return;
    }
    const { unclaimed } = this;
    this.endPassage(false);
    this.lead = { mention, row, prose: 0, hasAsked: false };
    this.reach = row.lastLine + (mention.stance === "order" ? REACH : TALK_REACH);
    const isJustAbove = unclaimed && this.rows.page.lines.lineAt(unclaimed.run.node.span.end) + NEAR >= row.line;
    if (!isJustAbove || ENDS_IN_COLON.test(row.words) || mention.stance !== "order") return;
    const draft = { ...unclaimed.draft, lead: this.lead };
    if (standingOf(this.rows, draft, unclaimed.run, unclaimed.intro) && this.draft.keys.size === 0) {
      this.drafts.push({ ...draft, run: unclaimed.run });
      this.lead.hasAsked = true;
    }
  }

  private takeKey(row: KeyRow, role: Role): number | undefined {
    const { rows } = this;
    const { keys, run, askedIn } = this.draft;
    const previous = [...keys.values()].at(-1);
    // In YAML a dash opens the next question. After the options, so does anything that stands apart from them.
    const isNextItem = row.bullet !== undefined && previous && !previous.bullet && row.indent < previous.indent;
    const isApart = run && (!previous || row.indent !== previous.indent || row.line > this.line);
    if (!this.draft.asked && !run) keys.delete("question");
    const isSecond =
      keys.has(role) || (role === "options" && run) || (role === "question" && askedIn && keys.size === 0);
    if (isSecond || isNextItem || isApart || role === "questions") this.finish(role === "question" && !run);
    if (role === "questions") {
      this.parent = row;
      return undefined;
    }

    const { draft } = this;
    if (draft.keys.size === 0) draft.parent = this.parent;
    draft.keys.set(role, row);
    draft.prose = 0;
    this.reach = Math.max(this.reach, row.lastLine + REACH);
    let { value } = row.key;
    if (role === "question") {
      // A value that begins below its key is all the deeper rows.
      const isBelow = /^[\s|>+-]*$/.test(rows.text.slice(value.start, value.end));
      for (let next = rows.after(row); isBelow && next && next.indent > row.indent; next = rows.after(next)) {
        if (next.key?.role || next.bullet || next.mark || next.quotes > row.quotes || next.line > row.line + REACH)
          break;
        value = { start: value.start, end: next.body.end };
      }
      draft.asked = askedInValue(rows.text, value);
      draft.askedIn = row;
      if (draft.asked)
        this.takeRun(inlineRun(rows.text, runInProse(rows.text, { start: draft.asked.end, end: value.end })));
    } else if (role === "options") {
      this.takeRun(runInValue(rows, row, value));
    }
    return Math.max(value.end, draft.run?.node.span.end ?? 0);
  }

  private runAt(row: Row): Run | undefined {
    const { keys, run, askedIn } = this.draft;
    if (run) this.finish();
    const isAnnounced = keys.has("options") && this.above === keys.get("options");
    if (!this.lead && keys.size === 0 && !row.mark) return undefined;
    if (!isAnnounced && !row.mark && (ASKS.test(row.words) || (this.passed.has(row) && this.above !== askedIn)))
      return undefined;
    // A bullet beside a bulleted key is the next part, and no option.
    if (isAnnounced && !row.mark && isBeside(row, this.above)) return undefined;
    if (row.mark && !isAnnounced && !/^[Aa1]|^\[/.test(row.mark.style.startsWith("[") ? "[" : row.mark.name))
      return undefined;
    const found = runFrom(this.rows, row);
    return !isAnnounced && !row.mark && found?.heads.some((head) => this.mentionIn(head)) ? undefined : found;
  }

  private takeRun(run: Run | undefined): boolean {
    const { draft, above: intro } = this;
    if (!run || draft.run) return false;
    const opening = draft.keys.get("options");
    if (opening && draft.prose > 0 && !run.options[0]?.letter) return false;
    draft.lead = this.lead;
    const standing = standingOf(this.rows, draft, run, run.heads.length > 0 ? intro : undefined);
    if (!standing) {
      if (!this.lead && (opening || run.options[0]?.letter)) this.unclaimed = { draft: { ...draft }, run, intro };
      return false;
    }
    draft.run = run;
    draft.intro = intro;
    draft.prose = 0;
    if (standing === "unsure") draft.caveat = { kind: "unsure", span: (intro ?? run.heads[0])?.body ?? run.node.span };
    if (this.lead) this.lead.prose = 0;
    return true;
  }

  private takeProse(row: Row, mention: ProseName | undefined): void {
    const { rows, lead, above } = this;
    const { text, page } = rows;
    if (this.draft.run) this.finish();
    const isNote = /^\W*recommend/i.test(row.words) || (row === this.echo && !mention && row.words.startsWith("**"));
    let asked = isNote || row.kind === "cells" ? undefined : askedInProse(text, row, mention);
    const from = Math.max(asked?.end ?? 0, mention?.end ?? 0);
    const cell = row.kind === "cells" ? text.slice(from, row.body.end).indexOf("|") : -1;
    const offers = from > 0 ? { start: from, end: cell < 0 ? row.body.end : from + cell } : row.body;
    const isNext = this.draft.asked ? this.draft.prose === 0 : lead?.prose === 0 && !lead.hasAsked;
    const isPart =
      from > 0 ||
      ((isNext || (lead?.hasAsked === false && lead.prose <= NEAR)) &&
        /\b(?:options|choices)(?: per \w+)?\W{0,2}:/i.test(row.words));
    const bare =
      isNext && !isPart && !row.bullet && row.kind === "text" ? inlineOptions(text, row.body, false) : undefined;
    const after = lead && !isNote ? (isPart ? runInProse(text, offers) : bare) : undefined;
    const inside = asked && !after ? withoutOptions(text, asked) : undefined;
    const run = inlineRun(text, after ?? inside?.options);
    asked = inside?.asked ?? asked;

    const isShown = lead && !mention && !isNote && !run && row.kind === "text";
    const old = this.draft.asked;
    const isFenced = isShown && (page.fenceAt(row.start)?.span.start ?? 0) > lead.row.start;
    const isMore =
      isFenced &&
      old &&
      !old.firm &&
      above === this.draft.askedIn &&
      !row.bullet &&
      !row.key &&
      old.node.text.length < 200;
    const isQuoted = isMore || (isShown && row.quotes > lead.row.quotes);
    if (isQuoted) asked = withParagraph(text, above && above.quotes >= row.quotes ? old : undefined, row);
    else if (isShown && lead.prose === 0 && !lead.hasAsked && !old && !row.key) {
      // What a fence opens with, or a quotation that goes on over its options, is a prompt even with no question mark.
      if (asked) asked = { ...asked, firm: !row.bullet || asked.firm };
      else if (!row.bullet && (isFenced || /^"[^"]*$/.test(row.words))) asked = withParagraph(text, undefined, row);
    }

    // Once a question has a key or quotes, a later question mark is a note on it, unless it too has quotes.
    if (asked && (isQuoted || !old?.firm || asked.firm || this.draft.prose > 1)) {
      const goesOn = asked.node.span.start === old?.node.span.start;
      if (old?.firm && !goesOn) this.finish();
      Object.assign(this.draft, { asked, askedIn: row, prose: 0, lead });
    } else if (!mention && !isNote) {
      if (lead) lead.prose++;
      if (++this.draft.prose > (old?.firm ? 2 * NEAR : 1) && !run) this.finish();
    }
    if (row.kind !== "heading") this.takeRun(run);
  }

  /** Keeps the question that has been gathered, if it is one, and begins the next. */
  private finish(isReplaced = false): void {
    const { draft, lead } = this;
    const { keys, asked, run } = draft;
    if (keys.size === 0 && !asked && !run) return;
    this.draft = { keys: new Map(), prose: 0 };
    if (run || (asked && this.isWhole(draft, isReplaced))) {
      this.drafts.push({ ...draft, lead, isFirst: lead?.hasAsked === false });
      if (lead) lead.hasAsked = true;
      this.reach = Math.max(this.reach, this.line + REACH);
    } else if (lead && asked) {
      lead.prose++;
    }
  }

  /** Whether a question with no options is one for the tool. */
  private isWhole({ keys, asked, askedIn, prose }: Draft, isReplaced: boolean): boolean {
    const { lead } = this;
    if (keys.has("question") && (keys.has("header") || keys.has("options"))) return true;
    if (!asked?.firm || !askedIn || lead?.mention.stance !== "order" || lead.prose > prose) return false;
    if (asked.node.style === "plain" && !ASKS.test(asked.node.text)) return false;
    if (keys.size > 0) return true;
    // A block or a call just below asks it.
    const other = this.taken[firstWhere(this.taken, ({ end }) => end > askedIn.end)];
    if (other && this.rows.page.lines.lineAt(other.start) <= askedIn.lastLine + NEAR) return false;
    // Where a list goes on, it may be options that were not read, or more questions.
    const next = this.rows.after(askedIn);
    const goesOn = next && (next.bullet ?? next.mark) && !/^\W*if\b/i.test(next.words);
    const isItsOwn = next && next.indent + (askedIn === lead.row && askedIn.bullet ? 0 : 1) > askedIn.indent;
    return (
      !lead.hasAsked &&
      askedIn.line >= lead.row.line &&
      askedIn.line <= lead.row.lastLine + 3 &&
      !isReplaced &&
      !(goesOn && isItsOwn)
    );
  }

  private endPassage(finishes = true): void {
    if (finishes) this.finish();
    this.lead = this.parent = this.unclaimed = undefined;
  }
}
