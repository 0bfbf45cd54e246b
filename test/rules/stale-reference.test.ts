import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { staleBranches } from "../../server/src/rules/meaning/stale-branches";
import { assertFix, assertReports, fixesOf } from "../support/rules";
import { call, choices, field, gather, options, query } from "./samples";

const RULE = "stale-reference";
const TREES = query({ list: options("Old oak", "Young elm (Recommended)", "Ash") });
const reports = (prose, above = TREES) => assertReports(RULE, `${above}\n${prose}\n`);

describe("stale-reference", () => {
  it("reports a branch on a missing label, beside one on a label that is there", () => {
    const [{ message }] = reports('If they pick "Old oak", dig. If "«Fir»", water.\n\nIf "Ash", wait.');
    assert.match(message, /no option "Fir".*Did you mean "Young elm"\?/);
    reports("- **«Fir»**: water\n- **Old oak**: dig");
    reports('### If "Ash"\n\nWait.\n\n### If "«Fir»"\n\nWater.');
    reports('**If "Ash":** wait.\n\n**If "«Fir»":** water.');
    reports('On **"Ash"**: wait.\n\nOn **"«Fir»"**: water.');
    reports("「Ash」の場合は待つ。「«Fir»」の場合は水をやる。");
  });

  it("reports below a call and a list", () => {
    const prose = 'If "Oak", dig.\nIf "«Fir»", water.';
    reports(prose, call(choices('"Oak"', '"Elm"')));
    reports(prose, 'Use AskUserQuestion:\n- question: "Which?"\n- options:\n  - "Oak" — slow\n  - "Elm" — quick\n');
  });

  for (const [why, prose] of Object.entries({
    "no branch beside it is on a label": 'If "Fir", water. If "Yew", dig.',
    "it shortens a label": 'If "Ash", wait. If "elm", water.',
    "it is the typed answer": 'If "Ash", wait. If "Other", ask.',
    "it is a row of the dialog's own": 'If "Ash", wait. If "None of the above", stop. If "Type something else", ask.',
    "it asks for the defaults": 'If "Ash", wait. If "use defaults", dig.',
    "every option has its branch": 'If "Ash", wait. If "Old oak" or "Young elm", dig. If "Fir", stop.',
    "it is only a part of a condition": 'If "Ash", wait. If "draft" files exist, stop.',
    "it is in another section": 'If "Ash", wait.\n\n## Later\n\nIf "Fir", water.',
    "its list is far from the question": `${"Dig.\n\n".repeat(15)}- **Ash**: grey\n- **Soot**: black`,
    "it introduces the branches": "**Handle the answer:**\n\n**Ash:** wait.",
    "the list is of something else": "- **Ash**: grey\n- **Soot**: black\n- **Lime**: white\n- **Clay**: red",
    "a fence adds that option": '```\n- label: Fir\n```\n\nIf "Ash", wait. If "Fir", water.',
    "the branches follow a question that was not read":
      'Use AskUserQuestion for each gap.\n\nIf "Ash", wait. If "Fir", water.',
    "it is in a fence": '```\nIf "Ash", wait. If "Fir", water.\n```',
  })) {
    it(`is silent where ${why}`, () => void reports(prose));
  }

  it("reports past an unread question that only one branch asks", () => {
    reports('If "Ash", use AskUserQuestion to find out how long to wait.\n\nIf "«Fir»", water.');
  });

  it("gives the line of a question that is not the nearest", () => {
    const nested = query({ list: options("Spade", "Fork") });
    const [{ message }] = reports(`If "Ash", ask on.\n\n${nested}\nIf "«Fir»", water.\n\nIf "Old oak", dig.`);
    assert.match(message, /^The question on line 3 has no option "Fir"/);
  });

  it("offers the nearest label, or else each that has no branch", () => {
    const prose = (label) => `${TREES}\nIf "Ash", wait. If "${label}", dig.\n`;
    assertFix(RULE, prose("Old oka"), prose("Old oak"));
    assert.deepEqual(
      fixesOf(RULE, prose("Fir")).map(({ title }) => title),
      ['Change to "Old oak"', 'Change to "Young elm"'],
    );
  });

  it('takes a chain as one question, whose "More…" needs no branch', () => {
    const parts = [
      ["Oak", "More…"],
      ["Elm", "More…"],
      ["Ash", "More…"],
      ["Box", "More…"],
      ["Yew", "Fir"],
    ];
    const chain = parts.map((labels) => query({ list: options(...labels) })).join("\n");
    const branches = (...labels) => labels.map((label) => `- If they pick **${label}**, dig.`).join("\n");
    reports(branches("Oak", "Elm", "Ash", "More…", "Yew"), chain);
    for (const [labels, meant] of [
      [["Oak", "Elm", "Ash", "Box", "«Pine»", "Fir"], "Yew"],
      [["«Pine»", "Elm", "Ash", "Box", "Yew", "Fir"], "Oak"],
    ]) {
      const [{ fixes }] = reports(branches(...labels), chain);
      assert.deepEqual(
        fixes().map(({ title }) => title),
        [`Change to "${meant}"`],
      );
    }
  });

  it("reports and fixes a `{key}` that is one slip from an earlier key", () => {
    const text = (question) => gather({ fields: `${field("service")}\n${field("port", question)}` });
    assertReports(RULE, text("Does {«servcie»} use {«Service»}, {service}, {server} or {prot}?"));
    assertFix(RULE, text("Where is {servic}?"), text("Where is {service}?"));
  });

  it("reports a `{key}` whose answer is only asked later", () => {
    const region = gather({ fields: field("region") });
    const early = query({ head: "question: Which store in {«region»}?" }).replace("Use it", "Near {«region»}");
    const [{ message }] = assertReports(RULE, `${early}\n${region}`);
    assert.match(message, /"region" is not answered yet at this point.*Ask for it above/);
    assertReports(RULE, gather({ fields: `${field("port", "Which port of {«host»}?")}\n${field("host")}` }));
    assertReports(RULE, region.replace("Confirm.", "Confirm {«region»}."));
  });

  it("is silent on a `{key}` that is also asked above, is the question's own, or is no key", () => {
    const region = gather({ fields: field("region") });
    assertReports(RULE, `${region}\n${query({ head: "question: Which store in {region}?" })}\n${region}`);
    assertReports(RULE, gather({ fields: field("region", "Keep {region}, in {project}?") }));
  });

  it("reports a key in a label, which never gets its answer", () => {
    const region = gather({ fields: field("region") });
    const labelled = query({ list: options("Near {«region»}", "Near {project}") });
    assert.match(assertReports(RULE, `${labelled}\n${region}`)[0].message, /description, and ask for it above\.$/);
    assert.match(assertReports(RULE, `${region}\n${labelled}`)[0].message, /Move it to the description\.$/);
  });

  it("does not read an unchanged block again", () => {
    const text = `${TREES}\nIf "Ash", wait. If "Fir", water.\n`;
    const branchesOf = (document) => staleBranches({ document, facts: new Map() });
    branchesOf(readQuestions(text));
    const document = readQuestions(`Intro.\n\n${text}`);
    Object.defineProperty(document.sets[0], "questions", { get: () => assert.fail("It looked at the questions.") });
    assert.equal(branchesOf(document).get(0).length, 1);
  });
});
