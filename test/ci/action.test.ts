import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "yaml";
import { condaPackage } from "../../scripts/programs";
import { run } from "../support/cli";
import { folderWith } from "../support/folder";
import { BAD_DEFAULT, GOOD, NO_DEFAULT } from "../support/samples";

const ACTION = parse(readFileSync("action.yml", "utf8"));

/** Runs the action's steps as GitHub's runner would, up to the first that fails. */
function runAction(workspace, given = {}) {
  const valueOf = (text) =>
    text.replace(/\$\{\{ (?:inputs\.(\S+)|github\.action_path) \}\}/, (_, input) =>
      input ? (given[input] ?? ACTION.inputs[input].default ?? "") : resolve("."),
    );
  const runner = { GITHUB_ACTION_PATH: resolve("."), GITHUB_STEP_SUMMARY: join(workspace, "summary") };
  let result;
  for (const step of ACTION.runs.steps) {
    const env = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, valueOf(value)]));
    result = spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
      cwd: resolve(workspace, valueOf(step["working-directory"])),
      env: { ...process.env, ...runner, ...env },
      encoding: "utf8",
    });
    if (result.status !== 0) break;
  }
  return result;
}

describe("the GitHub Action", () => {
  const repository = () =>
    folderWith({ ".git/HEAD": "", "my skills/bad.md": BAD_DEFAULT, "good.md": GOOD, "unset.md": NO_DEFAULT });

  it("annotates a fault from the repository's root, sums up, writes SARIF and fails", () => {
    const folder = repository();
    const { status, stdout } = runAction(folder, { "working-directory": "my skills", sarif: "found.sarif" });
    assert.match(stdout, /^::error file=my skills\/bad\.md,line=11,/);
    assert.match(readFileSync(join(folder, "summary"), "utf8"), /invalid-default/);
    assert.equal(JSON.parse(readFileSync(join(folder, "my skills/found.sarif"), "utf8")).runs[0].results.length, 1);
    assert.equal(status, 1);
  });

  it("passes on each of its inputs", () => {
    const folder = repository();
    run(folder, ["check", "--baseline", "known.json", "--update-baseline"]);
    const statuses = [
      { paths: "good.md\nunset.md\n", platforms: "codex, claude-code" },
      { paths: "good.md\nmy skills\n" },
      { paths: "unset.md", "max-warnings": "0" },
      { baseline: "known.json", "max-warnings": "0" },
      { platforms: "$(true)" },
    ].map((inputs) => runAction(folder, inputs).status);
    assert.deepEqual(statuses, [0, 1, 1, 0, 2]);
  });

  it("passes actionlint, as do our workflow and the one in the docs", function () {
    this.timeout(600_000);
    const documented = /^```yaml\n(name: [^]*?)^```/m.exec(readFileSync("docs/ci.md", "utf8"))[1];
    const folder = folderWith({
      ".git/HEAD": "",
      "action.yml": readFileSync("action.yml"),
      ".github/workflows/test.yml": readFileSync(".github/workflows/test.yml"),
      ".github/workflows/docs.yml": documented.replace(/OWNER\/skill-questions@\S+/, "./"),
    });
    const actionlint = join(condaPackage("actionlint", "1.7.12"), "bin/actionlint");
    const { status, stdout, stderr } = spawnSync(actionlint, ["-verbose"], { cwd: folder, encoding: "utf8" });
    assert.deepEqual([status, stdout], [0, ""]);
    assert.match(stderr, /Linting 2 files/);
  });
});
