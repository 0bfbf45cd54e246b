import assert from "node:assert/strict";
import { parse } from "yaml";
import { applyEdits } from "../../server/src/questions/span";
import { fixAll } from "../../server/src/rules/fix-all";
import { GATHER, QUERY, gather, inFile, query } from "../read/samples";
import { faultsOf, fixesOf, optionsOf, problemsOf } from "../support/rules";
import { itMends } from "./syntax-support";

const asking = (text) => query("How should it roll out?", text);

describe("yaml-syntax", () => {
  for (const [marked, mended, words] of [
    ["Pick«:» now or later", '"Pick: now or later"', /colon/],
    ["Pick one«:»", '"Pick one:"', /colon/],
    ["Fix«:» bug #1", '"Fix: bug #1"', /colon/],
    ["Pick«:» now\n  or later", '"Pick: now\n  or later"', /colon/],
    ['Say«:» "now"', `'Say: "now"'`, /colon/],
    [`It's«:» "now"`, `"It's: \\"now\\""`, /colon/],
    ["«*»*Now**", '"**Now**"', /"\*"/],
    ["«@»team first?", '"@team first?"', /"@"/],
    ["«`»main` first?", '"`main` first?"', /"`"/],
    ["«[»beta] first?", '"[beta] first?"', /"\["/],
    ["«{»{name}} first?", '"{{name}} first?"', /"\{"/],
    ["«>» 5 servers?", '"> 5 servers?"', /">"/],
    ["«“»Pick: now”", '"Pick: now"', /curly/],
    ['«"Now?»', '"Now?"', /never closed/],
    ['«"Now?”»', '"Now?"', /not closed by ”/],
    [`'It«'»s time?'`, `"It's time?"`, /ends the text early/],
    ['"Say «"»go" now?"', `'Say "go" now?'`, /ends the text early/],
    ['"In C:«\\U»sers?"', "'In C:\\Users?'", /escape/],
    ['"In D:\\work«\\"»', "'In D:\\work\\'", /escape/],
    ['"Now?"«,»', '"Now?"', /comma/],
  ]) {
    itMends("yaml-syntax", asking(marked), asking(mended), { words, safe: true });
  }
  for (const [marked, safe] of [
    ["Pick one«:» now or later", true],
    ["feat«:» add login", false],
    ["note«:» it is late,\n  so now?", false],
    ["en-US«:» Now?\n  de-DE: Jetzt?", false],
  ]) {
    const mended = `"${marked.replace(/[«»]/g, "")}"`;
    itMends("yaml-syntax", asking(`\n  ${marked}`), asking(`\n  ${mended}`), { words: /for a key/, safe });
  }
  itMends("yaml-syntax", asking('"Now" «or "later"»'), asking(`'"Now" or "later"'`), { safe: false });
  itMends("yaml-syntax", asking("How should it\n«roll» out?"), asking("How should it\n  roll out?"), { safe: false });
  itMends("yaml-syntax", query("options", "«// two»\noptions"), query("options", "# two\noptions"), { safe: false });

  for (const [from, to, words] of [
    ["    description: R", "«\t»description: R", /tab/],
    ["    description: R", "«\u00a0 \u00a0 »description: R", /no-break space \(U\+00A0\)/],
    ["- label: I", "-«\t»label: I", /tab/],
    ["type: ", "type:«\u00a0»", /no-break/],
    ["type: ", "type: «\u3000»", /full-width/],
    ["    description: R", "   «description»: R", /out of line/],
    ["    description: R", "      «description»: R", /out of line/],
    ["    description: R", "«description»: R", /no such field/],
    ["  - label: I", "«- label»: I", /out of line/],
    ["  - label: C", " «- label»: C", /out of line/],
    ["options", "  «options»", /out of line/],
    ["default", "    «default»", /no such field/],
    ["  - label: I", "    «label»: I", /merges/],
    ["  - label: C", "    «label»: C", /no "- "/],
    ["  - label: I", "  «* »label: I", /dash/],
    ["    description: R", "  «- description»: R", /parts/],
    ["label: Canary", "«Canary»", /"label:" is missing/],
    ["options:\n  -", "  «-»", /"options:" is missing/],
    ["options:", "«options»", /no field/],
    ["type: ", "«type:»", /space after/],
    ["type: ", "«type »", /no field/],
    ["default: ", "«default = »", /no field/],
  ]) {
    itMends("yaml-syntax", query(from, to), QUERY, { words, safe: true });
  }

  itMends("yaml-syntax", query("choice", "«“»choice”"), query("choice", '"choice"'), { words: /curly/, safe: true });
  itMends("yaml-syntax", query(": 1", ": «‘»1’"), query(": 1", ': "1"'), { words: /curly/, safe: true });
  itMends("yaml-syntax", query("type", "«```yaml»\ntype").replace("-->", "```\n-->"), QUERY, {
    words: /fence/,
    safe: true,
  });

  itMends("yaml-syntax", gather("name: notes", "«name »notes"), GATHER, { words: /no field/, safe: true });
  itMends("yaml-syntax", query("Canary", "Short description«:» one"), query("Canary", '"Short description: one"'), {
    safe: true,
  });
  itMends("yaml-syntax", query("Canary\n    description", "Canary «description»"), QUERY, { safe: false });
  itMends(
    "yaml-syntax",
    query(": 1", ": «[»1").replace("choice", "multi-choice"),
    query(": 1", ": [1]").replace("choice", "multi-choice"),
  );

  itMends("yaml-syntax", gather("name: notes", "«Name »notes"), GATHER, { safe: false });

  it("offers each repair that YAML confirms, and fix-all takes none that has a rival", () => {
    const text = inFile(asking("'tis: fine"));
    const results = fixesOf("yaml-syntax", text).map(({ edits }) => applyEdits(text, edits));
    assert.deepEqual(results, [inFile(asking(`"'tis: fine"`)), inFile(asking("'tis: fine'"))]);
    assert.equal(fixAll(text, optionsOf()), text);
  });

  it("says so where it has no repair, and checks the lines above", () => {
    const text = inFile(query("default: 1", "default: 0\nheader: {a: [}\n  b: ]"));
    assert.deepEqual(faultsOf(text), ["invalid-default", "yaml-syntax"]);
    assert.match(problemsOf(text).at(-1).message, /part of the block is not checked/);
  });

  it("reports a merge conflict once, and fix-all leaves both sides alone", () => {
    const text = inFile(asking("A: b\n<<<<<<< HEAD\n  now?\nheader: A\n=======\n  later?\nheader: B\n>>>>>>> topic"));
    assert.deepEqual(faultsOf(text), ["yaml-syntax"]);
    assert.match(problemsOf(text)[0].message, /merge conflict/);
    assert.equal(fixAll(text, optionsOf()), text);
  });

  it("reports a slip that spoils many lines once, and fix-all mends them all", () => {
    for (const block of [QUERY, GATHER]) {
      for (const spoilt of ["\t", "\u00a0\u00a0"].map((indent) => block.replaceAll("  ", indent))) {
        assert.deepEqual(faultsOf(inFile(spoilt)), ["yaml-syntax"]);
        assert.equal(fixAll(inFile(spoilt), optionsOf()), inFile(block));
      }
      assert.equal(fixAll(inFile(block.replaceAll(": ", ":")), optionsOf()), inFile(block));
      const flat = block.replace(/^ +/gm, "");
      assert.deepEqual(faultsOf(inFile(flat)), ["yaml-syntax"]);
      const body = (text) => parse(/\n([^]*)\n-->/.exec(text)[1]);
      assert.deepEqual(body(fixAll(flat, optionsOf())), body(block));
    }
  });

  describe("a key around all of a block's fields", () => {
    const under = (block, line) => block.replace(/\n(?!-->)/g, "\n  ").replace("\n", `\n${line}`);
    for (const [block, key, safe] of [
      [QUERY, "query", true],
      [GATHER, "Gather", true],
      [QUERY, "rollout", false],
      [QUERY, "questions", false],
      [QUERY, "question", false],
    ]) {
      itMends("yaml-syntax", under(block, `«${key}»:\n`), under(block, ""), { words: /fields below inside/, safe });
    }
    itMends("yaml-syntax", under(QUERY, "«query»: # db\n"), under(QUERY, "# db\n"), { safe: true });

    it("is removed where a field stands beside it", () => {
      const block = under(QUERY, "query:\n").replace("  default", "default");
      const mended = fixAll(inFile(block), optionsOf());
      assert.deepEqual(parse(/query\n([^]*)-->/.exec(mended)[1]), parse(/\n([^]*)-->/.exec(QUERY)[1]));
    });
  });

  it("goes on to check the rest of the block", () => {
    const block = asking("Pick: now").replace("default: 1", "default: 7");
    assert.deepEqual(faultsOf(inFile(block)), ["yaml-syntax", "invalid-default"]);
  });

  it("quotes as the author does", () => {
    const block = query("Canary", "'Canary'")
      .replace("In place", "'In place'")
      .replace("How should", "Pick: how should");
    assert.match(fixAll(block, optionsOf()), /question: 'Pick: how should it roll out\?'/);
  });

  for (const text of [
    ...["C# or F#?", "At 12:30?", "See http://a.example/#b", "“Now”?", "No", "007", "null", "a <-- b", '"a <!-- b"'],
    ...["Now? # or later", '"Now?" # or later', "|\n  type: this\n  default: that", "\n  Now?", '"Which\n  one?"'],
    ...["Which of these\n  options", "Is it\n  default=1", '"Line\\none"', '"C:\\\\temp"', "'C:\\temp'"],
  ]) {
    it(`passes ${JSON.stringify(text)}`, () => assert.deepEqual(problemsOf(inFile(asking(text))), []));
  }
});

describe("lost-text", () => {
  for (const [marked, mended, words] of [
    ["Ship fix «#12 now?»", '"Ship fix #12 now?"', /cut to "Ship fix"/],
    ["Which «# of servers?»", '"Which # of servers?"', /cut to "Which"/],
    ["«!urgent» rollout?", '"!urgent rollout?"', /tag/],
    ["«&more» servers?", '"&more servers?"', /anchor/],
    ['"C:«\\t»emp\\new"', "'C:\\temp\\new'", /path/],
  ]) {
    itMends("lost-text", asking(marked), asking(mended), { words, safe: false });
  }
  itMends("lost-text", gather("1.10", "«#ff0000»"), gather("1.10", '"#ff0000"'), { words: /is lost/ });
  const braced = (text) => query(/label: Canary\n.*/, `{label: Canary, description: ${text}}`);
  itMends("lost-text", braced("Slow«, safe, cheap»"), braced('"Slow, safe, cheap"'), { words: /comma/ });
});
