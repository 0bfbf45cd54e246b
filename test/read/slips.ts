// Varied good blocks, each line of them spoilt in each way that a hand slips, and how well a checker then does.
import fc from "fast-check";
import { applyEdits } from "../../server/src/questions/span";
import { isWellFormed, libraryValue } from "../properties/library";
import { PLACES, SPELLINGS } from "./samples";

const TEXTS = [
  ...["Canary", "In place", "SQLite", "eu-west-1", "1.10", "No", "Which one is best?", "Keep the old files."],
  ...["It's slower, but safe", "用哪个？", "C# tools", "http://a.example:80/b", "default settings", "name of the app"],
  ...["Pick one: fast or safe", "Close #12", 'The "big" one', "*All* of them", "[beta] Edge", "type: none"],
];

const STYLES = {
  plain: (text) => (/: | #|^[*[]/.test(text) ? JSON.stringify(text) : text),
  double: (text) => JSON.stringify(text),
  single: (text) => `'${text.replaceAll("'", "''")}'`,
};

const block = fc
  .record({
    form: fc.constantFrom("query", "gather"),
    texts: fc.shuffledSubarray(TEXTS, { minLength: 14 }),
    style: fc.constantFrom(...Object.values(STYLES)),
    indent: fc.constantFrom("  ", "  ", "", "    "),
    count: fc.integer({ min: 2, max: 4 }),
    extra: fc.subarray(["header", "multi", "dashes", "comment", "blank", "folded", "wrapped", "reordered", "optional"]),
  })
  .map(({ form, texts, style, indent, count, extra }) => {
    const has = (name) => extra.includes(name);
    let used = 0;
    const text = (key) => `${key}: ${style(texts[used++])}`;
    const long = (key) => {
      if (has("folded")) return [`${key}: >-`, "  Say which of these", "  you would like."];
      return has("wrapped") ? [`${key}: Say which of these`, "  you would like."] : [text(key)];
    };
    const item = (index) =>
      form === "query"
        ? [text("label"), text("description")]
        : [`name: value_${index}`, text("question"), text("example"), ...(has("optional") ? ["required: false"] : [])];
    const items = Array.from({ length: count }, (_, index) =>
      item(index).map((line, at) => `${indent}${at === 0 ? "- " : "  "}${line}`),
    );
    const list = [form === "query" ? "options:" : "fields:", ...items.flat()];
    const several = has("dashes") ? ["default:", `${indent}- 1`, `${indent}- 2`] : ["default: [1, 2]"];
    const first =
      form === "query"
        ? [
            `type: ${has("multi") ? "multi-" : ""}choice`,
            ...(has("header") ? ["header: Size"] : []),
            ...long("question"),
          ]
        : long("prompt");
    const last = form === "gather" ? [text("fallback")] : has("multi") ? several : ["default: 1"];
    const between = [...(has("blank") ? [""] : []), ...(has("comment") ? ["# The usual ones"] : [])];
    return { form, lines: [...first, ...between, ...(has("reordered") ? [...last, ...list] : [...list, ...last])] };
  });

/** Each is [from, to], for one line. */
const SLIPS = {
  indent: [
    [/^/, " "],
    [/^/, "  "],
    [/^/, "    "],
    [/^ /, ""],
    [/^ {2}/, ""],
    [/^ {3,}/, ""],
  ],
  tab: [
    [/^ */, "\t"],
    [/^ {2}/, "\t"],
    [/^ {4}/, "\t\t"],
    [/^( *-) /, "$1\t"],
  ],
  dash: [
    [/^( *)- /, "$1  "],
    [/^( *)- /, "$1"],
    [/^( *)- /, "$1* "],
    [/^( *)- /, "$1– "],
    [/^( *) {2}(?=\w+:)/, "$1- "],
    [/^(?=\w+:)/, "- "],
  ],
  colon: [
    [/^([ -]*\w+):/, "$1"],
    [/^([ -]*\w+):/, "$1;"],
    [/^([ -]*\w+):/, "$1 ="],
    [/^([ -]*\w+):/, "$1："],
    [/^([ -]*\w+):/, "$1::"],
  ],
  space: [
    [/^([ -]*\w+:) /, "$1"],
    [/^( *-) /, "$1"],
    [/^([ -]*\w+:) /, "$1\u00a0"],
    [/^( *) /, "$1\u00a0"],
    [/^( *-) /, "$1  "],
  ],
  quotes: [
    [/(: (["']).*)\2$/, "$1"],
    [/: (["'])(.*)\1$/, ": $2$1"],
    [/: (["'])(.*)\1$/, ": $2"],
    [/(: ".*)"$/, "$1'"],
    [/(: ".*)"$/, "$1”"],
    [/''/, "'"],
    [/\\"/g, '"'],
  ],
};

/** Every slip in `count` blocks. What still is a well-formed block to `yaml` is no slip that anyone could notice. */
export function* slipsIn(count, seed) {
  const place = fc.constantFrom(...Object.values(PLACES));
  const spelling = fc.constantFrom(SPELLINGS.LF, SPELLINGS.CRLF);
  for (const [{ form, lines }, put, spell] of fc.sample(fc.tuple(block, place, spelling), {
    numRuns: count,
    seed,
    unbiased: true,
  })) {
    const file = (body) => spell(put(`<!-- ${form}\n${body.join("\n")}\n-->`));
    const good = file(lines);
    const opener = good.slice(0, good.indexOf("<!--")).split("\n").length;
    for (const [index, line] of lines.entries()) {
      for (const [kind, ways] of Object.entries(SLIPS)) {
        for (const spoilt of new Set(ways.map(([from, to]) => line.replace(from, to)))) {
          const body = lines.map((each, at) => (at === index ? spoilt : each));
          const { value } = libraryValue(body.join("\n"));
          if (/^(?:#|$)/.test(line) || (value && isWellFormed(value, form))) continue;
          yield { kind, good, text: file(body), line: opener + index, spoilt };
        }
      }
    }
  }
}

/** `read` gives a text's `meaning`, its `lines`, and its errors and warnings as `faults`. */
export function judge({ good, text, line }, read) {
  const { faults, lines } = read(text);
  const [first] = faults;
  const [fix] = first?.fixes?.() ?? [];
  const mended = fix && read(applyEdits(text, fix.edits));
  const isRestored = mended?.faults.length === 0 && mended.meaning === read(good).meaning;
  return {
    named: faults.length > 0 && faults.every(({ message }) => !/cannot read|is no field/.test(message)),
    alone: faults.length === 1 && lines.lineAt(first.span.start) === line,
    restored: isRestored,
    harmed: Boolean(fix?.safe) && !isRestored,
  };
}
