import assert from "node:assert/strict";
import { fixAll } from "../../server/src/rules/fix-all";
import { GATHER, QUERY, gather, prefixed, query } from "../read/samples";
import { assertFix, assertReports, faultsOf, optionsOf } from "../support/rules";
import { itMends } from "./syntax-support";

describe("unclosed-block", () => {
  const OPEN = query("\n-->", "");
  itMends("unclosed-block", OPEN.replace("<!-- query", "«$&»"), QUERY);
  for (const closer of ["->", "—>", "-- >", "--!>"]) itMends("unclosed-block", query("-->", `«${closer}»`), QUERY);

  it("lets fix-all mend the fields above a mistyped closer, and not where there is none", () => {
    const slipped = (closer) => OPEN.replace("type: choice", "type:choice") + closer;
    assert.equal(fixAll(slipped("\n->"), optionsOf()), `${OPEN}\n->`);
    assert.equal(fixAll(slipped(""), optionsOf()), slipped(""));
  });

  for (const below of [
    ...[
      "\nGo on.",
      "\nNote: never skip this.",
      "\n\nnote: go on.",
      "\n\n- One\n- Two",
      "\n\n    some code",
      "\n\n# Next",
      "\n\nA --> B is next.",
    ],
    ...["\n\n```mermaid\nA --> B\n```", "\n\nGo on. <!-- a note -->", "\n</step>", `\n${GATHER}`],
  ]) {
    it(`closes the block above ${JSON.stringify(below.slice(0, 30))}`, () => {
      assert.deepEqual(faultsOf(`Ask.\n${OPEN}${below}\n`), ["unclosed-block"]);
      assertFix("unclosed-block", `Ask.\n${OPEN}${below}\n`, `Ask.\n${QUERY}${below}\n`);
    });
  }

  it("leaves the next list item outside", () => {
    const list = (block) => `- Ask.\n${prefixed("  ", block)}\n- Go on.\n`;
    assert.deepEqual(faultsOf(list(OPEN)), ["unclosed-block"]);
    assertFix("unclosed-block", list(OPEN), list(QUERY));
  });

  it("hides no block below", () => {
    const text = `Ask.\n${OPEN}\n\nAsk again.\n${query("default: 1", "default: 7")}`;
    assert.deepEqual(faultsOf(text), ["unclosed-block", "invalid-default"]);
  });

  it("is the only fault of a block that is still being typed", () => {
    assert.deepEqual(faultsOf("Ask.\n<!-- query\ntype: choice\nquestion: Why?\noptions:\n  - label:"), [
      "unclosed-block",
    ]);
  });
});

describe("early-close", () => {
  itMends("early-close", query("Canary", '"One «-->» all"'), query("Canary", '"One → all"'), { safe: false });
  itMends("early-close", query("Canary", "One -«-->»"), query("Canary", "One →"));
  itMends("early-close", query("Canary", "One <«-->» all"), query("Canary", "One ↔ all"));
  itMends("early-close", query("default", "# 2 «-->» 1\ndefault"), query("default", "# 2 → 1\ndefault"));

  it("takes an arrow after the last value for the block's end", () => {
    for (const end of [" -->", "-->"]) assert.deepEqual(faultsOf(`Ask.\n${query("\n-->", end)}`), []);
  });
});

describe("block-marker", () => {
  for (const opener of ["«Query»", "«QUERY»", "«query:»", "«qeury»", "«queries»", "«query»\u200b", "\n«query»"]) {
    itMends("block-marker", query(" query", opener[0] === "\n" ? opener : ` ${opener}`), QUERY, { safe: true });
  }
  itMends("block-marker", query(" query", "\u00a0«query»"), QUERY, { words: /not a no-break space/, safe: true });
  itMends("block-marker", query("<!-- query", "<!--- «query»"), QUERY, { safe: true });
  itMends("block-marker", query("query\n", "«query» "), QUERY, { words: /alone on its line/, safe: true });
  itMends("block-marker", query("query", "«query» rollout"), query("query", "query\n# rollout"), { safe: true });
  itMends("block-marker", gather("gather", "«query»"), GATHER, { words: /fields of a gather/, safe: false });
});

describe("visible-block", () => {
  for (const [name, above, deep, right] of [
    ["spaces", "Ask.\n\n", "    ", ""],
    ["a tab", "Ask.\n\n", "\t", ""],
    ["a list item", "- Ask.\n\n", "      ", "  "],
    ["a quote", "> Ask.\n>\n", ">     ", "> "],
  ]) {
    it(`removes the extra indent: ${name}`, () => {
      assertReports("visible-block", above + prefixed(deep, query("<!-- query", "«<!-- query»")));
      assert.deepEqual(faultsOf(above + prefixed(deep, QUERY)), ["visible-block"]);
      assertFix("visible-block", above + prefixed(deep, QUERY), above + prefixed(right, QUERY));
    });
  }

  it("keeps the fields' own indent where only the opener is indented", () => {
    assertFix("visible-block", `Ask.\n\n    ${QUERY}`, `Ask.\n\n${QUERY}`);
  });

  for (const [name, above, prefix] of [
    ["a quote", "> Ask.\n>\n", "> "],
    ["a list item", "1. Ask.\n\n", "   "],
    ["a list in a quote", "> - Ask.\n>\n", ">   "],
  ]) {
    it(`brings a block back into ${name}`, () => {
      const block = query("options", "\noptions");
      const right = above + prefixed(prefix, block);
      for (const text of [above + prefix + block, right.replace(`${prefix}-->`, "-->")]) {
        assert.deepEqual(faultsOf(text), ["visible-block"]);
        assertFix("visible-block", text, right);
      }
    });
  }

  it("is silent where the comment stays hidden", () => {
    assert.deepEqual(faultsOf(`- Ask.\n\n${prefixed("    ", QUERY)}`), []);
    assert.deepEqual(faultsOf(`Ask.\n${prefixed("    ", QUERY)}`), []);
    assert.deepEqual(faultsOf(`> Ask.\n> ${prefixed(">", QUERY).slice(1)}`), []);
    assert.deepEqual(faultsOf(`- Ask.\n\n ${prefixed("  ", QUERY)}`), []);
  });
});
