import type { Span } from "./span";

/** What an author wrote, whether as YAML, a JS, Python or JSON literal, or bullets. */
export type Node = Scalar | List | Mapping | Unknown;

export interface Scalar {
  readonly kind: "scalar";
  /** Includes the quotes. Empty, just after the colon, where a key has no value. */
  readonly span: Span;
  /** The characters meant, with quotes and escapes undone. `1.10` and `No` stay as typed. */
  readonly text: string;
  readonly style: "plain" | "single" | "double" | "triple" | "template" | "literal" | "folded";
}

export interface List {
  readonly kind: "list";
  readonly span: Span;
  readonly items: readonly Node[];
  /** Written in brackets, not as dashes. */
  readonly flow: boolean;
  /** It may hold more or fewer items at run time, as with `...` or a spread. */
  readonly open?: boolean;
}

export interface Mapping {
  readonly kind: "mapping";
  readonly span: Span;
  readonly entries: readonly Entry[];
  /** Written in braces or as a call's arguments, not as indented lines. */
  readonly flow: boolean;
  /** It may hold more keys at run time, as with `...` or a spread. */
  readonly open?: boolean;
}

export interface Entry {
  /** From the key's start to the value's end. */
  readonly span: Span;
  readonly key: Scalar;
  readonly value: Node;
}

/** A computed or unreadable value. No rule judges it. */
export interface Unknown {
  readonly kind: "unknown";
  readonly span: Span;
  readonly source: string;
}

export function entryOf(node: Node | undefined, key: string): Entry | undefined {
  return node?.kind === "mapping" ? node.entries.find((entry) => entry.key.text === key) : undefined;
}

export function scalarOf(node: Node | undefined, key: string): Scalar | undefined {
  const value = entryOf(node, key)?.value;
  return value?.kind === "scalar" ? value : undefined;
}

export function listOf(node: Node | undefined, key: string): List | undefined {
  const value = entryOf(node, key)?.value;
  return value?.kind === "list" ? value : undefined;
}
