import type { Fault } from "../../questions/block-faults";
import type { Span } from "../../questions/span";
import type { Node } from "../../questions/syntax";

/** Where each offset goes. */
export type Shift = (offset: number) => number;

/** A copy of a tree at another place. Given the `text` there, what could not be read is quoted from it. */
export function shiftNode<T extends Node>(node: T, shift: Shift, text?: string): T {
  const span = shiftSpan(node.span, shift);
  if (node.kind === "scalar") return { ...node, span };
  if (node.kind === "unknown") return { ...node, span, source: text?.slice(span.start, span.end) ?? node.source };
  if (node.kind === "list") return { ...node, span, items: node.items.map((item) => shiftNode(item, shift, text)) };
  const entries = node.entries.map((entry) => ({
    span: shiftSpan(entry.span, shift),
    key: shiftNode(entry.key, shift),
    value: shiftNode(entry.value, shift, text),
  }));
  return { ...node, span, entries };
}

export function shiftFault(fault: Fault, shift: Shift, spell = (text: string) => text): Fault {
  return {
    ...fault,
    span: shiftSpan(fault.span, shift),
    repair: fault.repair?.map((edit) => ({ ...shiftSpan(edit, shift), text: spell(edit.text) })),
    rivals: fault.rivals?.map((rival) => shiftFault(rival, shift, spell)),
  };
}

export function shiftSpan({ start, end }: Span, shift: Shift): Span {
  return { start: shift(start), end: shift(end) };
}
