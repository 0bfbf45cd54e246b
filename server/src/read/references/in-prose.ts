/** Which label or key the prose means. `docs/editing.md` gives the same rule to authors. */
import { isConditional, resolve } from "../../answers/flow";
import { mentionsIn } from "../../answers/mentions";
import { firstWhere, type Span } from "../../questions/span";
import type { QuestionDocument } from "../../questions/written";
import { keysOf, type Name, type NamedStop, type Reference } from "./names";
import { coreOf, coreText, type Phrase, phrasesIn, wordsIn } from "./phrases";

export function proseReferences(document: QuestionDocument, prose: string, stops: readonly NamedStop[]): Reference[] {
  const reader = new ProseReader(document, prose, stops);
  const braced = mentionsIn(prose).map(({ key, start, end }): Reference => ({
    span: { start, end },
    names: reader.keysAt(start, key),
    marks: "braces",
  }));
  const phrases = phrasesIn(prose).flatMap((phrase) => reader.read(phrase) ?? []);
  return [...braced, ...stops.flatMap((named) => visibleCopy(document, prose, named)), ...phrases];
}

/** It must be given the phrases in the order written. */
class ProseReader {
  /** By their core, in lower case. */
  private readonly labels = new Map<string, Name[]>();
  /** The last key that the prose named. */
  private named?: Reference;
  /** By indent, the label that the last branch there was on. */
  private readonly branches = new Map<number, Name>();

  constructor(
    private readonly document: QuestionDocument,
    private readonly prose: string,
    private readonly stops: readonly NamedStop[],
  ) {
    for (const name of stops.flatMap(({ labels }) => labels)) {
      const core = coreText(name.text).toLowerCase();
      if (!this.labels.get(core)?.push(name)) this.labels.set(core, [name]);
    }
  }

  read(phrase: Phrase): Reference | undefined {
    const { start, end } = phrase.span;
    // A sentence's comma or colon is often set inside the marks.
    const unstopped = /[.,:;。、：]$/.test(phrase.text) ? [{ start, end: end - 1 }] : [];
    for (const span of [phrase.span, ...unstopped]) {
      const found = this.label(phrase, span) ?? this.key(phrase, span);
      if (found) return found;
    }
    return undefined;
  }

  keysAt(offset: number, key: string): Name[] {
    const { byKey = new Map() } = this.stops[0]?.stop ?? {};
    return keysOf(resolve({ byKey, index: this.indexBelow(offset) }, key), this.stops);
  }

  /** The nearest above, as in a `when`. With none above, it announces the first below, or the branches that share it. */
  private key({ marks }: Phrase, span: Span): Reference | undefined {
    const words = wordsIn(this.prose.slice(span.start, span.end), marks);
    const all = this.stops[0]?.stop.byKey.get(words);
    if (!all || marks === "clause") return undefined;
    const above = this.keysAt(span.start, words);
    const names = above.length > 0 ? above : keysOf(all.every(isConditional) ? all : all.slice(0, 1), this.stops);
    return (this.named = { span, names, marks });
  }

  private label(phrase: Phrase, span: Span): Reference | undefined {
    const { marks, branch } = phrase;
    const source = this.prose.slice(span.start, span.end);
    const words = wordsIn(source, marks);
    const core = coreText(words);
    const isLoose = branch !== undefined && marks === "quotes";
    const alike = this.labels.get(core.toLowerCase())?.filter(({ text }) => isLoose || coreText(text) === core);
    if (!alike?.length) return undefined;
    const { names, isAmbiguous } = this.owners(phrase, alike);
    if (branch && names[0] && !isAmbiguous) this.branches.set(this.indentAt(span.start), names[0]);
    if (words !== core && names.every(({ text }) => text === words)) return { span, names, isAmbiguous, marks };
    const { start, end } = coreOf(source);
    return { span: { start: span.start + start, end: span.start + end }, names, isAmbiguous, marks, isCore: true };
  }

  private owners({ span, branch }: Phrase, alike: readonly Name[]): Pick<Reference, "names" | "isAmbiguous"> {
    const keyed = this.ofKeyNamed(span.start, alike);
    if (keyed.length > 0) return { names: keyed };

    const below = this.indexBelow(span.start);
    const split = firstWhere(alike, ({ stop }) => stop.index >= below);
    const [nearest, next] = [alike[split - 1], alike[split]];
    const isLeadIn = next && this.announces(span, next) && (!nearest || (!branch && this.isPartedFrom(nearest, span)));
    if (isLeadIn) return { names: [next] };
    if (!nearest) return { names: alike, isAmbiguous: alike.length > 1 };

    // A question that is nested in one branch does not take the branches after it.
    const indent = this.indentAt(span.start);
    const sibling = branch ? this.branches.get(indent) : undefined;
    const outer = alike.find((name) => name.stop === sibling?.stop && name !== sibling);
    if (outer && this.indentAt(this.spanOf(nearest).start) > indent) return { names: [outer] };

    const together = this.askedWith(nearest, alike.slice(Math.max(0, split - MOST_TOGETHER), split));
    // Exclusive branches that share a key give one answer.
    const meant = resolve({ byKey: nearest.stop.byKey, index: below }, nearest.stop.key);
    return { names: together, isAmbiguous: together.length > 1 && together.some(({ stop }) => !meant.includes(stop)) };
  }

  /** As in: If `deploy` is "Yes". */
  private ofKeyNamed(offset: number, alike: readonly Name[]): Name[] {
    const { named } = this;
    if (!named || /[.!?]\s|[。\r\n]/.test(this.prose.slice(named.span.end, offset))) return [];
    return alike.filter(({ stop }) => named.names.some((key) => key === this.stops[stop.index]?.key));
  }

  /** Those whose questions have no prose between them and the last one's. */
  private askedWith(last: Name, above: readonly Name[]): Name[] {
    const { start } = this.spanOf(last);
    return above.filter((name) => !/\p{L}/u.test(this.prose.slice(this.spanOf(name).end, start)));
  }

  /** It stands in the paragraph that leads to a name's question. */
  private announces({ end }: Span, name: Name | undefined): boolean {
    if (name?.stop.index !== this.indexBelow(end)) return false;
    return !BLANK_LINE.test(this.prose.slice(end, this.spanOf(name).start).trimEnd());
  }

  /** A heading or another paragraph stands between a name's question and a phrase. */
  private isPartedFrom(name: Name, { start }: Span): boolean {
    return BLANK_LINE.test(this.prose.slice(this.spanOf(name).end, start).trimStart());
  }

  private indexBelow(offset: number): number {
    return firstWhere(this.stops, ({ question }) => question.span.start > offset);
  }

  private spanOf({ stop }: Name): Span {
    return (this.stops[stop.index] as NamedStop).set.span;
  }

  private indentAt(offset: number): number {
    const { lines } = this.document;
    return lines.content(lines.lineAt(offset)).search(/[^\s>]/);
  }
}

const BLANK_LINE = /\n[ \t>]*\r?\n/;
/** Two are enough to be ambiguous. The bound keeps a file of thousands of like questions quick. */
const MOST_TOGETHER = 20;

/** The rows of a list beneath a block that repeats all of its labels, in bold or not. */
function visibleCopy({ sets }: QuestionDocument, prose: string, { stop, set, labels }: NamedStop): Reference[] {
  if (!set.block || labels.length === 0) return [];
  const below = prose.slice(set.span.end, sets[stop.place.set + 1]?.span.start).split(/^#/m, 1)[0] ?? "";
  const rows = [
    ...below.matchAll(/^([ \t>]*(?:[-*+]|\w\w?[.)]) {1,4})(\S.{0,200}?)(?= [-—–] |: | \(default\)|[ \t]{0,4}$)/gm),
  ];
  const found = labels.flatMap((name) => {
    const row = rows.find((each) => wordsIn(each[2] ?? "", "bold").replace(/^\*\*|\*\*$/g, "") === name.text);
    if (!row) return [];
    const [, bullet = "", words = ""] = row;
    const inset = words.startsWith("**") ? 2 : 0;
    const start = set.span.end + row.index + bullet.length;
    return { span: { start: start + inset, end: start + words.length - inset }, names: [name], marks: "bold" as const };
  });
  return found.length === labels.length ? found : [];
}
