import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import manifest from "../../package.json";
import { configSchema, editorSettings } from "../../scripts/schema";
import { found, run } from "../support/cli";
import { folderWith } from "../support/folder";
import { BAD_DEFAULT, GOOD, NO_DEFAULT } from "../support/samples";

const CONFIG = ".skill-questions.json";

describe("the config file", () => {
  it("applies from the nearest folder upward, unmerged", () => {
    const folder = folderWith({
      [CONFIG]: '{ "rules": { "missing-default": "off" } }',
      "a/deep/x.md": NO_DEFAULT,
      [`b/${CONFIG}`]: "// Comments are allowed.\n{}",
      "b/x.md": NO_DEFAULT,
    });
    assert.deepEqual(found(folder), ["b/x.md missing-default"]);
    assert.deepEqual(found(folder, "--config", CONFIG), []);
  });

  it("includes and ignores by globs that are relative to it", () => {
    const folder = folderWith({
      [`sub/${CONFIG}`]: '{ "include": ["*.md.tmpl"], "ignore": ["drafts/**"] }',
      "sub/a/x.md.tmpl": BAD_DEFAULT,
      "sub/drafts/x.md": BAD_DEFAULT,
      "drafts/x.md": BAD_DEFAULT,
      "x.md.tmpl": BAD_DEFAULT,
    });
    assert.deepEqual(found(folder), ["drafts/x.md invalid-default", "sub/a/x.md.tmpl invalid-default"]);
  });

  it("names the agents whose rules apply, and --platform overrides it", () => {
    const folder = folderWith({
      [CONFIG]: '{ "platforms": ["copilot-cli"] }',
      "x.md": GOOD.replace("SQLite", '"[No preference]"'),
    });
    assert.deepEqual(found(folder), []);
    assert.deepEqual(found(folder, "--platform", "claude-code"), ["x.md reserved-label"]);
  });

  for (const [text, message] of [
    [
      '{\n  "rules": { "option-cont": "off" }\n}',
      /:2:14: There is no rule "option-cont"\. Did you mean "option-count"/,
    ],
    ['{ "rules": { "option-count": "loud" } }', /:1:30: There is no level "loud"/],
    ['{ "platforms": ["claude"] }', /:1:17: There is no agent "claude"/],
    ['{ "platform": [] }', /:1:3: There is no setting "platform"/],
    ['{ "ignore": "drafts" }', /:1:13: "ignore" must be a list/],
    ['{ "rules": {} "ignore": [] }', /:1:15: This is not valid JSON: comma expected/],
    ['{ "rules": 1, "ignores": [] }', /:1:12: "rules" must.*\n.*:1:15: There is no setting/],
    ["[]", /must be an object/],
    ["", /holds no settings/],
  ]) {
    it(`stops check at ${JSON.stringify(text)}, and names the place`, () => {
      const { status, stderr } = run(folderWith({ [CONFIG]: text, "x.md": GOOD }), ["check"]);
      assert.equal(status, 2);
      assert.match(stderr, /\.skill-questions\.json:\d+:\d+/);
      assert.match(stderr, message);
    });
  }
});

describe("the config's schema", () => {
  it("and the editor's settings are what `npm run generate` writes", () => {
    assert.deepEqual(JSON.parse(readFileSync("syntaxes/config.schema.json", "utf8")), configSchema());
    for (const [name, setting] of Object.entries(editorSettings())) {
      assert.deepEqual(manifest.contributes.configuration.properties[name], setting);
    }
  });

  it("takes a valid config, and no unknown rule", () => {
    const valid = new Ajv({ strict: false }).compile(configSchema());
    assert.ok(valid({ platforms: ["codex"], rules: { "option-count": "off" }, include: ["*.tmpl"], ignore: [] }));
    assert.ok(!valid({ rules: { "option-cont": "off" } }));
  });
});
