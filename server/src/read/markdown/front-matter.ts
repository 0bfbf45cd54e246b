import type { Lines } from "../../questions/lines";
import type { Span } from "../../questions/span";

/** From the `---` on the first line to the one that closes it. TOML's `+++` counts too. */
export function findFrontMatter(lines: Lines): Span | undefined {
  const mark = /^\uFEFF?(---|\+\+\+)[ \t]*[\r\n]/.exec(lines.text)?.[1];
  // A rule with a blank line and then no field under it starts an ordinary document.
  if (mark === undefined || (lines.content(1).trim() === "" && !/^[\w-]+ ?[:=]/.test(lines.content(2))))
    return undefined;
  for (let line = 1; line < lines.count; line++) {
    const start = lines.start(line);
    if (!lines.text.startsWith(mark, start)) continue;
    if (lines.content(line).trimEnd() === mark) return { start: lines.text.indexOf(mark), end: start + mark.length };
  }
  return undefined;
}
