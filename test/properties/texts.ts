// Generators of texts that are close to what authors write, since random characters never reach the readers.
import fc from "fast-check";
import { stringify } from "yaml";
import { RULES } from "../../server/src/rules";
import { GATHER, PLACES, QUERY, SPELLINGS } from "../read/samples";

const YAML_PIECES = [
  ...`: - # " ' [ ] { } , | > & * ! ? % @ \` \\ “ ” é 🙂 数 a 1 \\n \\" '' |- >- >+ |2 &a *a !!str --- ...`.split(" "),
  ...[" ", "  ", "\t", "\u00a0", "\n", "\n\n", "\n  ", "\n    ", "\n      ", ": ", "- ", " #", " # ", ", ", "\n  - "],
  ...["type: ", "question: ", "options:", "label: ", "description: ", "default: ", "fields:", "name: ", "example: "],
];

export const PIECES = [
  ...YAML_PIECES,
  ...[
    "<!--",
    "-->",
    "<!-- query\n",
    "<!-- gather\n",
    "\n-->\n",
    "\r",
    "\r\n",
    "\uFEFF",
    "\u200b",
    "\0",
    "\ud83d",
    "\u2028",
  ],
  ...[
    "```",
    "\n```\n",
    "~~~",
    "> ",
    "\n> ",
    "1. ",
    "\n# ",
    "\n---\n",
    "<step>\n",
    "**",
    "$5",
    "!`ls`",
    "__proto__",
    "constructor",
  ],
  ...["AskUserQuestion", "ask_user(", "request_user_input(", "QUESTIONS = [", "(", ")", "=", "//", "/*", '"""', "${"],
  ...["\nA) ", "\nB) ", "\nOptions:\n", "header: ", "multiSelect: true", "(Recommended)", "Other"],
  "<!-- skill-questions-disable-next -->\n",
];

const OPTIONS = '[{ label: "Tea", description: "Hot" }, { label: "Juice", description: "Cold" }]';
const FIVE = ["Tea", "Juice", "Milk", "Soda", "Water"];

const FORMS = [
  `\`\`\`js\nAskUserQuestion({\n  questions: [{\n    header: "Drink",\n    question: "Which drink?",\n    multiSelect: false,\n    options: ${OPTIONS},\n  }],\n})\n\`\`\``,
  `ask_user(\n  question="""Which drink?""",\n  choices=${JSON.stringify(FIVE)},\n  allow_freeform=True,\n)`,
  `Call request_user_input with:\n\n\`\`\`json\n${JSON.stringify({ questions: [{ id: "drink", header: "Drink", question: "Which?", options: FIVE.map((label) => ({ label, description: "Good" })) }] }, null, 2)}\n\`\`\``,
  `QUESTIONS = [\n  { key: "drink", question: "Which drink?", type: "single_select", options: ["Tea", "Juice"] },\n  { "key": "size", "question": "Which size?", "type": "single_select", "options": ${JSON.stringify(FIVE)} },\n]`,
  `Use AskUserQuestion:\n- **header**: "Drink"\n- **question**: "Which drink?"\n- **options**:\n${FIVE.map((label) => `  - "${label}" — Good`).join("\n")}`,
  `## Order\n\nUse AskUserQuestion. Which drink?\n\n${FIVE.map((label, index) => `${"ABCDE"[index]}) ${label}`).join("\n")}`,
];

/** Insertions, deletions and changes to whole lines, as a function of the text. */
function slipsOf(pieces) {
  const slip = fc
    .tuple(fc.nat(99_999), fc.nat(9), fc.constantFrom(...pieces), fc.integer({ min: 1, max: 12 }))
    .map(([place, kind, piece, size]) => (text) => {
      const spread = Math.imul(place, 0x9e3779b1) >>> 8;
      const lines = text.split("\n");
      const line = spread % lines.length;
      const at = spread % (text.length + 1);
      const withLine = (...added) => lines.toSpliced(line, 1, ...added).join("\n");
      if (kind < 3) return text.slice(0, at) + piece + text.slice(at);
      if (kind === 3) return text.slice(0, at) + text.slice(at + size);
      if (kind === 4) return withLine(lines[line] + piece);
      if (kind === 5) return withLine(lines[line].replace(/: |$/, (colon) => colon + piece));
      if (kind === 6) return withLine(piece + lines[line]);
      if (kind === 7) return withLine(" ".repeat(size % 7) + lines[line].trimStart());
      return kind === 8 ? withLine() : withLine(lines[line], lines[(line + size - 1) % lines.length]);
    });
  return slip;
}

export const slip = slipsOf(PIECES);

const spoilt = (texts, slips, most) =>
  fc
    .tuple(texts, fc.array(slips, { maxLength: most }))
    .map(([text, all]) => all.reduce((so, apply) => apply(so), text));

const words = fc
  .array(fc.constantFrom("Tea", "or juice", "a longer run of words", " ", ...YAML_PIECES), {
    minLength: 1,
    maxLength: 6,
  })
  .map((pieces) => `${pieces.join("")}`)
  .filter((text) => text.trim() !== "" && !text.includes("-->"));

const items = (fields) => fc.array(fc.record(fields), { minLength: 2, maxLength: 3 });

const style = fc.record({
  indent: fc.constantFrom(2, 3, 4),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 24, 80),
  minContentWidth: fc.constant(5),
  doubleQuotedMinMultiLineLength: fc.constantFrom(4, 40),
  collectionStyle: fc.constantFrom("block", "block", "block", "flow"),
  defaultKeyType: fc.constantFrom("PLAIN", "PLAIN", "QUOTE_DOUBLE"),
  defaultStringType: fc.constantFrom("PLAIN", "PLAIN", "QUOTE_DOUBLE", "QUOTE_SINGLE", "BLOCK_FOLDED", "BLOCK_LITERAL"),
});

const fields = fc.oneof(
  fc.tuple(
    fc.constant("query"),
    fc.record({
      type: fc.constant("choice"),
      question: words,
      options: items({ label: words, description: words }),
      default: fc.constant(1),
    }),
  ),
  fc.tuple(
    fc.constant("gather"),
    fc.record({ prompt: words, fields: items({ name: words, question: words, example: words }), fallback: words }),
  ),
);

/** [marker, body], with the body written by the `yaml` package in any of its styles. */
export const validBody = fc
  .tuple(fields, style)
  .map(([[marker, value], options]) => [marker, stringify(value, options).slice(0, -1)]);

const bodyOf = (block) => block.split("\n").slice(1, -1).join("\n");

/** [marker, body], after a few slips. */
export const slippedBody = fc
  .oneof(fc.constantFrom(["query", bodyOf(QUERY)], ["gather", bodyOf(GATHER)]), validBody)
  .chain(([marker, body]) => fc.tuple(fc.constant(marker), spoilt(fc.constant(body), slipsOf(YAML_PIECES), 3)));

const question = fc.oneof(
  fc.constantFrom(QUERY, GATHER),
  fc.constantFrom(...FORMS),
  fc.constantFrom(...RULES.map(({ example }) => example.text).filter((text) => text.length < 1000)),
  validBody.map(([marker, body]) => `<!-- ${marker}\n${body}\n-->`),
);

const placed = fc
  .tuple(spoilt(question, slip, 3), fc.constantFrom(...Object.values(PLACES)))
  .map(([text, put]) => put(text));

/** A file with questions of any form, in any place and spelling, with slips inside them and around them. */
export const file = fc
  .tuple(
    spoilt(
      fc.array(placed, { minLength: 1, maxLength: 3 }).map((parts) => parts.join("\n")),
      slip,
      3,
    ),
    fc.constantFrom(...Object.values(SPELLINGS)),
  )
  .map(([text, spell]) => spell(text));

/** Pieces in any order. */
export const noise = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" })
  .map((pieces) => pieces.join(""));
