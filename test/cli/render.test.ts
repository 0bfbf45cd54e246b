import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PLATFORMS } from "../../server/src/platforms";
import { cli, fileOf, inTerminal, queryBlock, SHIP } from "./ask-support";

const TRIAGE = join(SHIP, "../../triage-bug/SKILL.md");
const STARTS = readFileSync(SHIP, "utf8")
  .split("\n")
  .flatMap((line, index) => (/^<!-- (query|gather)$/.test(line) ? index + 1 : []));
const entries = (...args) => JSON.parse(cli(["render", ...args, "--format", "json"]).stdout);

describe("render", () => {
  it("gives an entry for each block, with its calls and its first screen", () => {
    const list = entries(SHIP);
    assert.deepEqual(Object.keys(list[0]), ["line", "platform", "mode", "calls", "screen"]);
    assert.deepEqual(
      list.map(({ line, platform, mode, calls }) => [line, platform, mode, calls.map(({ tool }) => tool)]),
      STARTS.map((line) => [line, "claude-code", "dialog", ["AskUserQuestion"]]),
    );
    assert.equal(list[0].calls[0].input.questions[0].header, "Rollout");
    assert.deepEqual(list[0].screen.slice(0, 2), ["─".repeat(100), "  Ask · Rollout"]);
  });

  it("uses the mode that the convention prescribes, unless told another", () => {
    const modes = (...flags) =>
      entries(SHIP, "--platform", "codex", ...flags).map(({ mode, calls }) => [mode, calls.length]);
    assert.deepEqual(modes(), [
      ["text", 0],
      ["text", 0],
      ["unattended", 0],
    ]);
    assert.deepEqual(modes("--mode", "dialog"), [
      ["dialog", 1],
      ["dialog", 0],
      ["dialog", 1],
    ]);
  });

  it("says when the agent also has a dialog", () => {
    const note = (...flags) => /also has a dialog/.test(cli(["render", SHIP, ...flags]).stdout);
    assert.deepEqual(
      ["copilot-cli", "codex", "claude-code", "cursor"].map((id) => note("--platform", id)),
      [true, true, false, false],
    );
    assert.equal(note("--platform", "codex", "--mode", "dialog"), false);
  });

  it("takes any line of a block, and a width", () => {
    const [entry, ...others] = entries(SHIP, "--line", `${STARTS[1] + 5}`, "--width", "60");
    assert.deepEqual([entry.line, entry.screen[0].length, others], [STARTS[1], 60, []]);
  });

  it("shows how a call and a list would fare on another agent", () => {
    const list = entries(TRIAGE, "--platform", "gemini-cli");
    assert.deepEqual(
      list.map(({ calls }) => [calls[0].tool, calls[0].input.questions.length]),
      [
        ["ask_user", 2],
        ["ask_user", 1],
      ],
    );
  });

  it("prints the screen, the call and the losses, without colour in a pipe", () => {
    const { status, stdout } = cli(["render", "-"], queryBlock("Which plan?", ["A", "B"], "default: 2"));
    assert.match(
      stdout,
      /^<stdin>:1 · Claude Code [\d.]+ · dialog\n[^]*❯ 1\. A[^]*AskUserQuestion\(\{[^]*Note: .*ignores the default/,
    );
    assert.deepEqual([status, stdout.includes("\x1b")], [0, false]);
  });

  it("shows a rejection, and no dialog", () => {
    const { stdout } = cli(["render", fileOf(queryBlock("Which?", ["A", "B", "C", "D", "E"]))]);
    assert.match(stdout, /Rejected: Claude Code/);
    assert.doesNotMatch(stdout, /❯/);
  });

  it("shows what it can of a broken block, and says so", () => {
    const { stdout, stderr } = cli(["render", fileOf(queryBlock("Which?", ["A", "B"], "default: 1\n}{ ]"))]);
    assert.match(stdout, /Which\?/);
    assert.match(stderr, /SKILL\.md:1: .*YAML cannot be read/);
  });

  it("gives an empty list for a file with no question", () => {
    assert.deepEqual(entries(fileOf("# Notes\n")), []);
  });

  for (const { id, modes } of Object.values(PLATFORMS)) {
    it(`lets no control character of an author's out on ${id}`, () => {
      const file = fileOf(queryBlock("Go\\e]0;x\\a\\r?", ["A\\x9b2J", "B\\b"], 'header: "H\\e[2J"\ndefault: 1'));
      for (const format of ["screen", "json"]) {
        const { stdout } = cli(["render", file, "--platform", id, "--mode", modes[0], "--format", format]);
        assert.match(stdout, /Go/);
        assert.doesNotMatch(stdout, /(?!\n)\p{Cc}/u);
      }
    });
  }

  for (const [env, colored] of [
    [[], true],
    [["NO_COLOR=1"], false],
  ]) {
    it(`is ${colored ? "in colour on a terminal" : "plain under NO_COLOR"}`, () => {
      const play = async ({ ends, screen }) => {
        await ends();
        assert.match(screen(), /❯ 1\. Canary/);
        assert.equal(screen("-e").includes("\x1b["), colored);
      };
      return inTerminal(["render", SHIP, "--line", `${STARTS[0]}`], play, { env, outputOnScreen: true });
    });
  }

  for (const [flags, message] of [
    [["--line", "2"], /no question on line 2/],
    [["--platform", "cursor", "--mode", "dialog"], /No dialog mode is known for Cursor\. Use --mode text/],
    [["--platform", "vim"], /"vim" is not one of: claude-code/],
    [["--width", "3"], /--width takes a whole number/],
  ]) {
    it(`refuses ${flags.join(" ")}`, () => {
      const { status, stdout, stderr } = cli(["render", SHIP, ...flags]);
      assert.match(stderr, message);
      assert.deepEqual([status, stdout], [2, ""]);
    });
  }
});
