// Good blocks, and the places and spellings in which authors write them.
export const QUERY = `<!-- query
type: choice
question: How should it roll out?
options:
  - label: Canary
    description: Send some traffic first
  - label: In place
    description: Restart each server
default: 1
-->`;

export const GATHER = `<!-- gather
prompt: Describe the release.
fields:
  - name: version
    question: Which version?
    example: 1.10
  - name: notes
    question: What changed?
    example: Faster start
    required: false
fallback: Read the changelog.
-->`;

/** A block in which `from`, which must be there, is replaced. */
export function changed(block, from, to) {
  const result = block.replace(from, () => to);
  if (result === block) throw new Error(`The sample has no ${from}.`);
  return result;
}

export const query = (from, to) => changed(QUERY, from, to);
export const gather = (from, to) => changed(GATHER, from, to);

export const prefixed = (prefix, text) =>
  text
    .split("\n")
    .map((line) => (line ? prefix + line : prefix.trimEnd()))
    .join("\n");

/** Each makes a whole file of a block, with prose beside it. */
export const PLACES = {
  "at the top level": (block) => `Ask first.\n\n${block}\n\nThen go on.\n`,
  "on the first line": (block) => `${block}\n\nAsk that first.\n`,
  "at the file's end": (block) => `Ask first.\n${block}`,
  "in a list item": (block) => `1. Ask first.\n\n${prefixed("   ", block)}\n\n2. Go on.\n`,
  "after a bullet": (block) => `- Ask first.\n- ${prefixed("  ", block).trimStart()}\n\n- Go on.\n`,
  "in an item indented by a tab": (block) => `-\tAsk first.\n\n${prefixed("\t", block)}\n\nGo on.\n`,
  "in a quote": (block) => `> Ask first.\n>\n${prefixed("> ", block)}\n\nGo on.\n`,
  "in a quote in a list": (block) => `- Step\n  > Ask first.\n${prefixed("  > ", block)}\n\nGo on.\n`,
  "in a list in a quote": (block) => `> - Ask first.\n>\n${prefixed(">   ", block)}\n\nGo on.\n`,
  "under a tag": (block) => `<step name="ask">\nAsk first.\n${block}\n</step>\n`,
  "indented under a tag": (block) => `<step>\n  Ask first.\n${prefixed("  ", block)}\n</step>\n`,
};

export const SPELLINGS = {
  LF: (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  BOM: (text) => `\uFEFF${text}`,
};

/** Every place in every spelling, as [name, a function from a block to a file]. */
export const SETTINGS = Object.entries(PLACES).flatMap(([place, put]) =>
  Object.entries(SPELLINGS).map(([spelling, spell]) => [`${place}, ${spelling}`, (block) => spell(put(block))]),
);

export const inFile = PLACES["at the top level"];
