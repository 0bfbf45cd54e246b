// Tests are written as marked-up documents: ‸ is the cursor, and «…» is an expected span.
import assert from "node:assert/strict";

export function withCursor(marked) {
  const offset = marked.indexOf("‸");
  assert.ok(offset >= 0, "the document has no ‸");
  return { text: marked.replace("‸", ""), offset };
}

export function withSpans(marked) {
  const spans = [...marked.matchAll(/«([^»]*)»/g)].map((match, index) => {
    const start = match.index - 2 * index;
    return { start, end: start + match[1].length };
  });
  return { text: marked.replace(/[«»]/g, ""), spans };
}
