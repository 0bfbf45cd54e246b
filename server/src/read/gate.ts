import { type Host, tagsAt } from "../questions/host";
import { Lines } from "../questions/lines";
import { applyEdits, type Edit, firstWhere, type Span } from "../questions/span";
import type { Layout, QuestionDocument } from "../questions/written";
import { tagsIn } from "./hosts";
import { readLayout } from "./markdown/layout";

/**
 * The gate that every fix, refactoring and completion passes. It turns edits to a document's Markdown into edits to
 * its file, `host.source`, and gives nothing where they would break the language around the Markdown.
 */
export function fileEdits(document: QuestionDocument, edits: readonly Edit[]): readonly Edit[] | undefined {
  const { host } = document;
  if (edits.length === 0) return edits;
  if (host.tags.length > 0 && !keepsTags(host, edits)) return undefined;
  if (host.isMdx && !keepsMdx(document, edits)) return undefined;
  return host.spell(edits);
}

/** The same for edits that move no text from one to another, and so may lie on both sides of a template's tag. */
export function separateFileEdits(document: QuestionDocument, edits: readonly Edit[]): readonly Edit[] | undefined {
  if (document.host.tags.every(({ isValue }) => isValue)) return fileEdits(document, edits);
  const each = edits.map((edit) => fileEdits(document, [edit]));
  return each.every((admitted) => admitted !== undefined) ? each.flat() : undefined;
}

/** Every tag stays as it is, and no text is carried past one that steers, where it would come under another condition. */
function keepsTags(host: Host, edits: readonly Edit[]): boolean {
  const { text, path } = host;
  const { start, end } = extentOf(edits);
  const reached = tagsAt(host, { start, end });
  if (reached.some((tag) => !tag.isValue || tag.start < start || tag.end > end)) return false;
  const within = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const after = applyEdits(text.slice(start, end), within);
  return textsOf(text, reached) === textsOf(after, tagsIn(after, path));
}

function keepsMdx({ text, layout }: QuestionDocument, edits: readonly Edit[]): boolean {
  const { start, end } = extentOf(edits);
  const code = layout.fences[firstWhere(layout.fences, ({ span }) => span.end > start)]?.content;
  if (code && code.start <= start && end < code.end && !edits.some((edit) => /```|~~~/.test(edit.text))) return true;
  const after = applyEdits(text, edits);
  const [was, is] = [compiledIn(text, layout), compiledIn(after, readLayout(new Lines(after), undefined, true))];
  return is.htmlComments <= was.htmlComments && is.code === was.code;
}

/** What MDX passes over (an escape, a code span), and then what it compiles. */
const MDX_SYNTAX =
  /\\.|(?<!`)(`+)(?!`)(?:.|\r?\n(?!\s*\n)){1,2000}?(?<!`)\1(?!`)|(<(?!\s)[^<>]{0,2000}>?|\{[^{}]{0,2000}\}?|^(?:import|export) )/gm;

/** All that MDX takes for JSX or JavaScript, and the HTML comments, which it refuses. */
function compiledIn(text: string, { frontMatter, fences, comments }: Layout): { code: string; htmlComments: number } {
  const inert = [frontMatter ?? [], fences.map(({ span }) => span), comments].flat();
  const prose = applyEdits(
    text,
    inert.map((span) => ({ ...span, text: "\n\n" })),
  );
  return {
    code: JSON.stringify([...prose.matchAll(MDX_SYNTAX)].flatMap((match) => match[2] ?? [])),
    htmlComments: comments.filter(({ start }) => text[start] === "<").length,
  };
}

function textsOf(text: string, spans: readonly Span[]): string {
  return JSON.stringify(spans.map(({ start, end }) => text.slice(start, end)));
}

export function extentOf(spans: readonly Span[]): Span {
  return spans.reduce((a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) }));
}
