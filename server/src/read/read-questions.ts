import { withCommas } from "../questions/count";
import type { Host } from "../questions/host";
import { Lines } from "../questions/lines";
import { applyEdits, byPlace, type Edit } from "../questions/span";
import type { Layout, QuestionDocument, WrittenSet } from "../questions/written";
import { BlockReader } from "./blocks/block-reader";
import type * as Forms from "./forms";
import { mayHoldForms } from "./forms/tools";
import { fileEdits } from "./gate";
import { hostOf, mayEscapeText } from "./hosts";
import { LIMITS } from "./limits";
import { readLayout } from "./markdown/layout";
import { mayHoldQuestions } from "./may-hold-questions";

/** Every question in a file, as far as it can be read. Its path tells its host. No text makes it throw. */
export function readQuestions(source: string, path?: string): QuestionDocument {
  if (!mayHoldQuestions(source) && !mayEscapeText(source, path)) return new Unread(source, path);
  const host = hostOf(source, path);
  const { text } = host;
  if (text !== source && !mayHoldQuestions(text)) return new Unread(source, path, host);
  if (text.length > host.sizeLimit) {
    const [size, limit] = [text.length, host.sizeLimit].map(withCommas);
    const message = `This file has ${size} characters, and the limit is ${limit}, so its questions are not checked. Split it.`;
    return new Unread(source, path, host, [{ span: { start: 0, end: 0 }, message }]);
  }

  const lines = new Lines(text, host.embedding);
  const blocks = new BlockReader(lines, host.tags);
  const layout = readLayout(lines, (opening) => blocks.read(opening), host.isMdx);
  const forms = layout.stoppedAt === undefined ? formsIn(host, lines, layout) : stopped(lines, layout.stoppedAt);
  const sets = [...blocks.sets, ...outside(blocks.sets, forms.sets)].sort(byPlace);
  const overruns = [...blocks.overruns, ...forms.overruns].sort(byPlace);
  return { host, text, lines, sets, layout, overruns, unread: forms.unread, drafts: blocks.drafts };
}

/** The document as some edits would leave it. Absent where its host refuses them. */
export function readEdited(
  document: QuestionDocument,
  edits: readonly Edit[],
  gate = fileEdits,
): QuestionDocument | undefined {
  const { source, path } = document.host;
  const admitted = gate(document, edits);
  return admitted && readQuestions(applyEdits(source, admitted), path);
}

/** Whether a look at its text showed that it holds nothing for a rule. */
export function holdsNothing(document: QuestionDocument): boolean {
  return document instanceof Unread && document.isBare;
}

/** A file that is not parsed unless someone asks for its host, lines or layout, as completion may. */
class Unread implements QuestionDocument {
  readonly sets = [];
  readonly unread = [];
  readonly drafts = [];
  #host?: Host;
  #lines?: Lines;
  #layout?: Layout;

  constructor(
    private readonly source: string,
    private readonly path: string | undefined,
    host?: Host,
    readonly overruns: QuestionDocument["overruns"] = [],
  ) {
    this.#host = host;
  }

  get isBare(): boolean {
    return this.overruns.length === 0 && !this.#host?.fault && !this.source.includes("questions-disable");
  }

  get host(): Host {
    return (this.#host ??= hostOf(this.source, this.path));
  }

  get text(): string {
    return this.host.text;
  }

  get lines(): Lines {
    return (this.#lines ??= new Lines(this.text, this.host.embedding));
  }

  get layout(): Layout {
    if (this.text.length > LIMITS.fileSize) return { fences: [], headings: [], comments: [] };
    return (this.#layout ??= readLayout(this.lines, undefined, this.host.isMdx));
  }
}

/** A template's conditions and loops are no part of a call or a list, so their readers see spaces there. */
function formsIn({ text, tags, path }: Host, lines: Lines, layout: Layout): Forms.FormsRead {
  if (!mayHoldForms(text)) return { sets: [], unread: [], overruns: [] };
  // A file of blocks alone never waits for these readers to load.
  const { readForms } = require("./forms") as typeof Forms;
  const steering = tags.filter(({ isValue }) => !isValue);
  if (steering.length === 0) return readForms(text, lines, layout, path);
  const blanks = steering.map(({ start, end }) => ({ start, end, text: text.slice(start, end).replace(/./g, " ") }));
  const blanked = applyEdits(text, blanks);
  return readForms(blanked, new Lines(blanked), layout, path);
}

/** Without the whole layout, a call in a comment or a fence cannot be told from one in prose. */
function stopped(lines: Lines, start: number): Forms.FormsRead {
  const limit = withCommas(LIMITS.markdown);
  const message = `This file has more than ${limit} lines, comments, list items and quotes, which is the limit, so only the blocks above this line are checked. Split it.`;
  return { sets: [], unread: [], overruns: [{ span: { start, end: lines.end(lines.lineAt(start)) }, message }] };
}

/** A half-typed call may run on into a block, and then the block wins. */
function outside(blocks: readonly WrittenSet[], others: readonly WrittenSet[]): WrittenSet[] {
  let next = 0;
  return [...others].sort(byPlace).filter(({ span }) => {
    while ((blocks[next]?.span.end ?? Infinity) <= span.start) next++;
    return span.end <= (blocks[next]?.span.start ?? Infinity);
  });
}
