/**
 * One page of a dialog that an editor draws as a card. A click is the key `click:` and a row's number from 1,
 * `field`, `previous`, `next`, `submit` or `close`.
 */
export interface Card {
  readonly question: readonly Markup[];
  /** Several rows can be ticked. */
  readonly multi: boolean;
  /** In the order shown. */
  readonly rows: readonly CardRow[];
  /** Where an answer is typed: below the rows, or alone. */
  readonly field?: { readonly placeholder: string; readonly text: string };
  /** The row that has the keys, by its index, or the field. */
  readonly focus: number | "field";
  /** Which of the call's questions this is, from 0. */
  readonly page: number;
  readonly pages: number;
  /** Absent on a page that has no such button. */
  readonly submit?: { readonly label: string; readonly hint: string };
}

export interface CardRow {
  readonly title: string;
  readonly description?: string;
  readonly checked: boolean;
}

/** Rendered Markdown. A string is always text, and never HTML. */
export type Markup = string | MarkupElement;

export interface MarkupElement {
  readonly tag: MarkupTag;
  readonly children: readonly Markup[];
  /** Where a link or an image points. */
  readonly address?: string;
  /** A numbered list's first number. */
  readonly start?: number;
}

type InlineTag = "strong" | "em" | "del" | "code" | "a" | "img" | "br";
type BlockTag = "p" | `h${1 | 2 | 3 | 4 | 5 | 6}` | "pre" | "blockquote" | "hr" | "ul" | "ol" | "li";
type TableTag = "table" | "thead" | "tbody" | "tr" | "th" | "td";

export type MarkupTag = InlineTag | BlockTag | TableTag;
