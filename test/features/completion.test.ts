import assert from "node:assert/strict";
import fc from "fast-check";
import { complete } from "../../server/src/features/completion";
import { readQuestions } from "../../server/src/read/read-questions";
import snippets from "../../syntaxes/snippets.json";
import { completed, filled } from "../support/guard";
import { withCursor } from "../support/marks";
import { faults, GATHER, OPTIONS, QUERY, under } from "./samples";

function itemsAt(marked, trigger?) {
  const { text, offset } = withCursor(marked);
  return complete(readQuestions(text), offset, trigger);
}

const labels = (marked, trigger?) => itemsAt(marked, trigger).map((item) => item.label);

function accepted(marked, label) {
  const item = itemsAt(marked).find((each) => each.label === label);
  assert.ok(item, `${label} is not among ${JSON.stringify(labels(marked))}`);
  return completed(withCursor(marked).text, item);
}

const query = (body) => `Ask.\n\n<!-- query\n${body}\n-->\n`;
const THIRD = '  - label: "Option 3"\n    description: "What it means"';
const HEAD = 'type: choice\nquestion: "Which store?"';

describe("completion of keys", () => {
  const ALL = ["type", "header", "question", "options", "default", "name", "when", "options-from", "must-answer"];

  it("offers every key in an empty block, closed or not", () => {
    assert.deepEqual(labels(query("‸")), ALL);
    assert.deepEqual(labels("<!-- query\n‸"), ALL);
    assert.deepEqual(labels("<!-- query\n‸-->"), ALL);
    assert.deepEqual(labels("<!-- gather\n‸\n\n## Next\n"), ["prompt", "fields", "fallback", "when", "must-answer"]);
  });

  it("leaves out the keys above and below", () => {
    assert.deepEqual(labels(query(`type: choice\n‸\n${OPTIONS}`)), ["header", "question", "default", ...ALL.slice(5)]);
  });

  it("finishes a half-typed key", () => {
    assert.equal(accepted(query("ty‸"), "type"), query("type: "));
    assert.equal(
      accepted("<!-- query\ntype: choice\nque‸\n\nGo on.", "question"),
      "<!-- query\ntype: choice\nquestion: \n\nGo on.",
    );
  });

  it("replaces only the name of a key that has a value", () => {
    assert.equal(accepted(query("type: choice\nqe‸stion: Why?"), "question"), query("type: choice\nquestion: Why?"));
  });

  it("offers an option only the key that it lacks, at the right indent", () => {
    for (const indent of ["  ", "    "]) {
      const text = query(`options:\n  - label: A\n${indent}‸`);
      assert.equal(accepted(text, "description"), query("options:\n  - label: A\n    description: "));
    }
    assert.deepEqual(labels(query("options:\n  - label: A\n    ‸")), ["description"]);
    assert.deepEqual(labels(query("options:\n  - ‸\n    description: A")), ["label"]);
  });

  it("offers a field's keys", () => {
    assert.deepEqual(labels("<!-- gather\nfields:\n  - name: a\n    ‸\n    example: b\n-->"), [
      "question",
      "required",
      "when",
      "default",
    ]);
  });

  it("does not cut a list in two with a top-level key", () => {
    assert.deepEqual(labels(query(OPTIONS.replace("\n  - label: SQLite", "\n‸$&"))), ["Next option"]);
  });

  it("steps out of the list for a key that is begun at an option's indent", () => {
    assert.equal(accepted(query(`${HEAD}\n${OPTIONS}\n    def‸`), "default"), query(`${HEAD}\n${OPTIONS}\ndefault: `));
  });

  it("writes `options` with two options, unless they are there", () => {
    assert.deepEqual(faults(accepted(query(`${HEAD}\n‸\ndefault: 1`), "options")), []);
    assert.equal(accepted(query(`${HEAD}\nop‸\n  - label: A`), "options"), query(`${HEAD}\noptions:\n  - label: A`));
  });
});

describe("completion of a whole option or field", () => {
  for (const lead of ["", "  ", "    ", "  - ", "  -", "    la", "    - ", "- ", "    - la"]) {
    it(`indents it from ${JSON.stringify(lead)}`, () => {
      const text = query(`${HEAD}\n${OPTIONS}\n${lead}‸\ndefault: 1`);
      assert.equal(accepted(text, "Next option"), query(`${HEAD}\n${OPTIONS}\n${THIRD}\ndefault: 1`));
    });
  }

  for (const [opening, prefix] of [
    ["1. Ask.\n\n", "   "],
    ["", "> "],
    ["> - Ask.\n>\n", ">   "],
  ]) {
    for (const lineEnd of ["\n", "\r\n", "\r"]) {
      it(`stays under ${JSON.stringify(prefix)} with ${JSON.stringify(lineEnd)}`, () => {
        const place = (body) => (opening + under(prefix, query(body))).replaceAll("\n", lineEnd);
        assert.equal(accepted(place(`${OPTIONS}\n‸`), "Next option"), place(`${OPTIONS}\n${THIRD}`));
      });
    }
  }

  it("writes the quote mark that Enter left out", () => {
    const above = under("> ", `<!-- query\n${OPTIONS}`);
    assert.equal(accepted(`${above}\n‸\n> -->`, "Next option"), `${above}\n${under("> ", THIRD)}\n> -->`);
  });

  it("follows the author's indent and quoting", () => {
    const above = "question: Why?\noptions:\n-   label: A\n    description: B";
    assert.equal(
      accepted(query(`${above}\n‸`), "Next option"),
      query(`${above}\n-   label: Option 2\n    description: What it means`),
    );
  });

  it("keeps the default on its option, where the new one goes above that", () => {
    const around = (line, last) => query(`${OPTIONS.replace("\n  - label: SQLite", `\n${line}$&`)}\n${last}`);
    for (const [before, after] of [
      ["default: 1", "default: 1"],
      ["default: 2 # of 2", "default: 3 # of 2"],
      ["type: multi-choice\ndefault: [1, 2]", "type: multi-choice\ndefault: [1, 3]"],
      ["type: multi-choice\ndefault:\n  - 2", "type: multi-choice\ndefault:\n  - 3"],
    ])
      assert.equal(accepted(around("    - ‸", before), "Next option"), around(THIRD, after));
  });

  it("offers no fifth option", () => {
    assert.deepEqual(labels(query(`${OPTIONS}\n${THIRD}\n${THIRD}\n  ‸`)), []);
  });

  it("adds a valid field", () => {
    const text = accepted(`Ask.\n\n${GATHER.replace("fallback", "    - ‸\nfallback")}`, "Next field");
    assert.deepEqual(faults(text), []);
    assert.equal(readQuestions(text).sets[0].questions.length, 3);
  });
});

describe("completion of values", () => {
  const multi = (end) => query(`type: multi-choice\n${OPTIONS}\n${end}`);

  it("offers the words of `type` and `required`", () => {
    assert.deepEqual(labels(query("type: ‸")), ["choice", "multi-choice"]);
    assert.deepEqual(labels("<!-- gather\nfields:\n  - name: a\n    required: ‸"), ["true", "false"]);
    assert.equal(accepted(query("type:‸"), "choice"), query("type: choice"));
    assert.equal(accepted(query('type: "ch‸oice" # why'), "multi-choice"), query('type: "multi-choice" # why'));
  });

  it("offers each number of `default` with its label, wherever the options stand", () => {
    assert.deepEqual(labels(query(`${OPTIONS}\ndefault: ‸`)), ["1 Postgres", "2 SQLite"]);
    assert.equal(accepted(query(`default: sq‸\n${OPTIONS}`), "2 SQLite"), query(`default: 2\n${OPTIONS}`));
  });

  it("offers in a list the numbers that are not yet in it", () => {
    for (const end of ["default: [1, ‸]", "default: [1,‸", "default: [‸, 1]", "default:\n  - 1\n  - ‸"]) {
      assert.deepEqual(labels(multi(end)), ["2 SQLite"], end);
    }
    assert.equal(accepted(multi("default: ‸"), "[]"), multi("default: []"));
  });
});

describe("completion from <!--", () => {
  for (const [prefix, { body }] of Object.entries(snippets)) {
    it(`writes a valid ${prefix} block, the same as the snippet`, () => {
      for (const typed of [
        "<!--‸",
        "<!-- ‸",
        "<!-- ‸>",
        "<!--‸ -->",
        "<!-- ‸-->",
        `<!-- ${prefix.slice(0, 2)}‸ -->`,
        `${prefix}‸`,
        `${prefix[0]}‸`,
      ]) {
        const text = accepted(`Ask.\n\n${typed}\n\nGo on.\n`, prefix);
        assert.equal(text, `Ask.\n\n${filled(body.join("\n"))}\n\nGo on.\n`);
        assert.deepEqual(faults(text), []);
      }
    });
  }

  it("keeps the block in its list item or quote", () => {
    for (const lead of ["- ", "> ", "10. > "]) {
      const text = accepted(`Ask.\n\n${lead}<!-- ‸\n`, "query");
      assert.deepEqual(
        faults(text).filter((rule) => rule !== "missing-prose"),
        [],
      );
      assert.ok(text.endsWith(`\n${lead.replace(/[^>]/g, " ")}-->\n`));
    }
  });

  it("works above another block", () => assert.ok(labels(`<!-- ‸\n\n${QUERY}`).includes("gather")));

  it("offers the suppression comments, then the rules that they do not name yet", () => {
    assert.equal(accepted("<!-- dis‸ -->", "skill-questions-disable-next"), "<!-- skill-questions-disable-next  -->");
    const text = "<!-- skill-questions-disable-file option-count mis‸-->";
    assert.equal(
      accepted(text, "missing-default"),
      "<!-- skill-questions-disable-file option-count missing-default -->",
    );
    assert.ok(!labels(text).includes("option-count"));
  });
});

describe("completion keeps quiet", () => {
  const silent = {
    "in prose": `Some prose ‸\n\n${QUERY}`,
    "at a block's name in a sentence": "Run the query‸",
    "at a block's name before a sentence": "gather‸ the logs",
    "at a block's name in a fence": "```\nquery‸\n```",
    "after a block": `${QUERY}\n‸`,
    "after the closer": `${QUERY} ‸`,
    "in the prose after an unclosed block": "<!-- query\ntype: choice\n\nThen go on.\n‸",
    "in a fenced block": "```\n<!-- query\ntype: ‸\n-->\n```",
    "at a fenced opener": "```\n<!-- ‸\n```",
    "in front matter": "---\n<!-- ‸\n---",
    "in another comment": "<!-- A note\n‸\n-->",
    "at a comment that has words": "<!-- todo‸ -->",
    "at a comment in a sentence": "Write <!-- ‸",
    "on the opener of a written block": QUERY.replace("query", "query‸"),
    "under our opener over SQL": "<!-- query\nSELECT id\n‸\n-->",
    "in a question": query("question: Which type: ‸"),
    "in a block scalar": query("question: |\n  First\n  type: ‸"),
    "on a new line of a block scalar": query("options:\n  - label: A\n    description: >-\n      ‸"),
    "in an open quote": query('type: choice\nquestion: "Which\n‸\n  store?"'),
    "in a YAML comment": query("type: choice\n# default: ‸"),
  };
  for (const [place, text] of Object.entries(silent)) it(place, () => assert.deepEqual(labels(text), []));
});

describe("a list that opens by itself", () => {
  it("opens where there is something to choose", () => {
    assert.ok(labels(query("‸"), "\n").includes("type"));
    assert.ok(labels(query("type:‸"), ":").includes("choice"));
    assert.ok(labels(query(`${OPTIONS}\n    ‸`), "\n").includes("Next option"));
    assert.ok(labels("<!-- ‸", " ").includes("query"));
  });

  const enters = {
    "a key that a list follows": [query("options:‸"), ":"],
    "a finished value": [query("type: choice‸"), "e"],
    "a space after a value": [query("type: choice ‸"), " "],
    "a finished marker": ["<!-- query‸", "y"],
    "a finished marker before the editor's own bracket": ["<!-- query‸>", "y"],
    "a block's name in prose": ["- query‸", "y"],
    "a bare opener": ["<!--‸", "-"],
    "a blank line": [query("type: choice\n\n‸"), "\n"],
    "a line that was pushed down": [query("type: choice\n‸question: Why?"), "\n"],
    "the last field of a whole block": [`Ask.\n\n${QUERY.replace("-->", "‸")}`, "\n"],
    "the start of the closer": [`<!-- query\n${OPTIONS}\n-‸`, "-"],
    "more of the closer": [`<!-- query\n${OPTIONS}\n--‸`, "-"],
  };
  for (const [place, [text, trigger]] of Object.entries(enters)) {
    it(`leaves Enter alone after ${place}`, () => assert.deepEqual(labels(text, trigger), []));
  }
});

describe("any completion", () => {
  it("offers the key that is being typed at every keystroke, closed or not", () => {
    for (const whole of [QUERY, GATHER]) {
      for (const { 0: key, index } of whole.matchAll(/\w+(?=:)/g)) {
        for (let end = index + 1; end < index + key.length; end++) {
          for (const rest of ["\n-->\n", "\n\nGo on.\n", ""]) {
            const text = `${whole.slice(0, end)}‸${rest}`;
            assert.ok(labels(text, whole[end - 1]).includes(key), text);
          }
        }
      }
    }
  });

  it("replaces a span on the cursor's line that holds the cursor", () => {
    const whole = `${under("> ", QUERY)}\n\n${GATHER}\n`;
    const place = fc.nat(whole.length);
    let seen = 0;
    const property = fc.property(
      place,
      fc.nat(40),
      fc.constantFrom("", "\n", " ", "- ", "\n    "),
      (at, cut, typed) => {
        const text = whole.slice(0, at) + typed + whole.slice(at + cut);
        const offset = at + typed.length;
        for (const { span } of complete(readQuestions(text), offset)) {
          seen++;
          assert.ok(span.start <= offset && offset <= span.end && span.end <= text.length);
          assert.doesNotMatch(text.slice(span.start, span.end), /\n/);
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 1000 });
    assert.ok(seen > 100);
  });
});
