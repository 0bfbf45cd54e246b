import assert from "node:assert/strict";
import { run } from "../support/cli";
import { folderWith } from "../support/folder";
import { BAD_DEFAULT, GOOD, NO_DEFAULT, SECOND_AS_DEFAULT } from "../support/samples";

const patchOf = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const claudeEvent = (tool_name, tool_input) => ({ hook_event_name: "PostToolUse", tool_name, tool_input });
const codexEvent = (...lines) => claudeEvent("apply_patch", { command: patchOf(...lines) });
const geminiEvent = (tool_name, file_path) => ({ hook_event_name: "AfterTool", tool_name, tool_input: { file_path } });
const nested = (hookEventName) => (additionalContext) => ({ hookSpecificOutput: { hookEventName, additionalContext } });

/** The events are those that the real programs sent, less the keys that are not read. */
const AGENTS = {
  "claude-code": {
    writes: (file_path) => ["Write", "Edit"].map((tool) => claudeEvent(tool, { file_path })),
    read: (file_path) => claudeEvent("Read", { file_path }),
    reply: nested("PostToolUse"),
  },
  "copilot-cli": {
    writes: (path) => [
      ...["create", "edit"].map((toolName) => ({ toolName, toolArgs: { path } })),
      ...["Write", "Edit"].map((tool) => claudeEvent(tool, { path })),
      { toolName: "apply_patch", toolArgs: patchOf(`*** Add File: ${path}`) },
    ],
    read: (path) => ({ toolName: "view", toolArgs: { path } }),
    reply: (additionalContext) => ({ additionalContext }),
  },
  codex: {
    writes: (path) => ["Add File", "Update File"].map((verb) => codexEvent(`*** ${verb}: ${path}`)),
    read: (path) => claudeEvent("Bash", { command: `cat ${path}` }),
    reply: nested("PostToolUse"),
  },
  "gemini-cli": {
    writes: (path) => ["write_file", "replace"].map((tool) => geminiEvent(tool, path)),
    read: (path) => geminiEvent("read_file", path),
    reply: nested("AfterTool"),
  },
  opencode: {
    writes: (filePath) => [
      ...["write", "edit"].map((tool) => ({ tool, args: { filePath } })),
      { tool: "apply_patch", args: { patchText: patchOf(`*** Update File: ${filePath}`) } },
    ],
    read: (filePath) => ({ tool: "read", args: { filePath } }),
    reply: undefined,
  },
};

/** What the hook prints for some input. It runs away from the event's folder, and must always exit with 0. */
function printed(platform, input) {
  const { status, stdout } = run(folderWith(), ["hook", "--platform", platform], input);
  assert.equal(status, 0);
  return stdout;
}

/** The lines of the report on a patch, after its first. */
function reported(files, ...patch) {
  const cwd = folderWith(files);
  const stdout = printed("codex", JSON.stringify({ ...codexEvent(...patch), cwd }));
  const report = stdout ? JSON.parse(stdout).hookSpecificOutput.additionalContext : "";
  return report
    .replaceAll(`${cwd.replaceAll("\\", "/")}/`, "")
    .split("\n")
    .slice(1);
}

const briefly = (lines) => lines.map((line) => line.replace(/:\d+:\d+: (\w+): .* \[(.*)\]$/, " $1 $2"));
const adding = (...paths) => paths.map((path) => `*** Add File: ${path}`);

describe("hook", () => {
  for (const [platform, { writes, read, reply }] of Object.entries(AGENTS)) {
    it(`tells ${platform} of a fault after a write or an edit, and not after a read`, () => {
      const cwd = folderWith({ "a b/x.md": BAD_DEFAULT });
      const [{ message }] = JSON.parse(run(cwd, ["check", "--format", "json"]).stdout);
      const report =
        "skill-questions found faults in the questions of what you have just written:\n" +
        `${cwd.replaceAll("\\", "/")}/a b/x.md:11:10: error: ${message} [invalid-default]`;
      for (const event of [...writes("a b/x.md"), writes(`${cwd}/a b/x.md`)[0]]) {
        const stdout = printed(platform, JSON.stringify({ ...event, cwd }));
        assert.deepEqual(reply ? JSON.parse(stdout) : stdout.trim(), reply ? reply(report) : report);
      }
      assert.equal(printed(platform, JSON.stringify({ ...read("a b/x.md"), cwd })), "");
    });

    it(`prints nothing for ${platform} on input that it does not understand`, () => {
      for (const input of ["", "{", "null", JSON.stringify({ ...writes(7)[0], cwd: [] })]) {
        assert.equal(printed(platform, input), "");
      }
    });
  }

  it("checks each file of a patch once, under its new name, with the errors first and no infos", () => {
    const files = { "a.md": NO_DEFAULT, "new.md": BAD_DEFAULT, "info.md": SECOND_AS_DEFAULT, "other.md": BAD_DEFAULT };
    const patch = [
      ...adding("a.md", "./a.md", "info.md"),
      "+*** Add File: other.md",
      "*** Update File: old.md\r",
      "*** Move to: new.md\r",
      "*** Delete File: gone.md",
    ];
    assert.deepEqual(briefly(reported(files, ...patch)), [
      "new.md error invalid-default",
      "a.md warning missing-default",
    ]);
  });

  it("prints nothing for a sound file, another kind of file, a folder or a glob", () => {
    const files = { "good.md": GOOD, "x.ts": BAD_DEFAULT, "folder.md/x.md": BAD_DEFAULT, "x.md": BAD_DEFAULT };
    assert.deepEqual(reported(files, ...adding("good.md", "x.ts", "folder.md", "*.md")), []);
  });

  it("follows the config file", () => {
    const config = { ignore: ["drafts/**"], include: ["*.tmpl"], rules: { "missing-default": "off" } };
    const files = { "drafts/x.md": BAD_DEFAULT, "x.tmpl": BAD_DEFAULT, "y.md": NO_DEFAULT };
    const lines = reported(
      { ...files, ".skill-questions.json": JSON.stringify(config) },
      ...adding(...Object.keys(files)),
    );
    assert.deepEqual(briefly(lines), ["x.tmpl error invalid-default"]);
  });

  it("still checks under a config file that has a fault", () => {
    const lines = reported({ ".skill-questions.json": '{ "rule": {} }', "x.md": BAD_DEFAULT }, ...adding("x.md"));
    assert.deepEqual(briefly(lines), ["x.md error invalid-default"]);
  });

  it("counts the faults that a short report has no room for", () => {
    const files = Object.fromEntries(Array.from({ length: 23 }, (_, index) => [`${index}.md`, BAD_DEFAULT]));
    assert.deepEqual(reported(files, ...adding(...Object.keys(files))).slice(20), ["And 3 more."]);
  });

  it("says that it cannot read the baseline, and still checks", () => {
    const cwd = folderWith({ ".skill-questions.json": '{ "baseline": "known.json" }', "x.md": BAD_DEFAULT });
    const event = JSON.stringify({ ...codexEvent(...adding("x.md")), cwd });
    const { status, stdout, stderr } = run(cwd, ["hook", "--platform", "codex"], event);
    assert.match(stderr, /baseline .*known\.json: there is no such file/);
    assert.deepEqual([status, stdout.includes("invalid-default")], [0, true]);
  });

  it("does not block the agent when its command line is wrong", () => {
    for (const args of [[], ["--platform"], ["--platform", "cursor"], ["--platfrom", "codex"]]) {
      const { status, stdout, stderr } = run(folderWith(), ["hook", ...args]);
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, /--platform/);
    }
  });
});
