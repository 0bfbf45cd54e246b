import assert from "node:assert/strict";
import { fixAll } from "../../server/src/rules/fix-all";
import { assertFix, assertReports, faultsOf, fixed, fixesOf, optionsOf } from "../support/rules";
import { call, choices, code, field, gather, options, query } from "./samples";

const FIVE = ["A", "B", "C", "D", "E"];
const strings = (labels) => labels.map((label) => `"${label}"`);
const GO_ON = 'Ask the next question only if the user picks "More…".';
const MORE = "  - label: More…\n    description: Show the other options";
const bare = (text) => text.replace("Ask first.\n\n", "");

describe("option-count", () => {
  it("marks the key of too many or too few", () => {
    for (const list of [options(...FIVE), options("A")])
      assertReports("option-count", query({ list }).replace("options", "«options»"));
    assertReports("option-count", query({ list: options("A", "B", "C", "D") }));
  });

  it('removes "Other" where it is the one too many', () => {
    const text = query({ list: options("A", "B", "C", "D", "Other") });
    const [{ message }] = assertReports("option-count", text.replace("options", "«options»"));
    assert.match(message, /Remove "Other"/);
    assertFix("option-count", text, query({ list: options("A", "B", "C", "D") }));
    assert.match(fixesOf("option-count", query({ list: options(...FIVE, "Other") }))[0].title, /^Split/);
  });

  it("gives a lone option a second, written as the first is", () => {
    const added = "\n  - label: Second option\n    description: What this option means";
    assertFix("option-count", query({ list: options("A") }), query({ list: options("A") + added }));
    assertFix(
      "option-count",
      call(choices('"A"')),
      call(`${choices('"A"')}, { label: "Second option", description: "What this option means" }`),
    );
    const list = 'Use AskUserQuestion:\n- question: "Which store?"\n- options:\n  1. "Redis"\n';
    assertFix("option-count", list, `${list}  2. "Second option"\n`);
  });

  it("does not split options that the prose calls by their numbers", () => {
    assert.deepEqual(fixesOf("option-count", `${query({ list: options(...FIVE) })}\nFor option 5, stop.\n`), []);
  });

  it("holds a block to 4 for any target, and a call to its own tool", () => {
    assert.deepEqual(faultsOf(query({ list: options(...FIVE) }), { targets: ["cursor"] }), ["option-count"]);
    assertReports("option-count", code(`ask_user({ question: "Which?", choices: [${strings(FIVE)}] })`));
  });

  it("chains a choice, and the default still reaches its option", () => {
    const second = query({ head: "question: Which store? (2 of 2)", list: options("D", "E"), last: "default: 2" });
    const first = query({ list: `${options("A", "B", "C")}\n${MORE}`, last: "default: 4" });
    assertFix(
      "option-count",
      query({ list: options(...FIVE), last: "default: 5" }),
      `${first}\n${GO_ON}\n\n${bare(second)}`,
    );
  });

  it("parts a multi-choice into siblings", () => {
    const part = (number, labels, last) =>
      query({ type: "multi-choice", head: `question: Which store?${number}`, list: options(...labels), last });
    assertFix(
      "option-count",
      part("", FIVE, "default: [2, 5]"),
      `${part(" (1 of 2)", "ABC", "default: [2]")}\n${bare(part(" (2 of 2)", "DE", "default: [2]"))}`,
    );
  });

  it("repeats a suppression, and adds no default where a person must decide", () => {
    const comment = "<!-- skill-questions-disable-next missing-default -->\n";
    const after = fixed("option-count", query({ list: options(...FIVE), last: "" }).replace("<!--", `${comment}<!--`));
    assert.deepEqual(faultsOf(after), []);
    assert.doesNotMatch(after, /default:/);
  });

  it("makes up no default for the rest of a chain", () => {
    assert.doesNotMatch(fixed("option-count", query({ list: options(...FIVE), last: "" })), /default:/);
  });

  it("follows a default that is written as a label", () => {
    const after = fixed("option-count", query({ list: options(...FIVE), last: "default: E" }));
    assert.deepEqual(after.match(/default: .*/g), ["default: 4", "default: 2"]);
  });

  it("gives a long question its number inside its own text", () => {
    const after = fixed("option-count", query({ head: "question: |\n  Two lines.\n  Which?", list: options(...FIVE) }));
    assert.match(after, /question: \|\n {2}Two lines\.\n {2}Which\? \(2 of 2\)\n/);
  });

  it("does not part an alias from its anchor", () => {
    const list = FIVE.map(
      (label, index) => `  - label: ${label}\n    description: ${index === 0 ? "&same Use it" : "*same"}`,
    ).join("\n");
    assert.deepEqual(fixesOf("option-count", query({ list })), []);
  });

  it("chains a call in its own style", () => {
    const more = '{ label: "More…", description: "Show the other options" }';
    const second = call(choices('"D"', '"E"'), 'question: "Which store? (2 of 2)", header: "Store"');
    assertFix(
      "option-count",
      call(choices(...strings(FIVE))),
      `${call(`${choices(...strings([..."ABC"]))}, ${more}`)}\n${GO_ON}\n\n${bare(second)}`,
    );
  });

  it("tells siblings apart when their text is a template or is computed", () => {
    const split = (text) =>
      fixed("option-count", call(choices(...strings(FIVE)), `question: ${text}, header: "Store", multiSelect: true`));
    assert.match(split("`Which ${kind}?`"), /`Which \$\{kind\}\? \(1 of 2\)`.*`Which \$\{kind\}\? \(2 of 2\)`/s);
    assert.match(split("asked"), /asked \+ " \(1 of 2\)".*asked \+ " \(2 of 2\)"/s);
  });

  it("chains a widget's item under a new key", () => {
    const item = (key, text, labels) =>
      `  { key: "${key}", question: "${text}", type: "single_select", options: [${strings(labels).join(", ")}] }`;
    assertFix(
      "option-count",
      code(`QUESTIONS = [\n${item("Store", "Which?", FIVE)}\n]`),
      code(
        `QUESTIONS = [\n${item("Store", "Which?", [..."ABC", "More…"])},\n${item("Store_2", "Which? (2 of 2)", [..."DE"])}\n]`,
      ) + '\nAsk "Store_2" only if the user picks "More…" for "Store".\n',
    );
  });

  it("chains a keyed list", () => {
    const list = (text, rows) =>
      `- header: "Store"\n- question: "${text}"\n- options:\n${rows.map((row) => `  - ${row}\n`).join("")}`;
    const rows = FIVE.map((label) => `"${label}" — use it`);
    assertFix(
      "option-count",
      `Use AskUserQuestion:\n${list("Which?", rows)}`,
      `Use AskUserQuestion:\n${list("Which?", [...rows.slice(0, 3), '"More…" — Show the other options'])}\n${GO_ON}\n\n${list("Which? (2 of 2)", rows.slice(3))}`,
    );
  });
});

describe("duplicate-label", () => {
  it("marks each repeat", () => assertReports("duplicate-label", query({ list: options("A", "B", "«A»", "«'A'»") })));

  it("is a warning where no target rejects it", () => {
    const [{ severity }] = assertReports("duplicate-label", query({ list: options("A", "«A»") }), {
      targets: ["cursor"],
    });
    assert.equal(severity, "warning");
  });

  it("takes a placeholder for a sketch in a call, and for a label in a block", () => {
    assertReports("duplicate-label", call(choices('"[Name]"', '"[Name]"')));
    assertReports("duplicate-label", query({ list: options('"[Name]"', '«"[Name]"»') }));
  });
});

describe("duplicate-question", () => {
  it("marks the repeat in a gather", () =>
    assertReports("duplicate-question", gather({ fields: `${field("a", "Which?")}\n${field("b", "«Which?»")}` })));

  it("lets two blocks ask the same", () => assertReports("duplicate-question", query() + query()));
});

describe("other-option", () => {
  for (const label of ["Other", "other…", "Other (please specify)", "Something else", "Other — describe it"]) {
    it(`marks ${label}`, () => assertReports("other-option", query({ list: options("A", "B", `«${label}»`) })));
  }

  it("leaves real options alone", () =>
    assertReports(
      "other-option",
      query({ list: options("Other tools", "Others", "Another", "Other (uses the HTTP API)") }),
    ));

  it("removes it, and the default follows", () => {
    assertFix(
      "other-option",
      query({ list: options("A", "Other", "B"), last: "default: 3" }),
      query({ list: options("A", "B"), last: "default: 2" }),
    );
    assertFix("other-option", call(choices('"A"', '"B"', '"Other"')), call(choices('"A"', '"B"')));
  });

  it("never leaves one option", () =>
    assert.deepEqual(fixesOf("other-option", query({ list: options("A", "Other") })), []));
});

describe("reserved-label", () => {
  const text = (label) => query({ list: options("A", label) });

  it("drops the brackets", () => {
    assertReports("reserved-label", text("«'[No preference]'»"));
    assertFix("reserved-label", text("'[No preference]'"), text("'No preference'"));
    assertFix("reserved-label", call(choices('"A"', '"[No preference]"')), call(choices('"A"', '"No preference"')));
  });

  it("applies only with Claude Code", () =>
    assertReports("reserved-label", text("'[No preference]'"), { targets: ["gemini-cli"] }));
});

describe("line-break", () => {
  const described = (text) => query({ list: `  - label: A\n    description: ${text}\n${options("B")}` });

  for (const header of [">", "|", "|-", ">+", "|2"]) {
    it(`turns ${header} into a folded text, in fix-all too`, () => {
      const text = (mark) => described(`${mark} # why\n      One\n      two`);
      assertReports("line-break", text(`«${header}»`));
      assert.equal(fixAll(text(header), optionsOf()), text(header === "|2" ? ">2-" : ">-"));
    });
  }

  it("joins paragraphs only when asked", () => {
    const text = described("| # why\n      One\n\n      two");
    assert.equal(fixAll(text, optionsOf()), text);
    assertFix("line-break", text, described("One two  # why"));
  });

  it("joins an escaped break, in a block and in a call", () => {
    assertReports("line-break", described('"One«\\n»two"'));
    assertFix("line-break", described('"One\\ntwo"'), described('"One two"'));
    assertFix("line-break", call(choices("'A\\nB'", '"C"')), call(choices("'A B'", '"C"')));
  });

  it("takes a wrapped text, and a question of several lines", () => {
    assertReports("line-break", described(">-\n      One\n      two"));
    assertReports("line-break", query({ head: "question: |\n  One\n  two?" }));
  });
});

describe("the length of a text", () => {
  const headed = (header) => query({ head: `header: ${header}\nquestion: Why?` });

  it("is advised past 12 characters of header, and enforced past 48 columns", () => {
    assertReports("header-length", headed("x".repeat(12)));
    assertReports("header-length", headed(`«${"x".repeat(13)}»`));
    assertReports("text-length", headed("数".repeat(24)));
    assertReports("text-length", headed(`«${"数".repeat(25)}»`));
    assertReports("header-length", headed("数".repeat(25)));
  });

  it("goes by the targets", () => {
    assertReports("header-length", headed("x".repeat(16)), { targets: ["gemini-cli"] });
    assertReports("text-length", headed("x".repeat(49)), { targets: ["gemini-cli"] });
  });

  it("is enforced past 2,000 characters", () => {
    assertReports("text-length", query({ head: `question: ${"x".repeat(2000)}` }));
    assertReports("text-length", query({ head: `question: «${"x".repeat(2001)}»` }));
    assertReports("text-length", gather({ last: `fallback: «${"x".repeat(2001)}»` }));
  });

  it("is noted where Codex would drop an option", () => {
    const text = (length, marks = ["", ""]) =>
      query({ list: `${options("A")}\n  - label: B\n    description: ${marks.join("é".repeat(length))}` });
    assertReports("dropped-option", text(253));
    assert.equal(assertReports("dropped-option", text(254, ["«", "»"]))[0].severity, "info");
  });
});
