import type { Embedding } from "./lines";
import { type Edit, firstWhere, type Span } from "./span";

/** What a file is around its Markdown: plain Markdown, MDX, a template, or a TOML string. */
export interface Host {
  /** With forward slashes. Absent for an unsaved file, which is Markdown. */
  readonly path?: string;
  /** The whole file. */
  readonly source: string;
  /** The Markdown in it, which every span counts in. Only in TOML does it differ from `source`. */
  readonly text: string;
  /** Where `text` stands in `source`, if they differ. */
  readonly embedding?: Embedding;
  /** The most characters that are read in such a file. */
  readonly sizeLimit: number;
  /** Why the file around the Markdown cannot be read. `text` is then empty, and stands where the fault is. */
  readonly fault?: string;
  /** MDX compiles `<` and `{` outside code, and has no HTML comment, so it cannot take a new block. */
  readonly isMdx: boolean;
  /** How a comment is written here. */
  readonly comment: { readonly open: string; readonly close: string };
  /** What is replaced before an agent reads the text, in the order written. No rule judges it, and no edit changes it. */
  readonly tags: readonly Tag[];
  /** Edits to `text` as edits to `source`. Absent where the file could not hold them. Call `fileEdits`, not this. */
  spell(edits: readonly Edit[]): readonly Edit[] | undefined;
}

export interface Tag extends Span {
  /** It stands for text, as `{{ name }}` does. The others, such as `{% if %}` and comments, only steer the template. */
  readonly isValue: boolean;
}

/** The tags that lie in a span, or reach into it. */
export function tagsAt({ tags }: Host, { start, end }: Span): Tag[] {
  return tags.slice(
    firstWhere(tags, (tag) => tag.end > start),
    firstWhere(tags, (tag) => tag.start >= end),
  );
}

export function commentIn({ comment }: Host, text: string): string {
  return `${comment.open} ${text} ${comment.close}`;
}
