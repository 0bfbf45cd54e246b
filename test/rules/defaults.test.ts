import assert from "node:assert/strict";
import { fixAll } from "../../server/src/rules/fix-all";
import { assertFix, assertReports, faultsOf, fixesOf, optionsOf } from "../support/rules";
import { block, gather, options, query } from "./samples";

const choice = (value, list?) => query({ last: `default: ${value}`, list });
const multi = (value) =>
  query({ type: "multi-choice", list: options("Lint", "Test", "Build"), last: `default: ${value}` });

describe("invalid-default", () => {
  it("takes an option's number, quoted or not, and on a multi-choice a list", () => {
    for (const text of [
      choice("2"),
      choice('"2"'),
      multi("3"),
      multi("[]"),
      multi("[1, 3]"),
      multi("\n  - 1\n  - 2"),
    ]) {
      assert.deepEqual(faultsOf(text), [], text);
    }
  });

  const meant = {
    "0": 1,
    "3": 2,
    "-1": 1,
    "1.5": 1,
    SQLite: 2,
    sqlite: 2,
    '"SQLite"': 2,
    SQLit: 2,
    second: 2,
    B: 2,
    "option 2": 2,
    "[2]": 2,
    "[SQLite]": 2,
    true: 1,
    null: 1,
  };
  for (const [value, number] of Object.entries(meant)) {
    it(`changes ${value} to ${number}`, () => {
      assertReports("invalid-default", choice(`«${value}»`));
      assert.deepEqual(faultsOf(choice(value)), ["invalid-default"]);
      assertFix("invalid-default", choice(`${value} # why`), choice(`${number} # why`));
    });
  }

  const several = {
    "1, 3": "[1, 3]",
    "Lint and Build": "[1, 3]",
    all: "[1, 2, 3]",
    none: "[]",
    "[0, 2]": "[1, 3]",
    "[1, Build]": "[1, 3]",
    "[1, 9]": "[1]",
    "[9, 3]": "[3]",
  };
  for (const [value, list] of Object.entries(several)) {
    it(`changes a multi-choice's ${value} to ${list}`, () => assertFix("invalid-default", multi(value), multi(list)));
  }

  it("marks the one wrong item of a list", () => assertReports("invalid-default", multi("[1, «4»]")));

  it("fills an empty default, and keeps its comment", () => {
    assertReports("invalid-default", query({ last: "«default»:" }));
    assertFix("invalid-default", query({ last: "default:" }), choice("1"));
    assertFix("invalid-default", query({ last: "default: # later" }), choice("1 # later"));
  });

  it("says in its title that a list on a choice loses a number, or changes the type", () => {
    assert.match(fixesOf("invalid-default", choice("[2, 1]"))[0].title, /^Keep only 2/);
    assertFix("invalid-default", choice("[2, 1]"), query({ type: "multi-choice", last: "default: [2, 1]" }), {
      title: /multi/,
    });
  });

  it("keeps the comments of a dashed list that becomes a number", () => {
    assertFix("invalid-default", query({ last: "default: # safest\n  - 2 # for now" }), choice("2 # safest # for now"));
    assertFix("invalid-default", query({ last: "default:\n  - 2" }), choice("2"));
  });

  it("is left to fix-all only for a label that names one option", () => {
    const fixAllOf = (text) => fixAll(text, optionsOf());
    assert.equal(fixAllOf(choice("sqlite")), choice("2"));
    assert.equal(fixAllOf(multi("[Lint, Build]")), multi("[1, 3]"));
    for (const text of [choice("0"), choice("SQLit"), choice("redis", options("Redis", "REDIS"))])
      assert.equal(fixAllOf(text), text);
  });

  it("leaves a number to the author, even when it is also a label", () => {
    const text = choice("3", options("3", "5"));
    assert.equal(fixAll(text, optionsOf()), text);
    assertFix("invalid-default", text, choice("1", options("3", "5")));
  });
});

describe("missing-default", () => {
  it("marks the marker, and adds a default or a fallback", () => {
    assertReports("missing-default", query({ last: "" }).replace("query", "«query»"));
    assertFix("missing-default", query({ last: "" }), query());
    assertFix(
      "missing-default",
      gather({ last: "" }),
      gather({ last: "fallback: Infer the values from the project and say what was assumed." }),
    );
  });

  it("prefers the recommended option", () => {
    const list = options("Redis", "SQLite (Recommended)");
    assertFix("missing-default", query({ list, last: "" }), choice("2", list));
  });

  it("offers a multi-choice an empty list", () => {
    const text = (last) => query({ type: "multi-choice", last });
    assertFix("missing-default", text(""), text("default: [1]"));
    assertFix("missing-default", text(""), text("default: []"), { title: /nothing/ });
  });

  it("stays inside a quote, before a closer on the last line, and after a long text", () => {
    const quoted = (text) => text.trimEnd().replace(/^/gm, "> ");
    assertFix("missing-default", quoted(query({ last: "" })), quoted(query()));
    assertFix("missing-default", query({ last: "" }).replace("\n-->", " -->"), query().replace("\n-->", " -->"));
    const list = `${options("Redis")}\n  - label: SQLite\n    description: >-\n      One\n      file`;
    assertFix("missing-default", query({ list, last: "" }), query({ list }));
  });

  it("waits until there is something to pick", () =>
    assertReports("missing-default", block("query", "type: choice\nquestion: Why?")));
});

describe("default-not-first", () => {
  it("moves the option up, or marks it", () => {
    assertReports("default-not-first", choice("«2»"));
    assertFix("default-not-first", choice("2"), choice("1", options("SQLite", "Redis")));
    assertFix(
      "default-not-first",
      choice("2", options("Redis", "'SQLite'")),
      choice("2", options("Redis", "'SQLite (Recommended)'")),
      { title: /^Mark/ },
    );
  });

  it("is silent for a marked option, a multi-choice, the row that leads on, and Copilot alone", () => {
    assertReports("default-not-first", choice("2", options("Redis", "SQLite (recommended)")));
    assertReports("default-not-first", multi("[2]"));
    assertReports("default-not-first", choice("2", options("Redis", "More…")));
    assertReports("default-not-first", choice("2"), { targets: ["copilot-cli"] });
  });
});
