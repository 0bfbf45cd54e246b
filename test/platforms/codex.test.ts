import assert from "node:assert/strict";
import { codex } from "../../server/src/platforms/codex";
import { codexDialog } from "../../server/src/platforms/codex/dialog";
import { drawMarkdown } from "../../server/src/platforms/codex/markdown";
import { looksLikeUrl, wrapProse, wrapText } from "../../server/src/platforms/codex/wrap";
import { plainScreen } from "../../server/src/platforms/dialog";
import { choice, query } from "../answers/sets";
import { player, survivesAnything } from "./codex-player";

const play = player(codexDialog);
const TIER = { title: "Tier?", options: ["Free", "Team"] };
const NAME = { title: "Name?" };
const ask = (...questions) => ({ questions });
const answersIn = ({ result }) => [...result.matchAll(/"answer":"(.*?)"/g)].map(([, answer]) => answer);

describe("Codex's picker", () => {
  it("answers at once on a digit, with a message that names the question", () => {
    assert.deepEqual(play(ask(TIER), "type:2").outcome, {
      status: "answered",
      result:
        '<send_user_message_question_reply>\n[{"answer":"Team","question":"Tier?","questionItemId":' +
        '"[\\"request_user_input_async\\",\\"call_1\\",0]"}]\n</send_user_message_question_reply>',
      turnEnded: false,
      replies: [{ rows: [1] }],
    });
  });

  it("names a question on one line, by its first 512 bytes", () => {
    const named = (title) =>
      JSON.parse(play(ask({ ...TIER, title }), "Enter").outcome.result.split("\n")[1])[0].question;
    assert.equal(named("one\r\ntwo\tthree"), "one  two\tthree");
    assert.equal(named("日".repeat(210)), "日".repeat(170));
  });

  it("takes any other character as the start of a typed answer, and keeps the draft", () => {
    const { lines } = play(ask(TIER), "type:9 seats", "Up");
    assert.deepEqual(lines.slice(5, 8), ["    1. Free", "  › 2. Team", "    3. 9 seats"]);
  });

  it("sends no empty answer", () => {
    assert.equal(play(ask(NAME), "Space", "Enter").outcome, undefined);
  });

  it("sends answers in the order given, and ties each to its question", () => {
    const { outcome } = play(ask(TIER, NAME, TIER), "S-Left", "type:api", "Enter", "C-]", "Enter");
    assert.deepEqual(answersIn(outcome), ["api", "Free"]);
    assert.deepEqual(outcome.replies, [{ rows: [0] }, { rows: [], typed: "api" }, { rows: [] }]);
  });

  it("tells the model nothing of a skipped question, and goes on", () => {
    assert.deepEqual(play(ask(TIER), "C-]").outcome, { status: "dismissed", turnEnded: false, replies: [] });
  });

  it("collapses on Esc, opens on a click, and ends the turn on a second Esc", () => {
    const collapsed = play(ask(TIER, NAME), "Escape");
    assert.deepEqual(collapsed.lines.slice(1), ["  ? 2 questions", "    shift+← to answer"]);
    assert.deepEqual(collapsed.click("answer").lines, play(ask(TIER, NAME)).lines);
    const { outcome } = play(ask(TIER, NAME), "Enter", "Escape", "Escape");
    assert.deepEqual([outcome.status, outcome.turnEnded, answersIn(outcome)], ["dismissed", true, ["Free"]]);
  });

  it("maps a row back to its option when an earlier one was dropped for its size", () => {
    const played = play(ask({ title: "Tier?", options: ["é".repeat(257), "Team"] }));
    assert.equal(played.lines[5], "  › 1. Team");
    assert.deepEqual(played.click("Team").outcome.replies, [{ rows: [1] }]);
  });

  it("gives a screen reader a radio for each option and a textbox for the last row", () => {
    const controls = play(ask(TIER)).controls.filter(({ group }) => group === "Tier?");
    assert.deepEqual(
      controls.map(({ role, name, focused }) => [role, name, focused]),
      [
        ["radio", "Free", true],
        ["radio", "Team", false],
        ["textbox", "Other", false],
      ],
    );
  });

  it("scrolls a typed answer at eight rows", () => {
    const rows = [..."abcdefghi"].flatMap((letter) => ["C-j", `type:${letter}`]);
    assert.equal(
      play(ask(NAME), ...rows)
        .lines.slice(5, -2)
        .join(""),
      "  b  c  d  e  f  g  h  i",
    );
  });

  survivesAnything(codexDialog, (title, one, two) => ask({ title, options: [one, two] }, { title }));
});

describe("Codex's wrapping", () => {
  for (const [text, columns, rows] of [
    ["a well-known --dry-run", 8, ["a well-", "known", "--dry-", "run"]],
    ["see src/app/2024/main.ts", 12, ["see src/", "app/2024/", "main.ts"]],
    ["on abcdefghijkl x", 5, ["on", "abcde", "fghij", "kl x"]],
    ["一二三四。五", 8, ["一二三", "四。五"]],
    ["aaa bb（好）", 8, ["aaa", "bb（好）"]],
    ['aaa "b" (c)', 8, ["aaa", '"b" (c)']],
    ["👍🏽 aaaaa b", 8, ["👍🏽 aaaaa", "b"]],
    ["abc .defg/h", 8, ["abc .def", "g/h"]],
    ["aaaa bbb · c", 8, ["aaaa bbb", "· c"]],
  ]) {
    it(`breaks "${text}" at ${columns} columns`, () =>
      assert.deepEqual(plainScreen(wrapText([{ text }], columns)), rows));
  }

  it("breaks only at spaces in a line that holds a URL", () => {
    const lines = wrapProse([{ text: "a very well-known a.io/b-c" }], 12);
    assert.deepEqual(plainScreen(lines), ["a very", "well-known", "a.io/b-c"]);
  });

  it("tells a URL from a path", () => {
    const urls = ["(https://a.io).", "www.a.io", "a.io/b", "localhost:3000/b", "127.0.0.1/b"];
    const others = ["a.io", "src/a.ts", "v1.2/b", "a.io:70000/b", "and/or", ""];
    assert.deepEqual([...urls, ...others].filter(looksLikeUrl), urls);
  });
});

describe("Codex's Markdown", () => {
  for (const [text, rows] of [
    ["**a** _b_ `c` ~~d~~ <e> &amp; \\*", ["a b c d <e> & *"]],
    ["~/a or ~/b, ~5 s", ["~/a or ~/b, ~5 s"]],
    ["[a](./b.md) ![c](d.png)", ["a (./b.md) c"]],
    ["[a.md](a.md) <a@b.io>", ["a.md a@b.io"]],
    ["a\nb\n# c\n> d\n\n***", ["a", "b", "", "# c", "", "> d", "", "———"]],
    ["3) a\n   - b\n4) c\n\n- [x] d", ["3. a", "    • b", "", "4. c", "", "☑ d"]],
    ["```\n a\n```\n\n    b", [" a", "", "    b"]],
    [
      "a | b\n--|--:\nlong | 1\nx | 2",
      [" a         b", "━━━━━━  ━━━━━", " long      1", "──────  ─────", " x         2"],
    ],
  ]) {
    it(`renders ${JSON.stringify(text)}`, () => assert.deepEqual(plainScreen(drawMarkdown(text, 40)), rows));
  }

  it("stops at a depth that would overflow the stack", () => {
    assert.match(plainScreen(drawMarkdown(`${">".repeat(20_000)} a`, 80))[0], /…$/);
  });
});

describe("Codex's tool", () => {
  for (const [input, error] of [
    [ask(), "questions must not be empty"],
    [ask({ title: " " }), "question titles must not be empty"],
    [ask({ title: "Tier?", options: [] }), "options must contain at least one non-empty answer"],
    [
      ask({ title: "é", header: "Tier" }),
      "failed to parse function arguments: unknown field `header`, expected `title` or `options` at line 1 column 36",
    ],
  ]) {
    it(`refuses ${JSON.stringify(input)}`, () => assert.equal(codex.tool.rejection(input), error));
  }

  it("says when Markdown or maths changes a text, and only then", () => {
    const notes = (text) => codex.tool.losses(query(choice(text, ["Yes", "No"]))).join("\n");
    assert.match(notes("Edit __init__.py?"), /Markdown/);
    assert.match(notes("Is $x^2$ fine?"), /TeX/);
    assert.doesNotMatch(notes("Pay $5 or $10 for my_app in $HOME/$USER?"), /Markdown|TeX/);
  });
});
