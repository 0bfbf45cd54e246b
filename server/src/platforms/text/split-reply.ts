/** The index of a question in its set, and the part of a reply that is meant for it. */
type Share = readonly [question: number, reply: string];

/** Shares a reply among the questions that a message `listed`: by their numbers, or else a line to each that waits. */
export function splitReply(text: string, listed: readonly number[], waiting: readonly number[]): Share[] {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const numbered = listed.length > 1 ? byNumber(lines, listed) : undefined;
  // A line such as "3. March" is an answer in itself, unless field 3 is the one being asked.
  if (numbered && (numbered.length > 1 || numbered[0]?.[0] === waiting[0])) return numbered;
  return waiting
    .slice(0, lines.length)
    .map((question, at) => [question, lines.slice(at, at === waiting.length - 1 ? undefined : at + 1).join("\n")]);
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
