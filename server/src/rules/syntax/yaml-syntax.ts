import { type Cause, INDENT_CAUSES } from "../../questions/block-faults";
import { queryExample } from "../examples";
import { quote } from "../wording";
import { type Describe, faultRule, repairOf } from "./faults";
import { quoteFix } from "./quoting";
import { spaceName } from "./space-name";

const INVALID = "so the block is not valid YAML";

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
      "the fields. Fix-all does so too, where there is only one way to read them.",
    hasSafeFix: true,
    example: { text: queryExample().replace("Which environment?", "Pick one: staging or production?") },
  },
  {
    tab: repaired(() => `YAML allows no tab as indent, ${INVALID}. Indent with spaces.`, "Indent with spaces"),
    "odd-space": repaired(
      (space) => `This is ${spaceName(space)}, which YAML takes for text, so it misreads the line. Use plain spaces.`,
      "Use plain spaces",
    ),
    indent: repaired(
      (word) => `${quote(word)} is out of line with its neighbours, so YAML rejects or misreads it. Re-indent it.`,
      "Re-indent the block",
    ),
    misplaced: repaired(
      (word) => `At this indent, YAML puts ${quote(word)} in a place that has no such field. Re-indent it.`,
      "Re-indent the line",
    ),
    "no-dash": repaired(() => `This starts an item but has no "- ", ${INVALID}. Add the dash.`, "Add the dash"),
    "merged-items": repaired(
      () => `This starts an item but has no "- ", so YAML merges it with the one above. Add the dash.`,
      "Add the dash",
    ),
    "extra-dash": repaired(
      (name) => `This dash parts ${quote(name)} from the item above, and leaves both incomplete. Remove it.`,
      "Remove the dash",
    ),
    "no-key": repaired((name) => `"${name}:" is missing before this, ${INVALID}. Add it.`, "Add the missing key"),
    wrapper: (fault, { form }) => {
      const key = quote(`${fault.detail ?? ""}:`);
      return {
        message: `YAML puts the fields below inside ${key}, but they belong to the block itself. Remove it.`,
        // Any other word may be the author's name for the question.
        fixes: repairOf(fault, `Remove ${key}`, fault.detail?.toLowerCase() === form),
      };
    },
    bullet: repaired(
      () => `A YAML item starts with a dash and a space, so this is not one. Write "- ".`,
      'Change to "- "',
    ),
    "no-space": repaired(
      (name) => `Without a space after "${name}:", YAML sees no field here. Add one.`,
      "Add a space after the colon",
    ),
    "no-colon": repaired(
      (name) => `Without ": " after "${name}", YAML sees no field here. Write "${name}: ".`,
      'Write ": "',
    ),
    "stray-line": repaired(
      (line) => `${quote(line)} is no field, ${INVALID}. Write it as "name: value", or start a comment with "#".`,
      "Turn it into a comment",
      false,
    ),
    "unindented-text": repaired(
      () => `A text that goes on from the line above must be indented further than its key, ${INVALID}. Indent it.`,
      "Indent it as part of the text above",
      false,
    ),
    "joined-fields": (fault, set, document) => ({
      message: `${quote(fault.detail ?? "")} shares a line with another field, ${INVALID}. Give it a line of its own.`,
      fixes: () => [
        { title: "Move it to a new line", edits: fault.repair ?? [], safe: !fault.scalar },
        ...quoteFix(fault, set, document, false),
      ],
    }),
    fence: repaired(
      () => `A block's fields take no code fence around them, ${INVALID}. Remove it.`,
      "Remove the fence",
    ),
    conflict: () => ({
      message: "This is an unresolved merge conflict, so the agent sees both versions. Keep one, and remove the marks.",
    }),
    comma: repaired(() => `Indented fields take no comma between them, ${INVALID}. Remove it.`, "Remove the comma"),
    colon: requoted(() => `This colon starts a field inside the text, ${INVALID}. Put the text in quotes.`),
    "inner-key": (fault, set, document) => ({
      message: `YAML takes ${quote(fault.detail ?? "")} for a key, so this is not a text. If it is one, put it in quotes.`,
      // A single word, such as `en-US` or `text`, may have been meant as a key.
      fixes: () => quoteFix(fault, set, document, /\s/.test(fault.detail ?? "")),
    }),
    "leading-mark": requoted(
      (mark) => `YAML does not take a value that starts with "${mark}" for text. Put it in quotes.`,
    ),
    "curly-quote": requoted(
      () => "YAML takes curly quotes for text, so they stay in the value and protect nothing. Use straight quotes.",
    ),
    "inner-quote": requoted(
      () => `This quote ends the text early, ${INVALID}. Use the other kind of quotes around it.`,
    ),
    "after-quote": requoted(() => `Text goes on after its closing quote, ${INVALID}. Put all of it in quotes.`, false),
    escape: requoted(
      (escape) => `In double quotes "${escape}" is an escape, ${INVALID}. Use single quotes, or double the backslash.`,
    ),
    "open-quote": (fault, set, document) => ({
      message: fault.detail
        ? `This quote is not closed by ${fault.detail}, so the text runs on into the next lines. End it with the quote that starts it.`
        : "This quote is never closed, so the text runs on into the next lines. Close it.",
      fixes:
        repairOf(fault, "Close the quote", fault.scalar?.text !== "") ?? (() => quoteFix(fault, set, document, true)),
    }),
    brackets: repaired(
      (closer) =>
        closer
          ? `This bracket is never closed, ${INVALID}. Add "${closer}".`
          : "YAML cannot read what is in these brackets. Check the commas and quotes here.",
      "Close the bracket",
      false,
    ),
  },
);

/** A fault that the reader's own repair mends. `message` is given the fault's detail. */
function repaired(message: (detail: string) => string, title: string, safe = true): Describe {
  return (fault, { block }) => {
    const waits = safe && (block?.faults ?? []).slice(0, 20).some(({ cause }) => waitsFor(fault.cause, cause));
    // Where a block is unclosed, its indents are what tells where it ends.
    const movesEnd = INDENT_CAUSES.includes(fault.cause) && !block?.closed;
    return { message: message(fault.detail ?? ""), fixes: repairOf(fault, title, safe && !waits && !movesEnd) };
  };
}

/**
 * Moving lines while a key or bracket is missing, or a line has no place, could hand them to the wrong key. Below an
 * early `-->`, it could put them outside the block.
 */
function waitsFor(cause: Cause, other: Cause): boolean {
  if (["stray-line", "inner-key", "early-close"].includes(other)) return INDENT_CAUSES.includes(cause);
  return cause !== "no-key" && (other === "no-key" || other === "brackets");
}

/** A fault that quotes around its value mend. */
function requoted(message: (detail: string) => string, safe = true): Describe {
  return (fault, set, document) => ({
    message: message(fault.detail ?? ""),
    fixes: () => quoteFix(fault, set, document, safe),
  });
}
