/** Runs of lines, with a blank line between each two. */
export function paragraphs(parts: readonly (readonly string[])[]): string[] {
  return parts.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

/** Code in a fence that nothing in it can close. */
export function fenced(lines: readonly string[], language = ""): string[] {
  const longest = lines.reduce((most, line) => Math.max(most, /^\s*(`*)/.exec(line)?.[1]?.length ?? 0), 2);
  const marks = "`".repeat(longest + 1);
  return [marks + language, ...lines, marks];
}

/** A comment has no escapes, so a space breaks up what would end it or seem to begin another. */
export function safeInComment(text: string): string {
  return text.replace(/(--!?)>/g, "$1 >").replaceAll("<!--", "< !--");
}
