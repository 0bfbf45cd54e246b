import type { Span } from "../../questions/span";
import type { Node, Scalar } from "../../questions/syntax";
import type { Fault } from "../../questions/block-faults";

/** A copy of a tree that stands `by` characters later. */
export function shiftNode(node: Node, by: number): Node {
  const span = shiftSpan(node.span, by);
  switch (node.kind) {
    case "scalar":
      return { kind: "scalar", span, text: node.text, style: node.style };
    case "unknown":
      return { kind: "unknown", span, source: node.source };
    case "list":
      return { kind: "list", span, items: node.items.map((item) => shiftNode(item, by)), flow: node.flow };
    case "mapping": {
      const entries = node.entries.map((entry) => ({
        span: shiftSpan(entry.span, by),
        key: shiftScalar(entry.key, by),
        value: shiftNode(entry.value, by),
      }));
      return { kind: "mapping", span, entries, flow: node.flow };
    }
  }
}

export function shiftFault({ cause, span, detail, scalar, repair }: Fault, by: number): Fault {
  return {
    cause,
    span: shiftSpan(span, by),
    detail,
    scalar: scalar && shiftScalar(scalar, by),
    repair: repair?.map((edit) => ({ ...shiftSpan(edit, by), text: edit.text })),
  };
}

export function shiftSpan({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}

function shiftScalar({ span, text, style }: Scalar, by: number): Scalar {
  return { kind: "scalar", span: shiftSpan(span, by), text, style };
}
