/** What later lines need in order to stay in the quotes and list items that a line begins with. */
export function continuationOf(line: string): string {
  const marks = /[ \t>]+|(?:[-*+]|\d{1,9}[.)])[ \t]/y;
  let length = 0;
  while (marks.test(line)) length = marks.lastIndex;
  return line.slice(0, length).replace(/[^\t>]/g, " ");
}
