import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { CLI } from "../support/cli";
import { folderWith } from "../support/folder";
import { cli, fileOf, queryBlock, SHIP } from "./ask-support";

const FALLBACK = "Read the service and region from deploy.yaml.";
const STALLS = fileOf(queryBlock("First?", ["A", "B"], "default: 2"), queryBlock("Second?", ["C", "D"]));
const eventsIn = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("ask, piped", () => {
  it("takes a line for each question or field, and prints only the payload", () => {
    const { status, stdout, stderr } = cli(["ask", SHIP], "blue-green\r\n1, 3\r\napi | admin: yes\r\neu\r\n\r\n");
    assert.equal(
      stdout,
      "[Elicitation complete]\n" +
        "Rollout: Blue-green | Checks: Unit tests, Load test | service: api &#124; admin: yes | region: eu | ticket: \n",
    );
    assert.match(stderr, /How should the new version roll out\?[^]*2\. Blue-green[^]*awaiting your answer/);
    assert.equal(status, 0);
  });

  it("fills several fields from one numbered line", () => {
    const { stdout } = cli(["ask", SHIP], "1\n1\n1. api 3. OPS-7\nus\n");
    assert.match(stdout, /service: api \| region: us \| ticket: OPS-7\n$/);
  });

  it("hands back nothing for a file that it could not read in full, unless the questions are picked", () => {
    const path = fileOf(
      queryBlock("First?", ["A", "B"], "default: 2"),
      "x\n".repeat(500_001),
      queryBlock("Last?", ["C", "D"]),
    );
    const { status, stdout, stderr } = cli(["ask", path, "--defaults"]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /past a limit, so not all of its questions were read/);
    assert.equal(cli(["ask", path, "--defaults", "--line", "1"]).stdout, "[Elicitation complete]\nFirst?: B\n");
  });

  it("asks what it can beside a question that it could not read, and does not call that complete", () => {
    const parts = [
      queryBlock("First?", ["A", "B"], "default: 2"),
      'Use AskUserQuestion:\n- question: "Which?"\n- options: the nearest three\n',
    ];
    const { status, stdout, stderr } = cli(["ask", fileOf(...parts)], "\nOslo\n");
    assert.deepEqual([status, stdout], [2, "[Elicitation incomplete]\nFirst?: B | Which?: Oslo\n"]);
    assert.match(stderr, /SKILL\.md:14: 1 question could be read only in part/);
    const silenced = fileOf("<!-- skill-questions-disable-file unread-question -->\n", ...parts);
    assert.equal(cli(["ask", silenced], "\nOslo\n").status, 0);
  });

  it("names an order to ask that has no written question, and is complete without it", () => {
    const path = fileOf(queryBlock("First?", ["A", "B"], "default: 2"), "Use AskUserQuestion to settle the rest.\n");
    const { status, stdout, stderr } = cli(["ask", path, "--defaults"]);
    assert.deepEqual([status, stdout], [0, "[Elicitation complete]\nFirst?: B\n"]);
    assert.match(stderr, /SKILL\.md:14: the agent is told to ask here, but no written question was found/);
  });

  it("refuses a chain that leads into a block that cannot be read", () => {
    const path = fileOf(queryBlock("City?", ["Oslo", "More…"]), queryBlock("City? (2)", []));
    const { status, stdout } = cli(["ask", path, "--line", "1"], "2\n");
    assert.deepEqual([status, stdout], [2, ""]);
  });

  it('does not let a stray "More…" swallow the next section\'s question', () => {
    const path = fileOf(
      queryBlock("City?", ["Oslo", "More…"]),
      "\n## Clean up\n",
      queryBlock("Data?", ["Keep", "Drop"]),
    );
    assert.equal(cli(["ask", path], "1\n2\n").stdout, "[Elicitation complete]\nCity?: Oslo | Data?: Drop\n");
  });

  it("says in JSON where each value came from, and applies defaults at the end of input", () => {
    assert.deepEqual(JSON.parse(cli(["ask", SHIP, "--format", "json"], "by hand\n4").stdout), {
      status: "complete",
      answers: [
        { key: "Rollout", value: "by hand", source: "typed" },
        { key: "Checks", value: ["Migration dry run"], source: "chosen" },
        { key: "service", value: FALLBACK, source: "defaulted" },
        { key: "region", value: FALLBACK, source: "defaulted" },
        { key: "ticket", value: "", source: "defaulted" },
      ],
      waiting: null,
    });
  });

  it("reads no reply with --defaults", () => {
    assert.match(
      cli(["ask", SHIP, "--defaults"], "3\n").stdout,
      /^Rollout: Canary \| .* service: \[instruction\] Read/m,
    );
  });

  it("stops with status 3 at a question with no default, and keeps the answers so far", () => {
    const { status, stdout, stderr } = cli(["ask", STALLS, "--format", "json"], "1\n");
    assert.deepEqual(JSON.parse(stdout), {
      status: "awaiting_input",
      answers: [{ key: "First?", value: "A", source: "chosen" }],
      waiting: { key: "Second?", question: "Second?" },
    });
    assert.match(stderr, /SKILL\.md:14: still awaiting your answer to "Second\?"/);
    assert.equal(status, 3);
  });

  for (const [flags, reply, message] of [
    [[], "7", /"Second\?"\. 7 is out of range/],
    [[], "1 2", /takes only one/],
    [["--no-free-text"], "E", /"E" is not an option/],
  ]) {
    it(`fails on the reply "${reply}", and keeps the answers so far`, () => {
      const { status, stdout, stderr } = cli(["ask", STALLS, ...flags], `1\n${reply}\n1\n`);
      assert.match(stderr, message);
      assert.match(stdout, /^\[Elicitation incomplete\]\nFirst\?: A\n/);
      assert.equal(status, 2);
    });
  }

  it("asks only the questions on the lines given", () => {
    assert.equal(
      cli(["ask", STALLS, "--line", "16", "--line", "14"], "d\n").stdout,
      "[Elicitation complete]\nSecond?: D\n",
    );
  });

  it("follows a chain", () => {
    const file = fileOf(
      queryBlock("Store?", ["A", "More…"], "default: 2"),
      queryBlock("Store? (2 of 2)", ["B", "C"], "default: 2"),
    );
    const answer = (input) => cli(["ask", file, "--line", "1"], input).stdout.split("\n")[1];
    assert.deepEqual(["1\n", "2\n1\n", ""].map(answer), ["Store?: A", "Store?: B", "Store?: C"]);
  });

  it("applies the defaults of a file that comes on standard input", () => {
    assert.match(cli(["ask", "-"], queryBlock("Go?", ["A", "B"], "default: 2")).stdout, /^Go\?: B$/m);
  });

  it("writes its events", () => {
    const events = join(folderWith(), "events.jsonl");
    cli(["ask", STALLS, "--events", events], "\n");
    assert.deepEqual(
      eventsIn(events).map(({ event, key, line, value, source }) => [event, key, line, value, source]),
      [
        ["question_asked", "First?", 1, undefined, undefined],
        ["question_answered", "First?", 1, "B", "defaulted"],
        ["question_asked", "Second?", 14, undefined, undefined],
        ["awaiting_input", "Second?", 14, undefined, undefined],
      ],
    );
  });

  it("serves a program that replies as it is asked and never closes the pipe", async () => {
    const events = join(folderWith(), "events.jsonl");
    const child = spawn(process.execPath, [CLI, "ask", STALLS, "--events", events]);
    const [output, closed] = [text(child.stdout), once(child, "close")];
    for await (const line of createInterface({ input: child.stderr })) {
      if (line === "awaiting your answer") child.stdin.write(`${eventsIn(events).at(-1).options[1].label}\n`);
    }
    assert.equal(await output, "[Elicitation complete]\nFirst?: B | Second?: D\n");
    assert.equal((await closed)[0], 0);
  });

  it("stops with status 3 when interrupted, though there is a default", async () => {
    const child = spawn(process.execPath, [CLI, "ask", STALLS]);
    const [output, closed] = [text(child.stdout), once(child, "close")];
    for await (const line of createInterface({ input: child.stderr })) {
      if (line === "awaiting your answer") child.kill("SIGINT");
    }
    assert.match(await output, /\[Awaiting input\] First\?/);
    assert.equal((await closed)[0], 3);
  });

  it("lets no control character of an author's out", () => {
    const file = fileOf(queryBlock("Go\\e[2J?", ["A\\x9b", "B\\a"]));
    for (const [format, input] of [
      ["payload", "1"],
      ["json", "1"],
      ["payload", ""],
      ["json", "9"],
    ]) {
      const { stdout, stderr } = cli(["ask", file, "--format", format], input);
      assert.match(stdout, /Go.*2J/);
      assert.doesNotMatch(stdout + stderr, /(?!\n)\p{Cc}/u);
    }
  });

  for (const [cause, args, message] of [
    ["a line with no question", [STALLS, "--line", "12"], /no question on line 12\. The nearest start on lines 1, 14/],
    ["a file with no question", [fileOf("# Notes\n")], /has no question to ask/],
    ["a broken block", [fileOf("<!-- query\ntype: choice\nquestion: Go?\n-->\n")], /:1: This block has no options/],
    ["events that cannot be written", [STALLS, "--events", join(folderWith(), "no/events")], /Cannot write the events/],
    ["events over the questions", [STALLS, "--events", STALLS], /would overwrite/],
  ]) {
    it(`refuses ${cause}`, () => {
      const { status, stdout, stderr } = cli(["ask", ...args]);
      assert.match(stderr, message);
      assert.deepEqual([status, stdout], [2, ""]);
    });
  }
});
