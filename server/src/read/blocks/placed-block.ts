import type { When } from "../../questions/model";
import type { Span } from "../../questions/span";
import type { Node } from "../../questions/syntax";
import type { BlockSet, BlockSyntax, WrittenQuestion } from "../../questions/written";
import { type Contents, contentsOf, fieldText, whenOf, wordOf } from "./contents";
import type { BlockForm } from "./opener";
import { shiftNode } from "./shift";

/**
 * A cached block at its place in a file. Its tree is moved there only when someone looks, which after an edit
 * nobody does for most blocks. A spread copies all but `node`, `questions` and `questionsNode`.
 */
export class PlacedBlock implements BlockSet {
  readonly prompt?: string;
  readonly fallback?: string;
  readonly when?: When;
  readonly mustAnswer?: boolean;
  readonly #unplaced: Node | undefined;
  readonly #text: string;
  #placed?: Contents & { readonly node: Node | undefined };

  constructor(
    readonly form: BlockForm,
    readonly span: Span,
    readonly marker: Span,
    readonly prefix: string,
    readonly block: BlockSyntax,
    unplaced: Node | undefined,
    text: string,
  ) {
    this.#unplaced = unplaced;
    this.#text = text;
    // A template's tags are masked in the cached tree.
    const node = block.identity ? unplaced : this.node;
    this.when = whenOf(node);
    this.mustAnswer = wordOf(node, form, "must-answer") === "true" || undefined;
    if (form !== "gather") return;
    this.prompt = fieldText(node, "prompt");
    this.fallback = fieldText(node, "fallback") || undefined;
  }

  get node(): Node | undefined {
    return this.#place().node;
  }

  get questions(): readonly WrittenQuestion[] {
    return this.#place().questions;
  }

  get questionsNode(): Node | undefined {
    return this.#place().questionsNode;
  }

  #place() {
    if (this.#placed) return this.#placed;
    const node = this.#unplaced && shiftNode(this.#unplaced, (at) => at + this.span.start, this.#text);
    return (this.#placed = { node, ...contentsOf(this.form, node, this.span) });
  }
}
