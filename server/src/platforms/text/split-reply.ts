/** The index of a question in its set, and the part of a reply that is meant for it. */
type Share = readonly [question: number, reply: string];

/** Shares a reply among the questions that a message `listed`: by their numbers, or else a line to each that waits. */
export function splitReply(text: string, listed: readonly number[], waiting: readonly number[]): Share[] {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const parts = lines.flatMap((line) => numberedParts(line, listed.length));
  const numbered = listed.length > 1 ? (byNumber(parts, listed) ?? byNumber(lines, listed)) : undefined;
  // A line such as "3. March" is an answer in itself, unless field 3 is the one being asked.
  if (numbered && (numbered.length > 1 || numbered[0]?.[0] === waiting[0])) return numbered;
  return waiting
    .slice(0, lines.length)
    .map((question, at) => [question, lines.slice(at, at === waiting.length - 1 ? undefined : at + 1).join("\n")]);
}

/** Parts "1. api, 2. us" before each number that is a later field's. */
function numberedParts(line: string, fields: number): string[] {
  const parts: string[] = [];
  let start = 0;
  let last = 0;
  for (const { 1: digits, index } of line.matchAll(/(?<!\S)(\d+)[.)](?=\s+\S)/g)) {
    const number = Number(digits);
    if (number <= last || number > fields) continue;
    parts.push(line.slice(start, index).trimEnd().replace(/[,;]$/, ""));
    [start, last] = [index, number];
  }
  return [...parts, line.slice(start)];
}

/** Absent unless every line starts with the number of a different field. */
function byNumber(lines: readonly string[], listed: readonly number[]): Share[] | undefined {
  const shares = new Map<number, string>();
  for (const line of lines.filter((each) => each.trim())) {
    const [lead = "", number] = /^\s*(\d+)[.)](?:\s|$)/.exec(line) ?? [];
    const question = listed[Number(number) - 1];
    if (question === undefined || shares.has(question)) return undefined;
    shares.set(question, line.slice(lead.length));
  }
  return [...shares];
}
