import type { ComponentChildren } from "preact";
import type { Range } from "../../../../server/src/lsp/protocol";
import { tellHost } from "../host";

export function SourceLink({ range, children }: { range: Range; children: ComponentChildren }) {
  return (
    <button
      class="source"
      title={`Go to line ${range.start.line + 1}`}
      onClick={() => tellHost({ type: "reveal", range, focus: true })}
    >
      {children}
    </button>
  );
}
