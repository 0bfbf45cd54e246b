import type { Cause, Fault } from "../../questions/block-faults";
import type { QuestionDocument } from "../../questions/written";
import { queryExample } from "../examples";
import type { Fix } from "../rule";
import { quote } from "../wording";
import { type Describe, faultRule, spaceName } from "./faults";

const INVALID = "so the block is not valid YAML";
const ENQUOTE = "Put the text in quotes";

/** Each cause's message, from the fault's detail, and the title of its repair. */
const SLIPS: Partial<Record<Cause, readonly [message: (detail: string) => string, title?: string]>> = {
  tab: [() => `YAML allows no tab as indent, ${INVALID}. Indent with spaces.`, "Indent with spaces"],
  "odd-space": [
    (space) => `This is ${spaceName(space)}, which YAML takes for text, so it misreads the line. Use plain spaces.`,
    "Use plain spaces",
  ],
  indent: [
    (word) => `${quote(word)} is out of line with its neighbours, so YAML rejects or misreads it. Re-indent it.`,
    "Re-indent the block",
  ],
  misplaced: [
    (word) => `At this indent, YAML puts ${quote(word)} in a place that has no such field. Re-indent it.`,
    "Re-indent the line",
  ],
  "no-dash": [() => `This starts an item but has no "- ", ${INVALID}. Add the dash.`, "Add the dash"],
  "merged-items": [
    () => `This starts an item but has no "- ", so YAML merges it with the lines around it. Add the dash.`,
    "Add the dash",
  ],
  "extra-dash": [
    (word) =>
      `${quote(word)} starts a new item, and parts this field from those that it belongs with. Remove the dash.`,
    "Remove the dash",
  ],
  "no-key": [(name) => `"${name}:" is missing before this, ${INVALID}. Add it.`, "Add the missing key"],
  wrapper: [
    (key) => `YAML puts the fields below inside ${quote(key)}, but they belong to the block itself. Remove it.`,
    "Remove this line",
  ],
  bullet: [() => `A YAML item starts with a dash and a space, so this is not one. Write "- ".`, 'Change to "- "'],
  "no-space": [
    (name) => `Without a space after "${name}:", YAML sees no field here. Add one.`,
    "Add a space after the colon",
  ],
  "no-colon": [(name) => `Without ": " after "${name}", YAML sees no field here. Write "${name}: ".`, 'Write ": "'],
  "stray-line": [
    (line) => `${quote(line)} is no field, ${INVALID}. Write it as "name: value", or start a comment with "#".`,
    "Turn it into a comment",
  ],
  "unindented-text": [
    () => `This goes on from the text above but is out of line with it, ${INVALID}. Indent it further than its key.`,
    "Indent it as part of the text above",
  ],
  "joined-fields": [
    (name) => `${quote(name)} shares a line with another field, ${INVALID}. Give it a line of its own.`,
    "Move it to a new line",
  ],
  fence: [() => `A block's fields take no code fence around them, ${INVALID}. Remove it.`, "Remove the fence"],
  conflict: [
    () => "This is an unresolved merge conflict, so the agent sees both versions. Keep one, and remove the marks.",
  ],
  unreadable: [
    () =>
      "YAML cannot read this line here, so part of the block is not checked. Check the indent, quotes, commas and brackets.",
  ],
  comma: [() => `Indented fields take no comma between them, ${INVALID}. Remove it.`, "Remove the comma"],
  colon: [() => `This colon starts a field inside the text, ${INVALID}. ${ENQUOTE}.`, ENQUOTE],
  "inner-key": [
    (word) => `YAML takes ${quote(word)} for a key, so this is not a text. If it is one, put it in quotes.`,
    ENQUOTE,
  ],
  "leading-mark": [
    (mark) => `YAML does not take a value that starts with "${mark}" for text. Put it in quotes.`,
    ENQUOTE,
  ],
  "curly-quote": [
    () => "YAML takes curly quotes for text, so they stay in the value and protect nothing. Use straight quotes.",
    "Use straight quotes",
  ],
  "inner-quote": [() => `This quote ends the text early, ${INVALID}. Use the other kind of quotes around it.`, ENQUOTE],
  "after-quote": [() => `Text goes on after its closing quote, ${INVALID}. Put all of it in quotes.`, ENQUOTE],
  escape: [
    (escape) => `In double quotes "${escape}" is an escape, ${INVALID}. Use single quotes, or double the backslash.`,
    "Keep the backslashes as typed",
  ],
  "open-quote": [
    (last) =>
      last
        ? `This quote is not closed by ${last}, so the text runs on into the next lines. End it with the quote that starts it.`
        : "This quote is never closed, so the text runs on into the next lines. Close it.",
    "Close the quote",
  ],
  "unopened-quote": [() => `This quote is never opened, ${INVALID}. Start the text with one too.`, "Open the quote"],
  brackets: [(closer) => `This bracket is never closed, ${INVALID}. Add "${closer}".`, "Close the bracket"],
};

/** `when: hosting: Container` is likelier a test than a sentence, and quotes would make it one for good. */
function testOnOneLine({ lines }: QuestionDocument, { cause, span }: Fault): Fix | undefined {
  if (cause !== "colon") return undefined;
  const line = lines.lineAt(span.start);
  const [whole, lead = ""] = /^([ \t>-]*)when:[ \t]+(?=[^\s:]+:[ \t])/.exec(lines.content(line)) ?? [];
  if (!whole) return undefined;
  const start = lines.start(line);
  const text = `${lines.lineEndAt(start)}${lead.replaceAll("-", " ")}  `;
  const edit = { start: start + whole.trimEnd().length, end: start + whole.length, text };
  return { title: "Move the test to a line of its own", edits: [edit], changes: ["when"] };
}

const describe: Describe = (fault, { block }, document) => {
  const test = testOnOneLine(document, fault);
  // While it is not known where a block ends, or what some of its lines say, a repair could hand lines to the wrong key.
  const isWhole =
    (block.closed || !block.partial) &&
    !block.faults.slice(0, 20).some(({ cause }) => ["stray-line", "unreadable", "early-close"].includes(cause));
  const fixes = () =>
    [fault, ...(fault.rivals ?? [])].flatMap(({ cause, repair }, index): Fix[] => {
      const title = SLIPS[cause]?.[1];
      // The block is read as the first repair leaves it, so a rival reads otherwise.
      const changes = index > 0 ? (["questions"] as const) : [];
      return title && repair ? [{ title, edits: repair, changes, safe: isWhole && !fault.doubtful && !test }] : [];
    });
  if (test)
    return {
      message: `This test shares a line with "when:", ${INVALID}. Move it to the next line.`,
      fixes: () => [test, ...fixes()],
    };
  return { message: SLIPS[fault.cause]?.[0](fault.detail ?? "") ?? "", fixes };
};

export const yamlSyntax = faultRule(
  {
    name: "yaml-syntax",
    severity: "error",
    summary: "A block is not valid YAML, or YAML reads its lines in another way than they were meant.",
    explanation:
      "The agent then has to guess at the question. The message names the cause, such as `: ` in a text without " +
      "quotes, a tab or no-break space as indent, a leading `*`, `@`, `` ` ``, `[` or `{`, an open quote, or a " +
      "Windows path in double quotes. The rest of the block is checked as it was meant.",
    fix:
      "Quotes the text, re-indents the lines, adds a missing dash or key, or removes a `query:` or `gather:` around " +
      "the fields. Fix-all does so too, where YAML reads the result and no other repair fits as well.",
    hasSafeFix: true,
    example: { text: queryExample().replace("Which environment?", "Pick one: staging or production?") },
  },
  Object.fromEntries(Object.keys(SLIPS).map((cause) => [cause, describe])),
);
