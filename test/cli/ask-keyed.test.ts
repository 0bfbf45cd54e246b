import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../support/folder";
import { cli, fileOf, queryBlock, SHIP } from "./ask-support";

const WIZARD = "examples/set-up-service/SKILL.md";
const DOCKER = "The repo has a Dockerfile";

const flags = (answers) => answers.flatMap((answer) => ["--answer", answer]);
const keyed = (file, ...answers) => cli(["ask", file, ...flags(answers)], "never read\n");
const pairs = ({ stdout }) => stdout.split("\n")[1];
const saved = (text) => join(folderWith({ "answers.yaml": text }), "answers.yaml");

function assertRefused({ status, stdout, stderr }, pattern) {
  assert.match(stderr, pattern);
  assert.equal(status, 2);
  assert.doesNotMatch(stdout, /Elicitation complete/);
}

describe("ask, on the wizard", function () {
  this.timeout(30_000);

  it("goes down the container's branch, filling in each answer", () => {
    const result = cli(["ask", WIZARD], "api\n\n1\nprod-eu\n2\ny\n2\n1\n");
    assert.equal(
      pairs(result),
      "service: api | port: 8080 | hosting: Container | target: prod-eu | rollout: All at once | build: Replace it | confirm: Create them",
    );
    assert.match(result.stderr, /port does api listen.*at run time: The contexts.*one for api.*true\? The repo has/s);
    assert.doesNotMatch(result.stderr, /machine does|took "/);
  });

  it("goes down the virtual machine's, under the same name", () => {
    const result = keyed(WIZARD, "service=db", "hosting=Virtual machine", "target=Large", `${DOCKER}=no`, "confirm=2");
    assert.deepEqual(
      [result.status, result.stderr, pairs(result)],
      [
        0,
        "",
        "service: db | port: 8080 | hosting: Virtual machine | target: Large | rollout: Canary | confirm: Plan only",
      ],
    );
  });

  it("stops where a person must answer, and says which sentence it assumed", () => {
    const { status, stdout, stderr } = cli(["ask", WIZARD, "--defaults", "--format", "json"]);
    assert.equal(status, 3);
    assert.match(stderr, /took "The repo has a Dockerfile" to be true.*must-answer/s);
    assert.equal(JSON.parse(stdout).waiting.key, "confirm");
    assert.deepEqual(JSON.parse(stdout).sentences, [{ sentence: DOCKER, holds: true, assumed: true }]);
  });

  it("takes any text for options that are found, even with free text off", () => {
    const result = cli(["ask", WIZARD, "--no-free-text", ...flags(["target=2024", "confirm=1"])]);
    assert.match(pairs(result), /target: 2024 /);
  });

  it("prints what the docs say", () => {
    const docs = readFileSync("docs/ask.md", "utf8");
    const answers = /```yaml\n(# serverless\.yaml[^`]*)```/.exec(docs)[1];
    const { stdout } = cli(["ask", WIZARD, "--answers", saved(answers), "--no-free-text"]);
    assert.ok(docs.includes(`--no-free-text\n${stdout}\`\`\``), stdout);
  });
});

describe("ask, by key", function () {
  this.timeout(30_000);

  it("reads YAML or JSON as it is written, and lets a flag take its place", () => {
    const yaml = "\uFEFFservice: 007\r\nregion: no\r\nticket: 1.10\r\nRollout: Canary\r\nChecks: [Load test, 1]";
    const json = '{"service": "007", "region": "no", "ticket": 1.10, "Rollout": null, "Checks": ["Load test", 1]}';
    for (const text of [yaml, json]) {
      assert.equal(
        pairs(cli(["ask", SHIP, "--answers", saved(text), "--answer", "Rollout=in place"])),
        "Rollout: In place | Checks: Unit tests, Load test | service: 007 | region: no | ticket: 1.10",
      );
    }
  });

  it("gathers a repeated flag for a multi-choice, and takes an empty list for none", () => {
    assert.match(pairs(keyed(SHIP, "Checks=3", "Checks=Unit tests")), /Checks: Unit tests, Load test \|/);
    assert.match(pairs(cli(["ask", SHIP, "--answers", saved("Checks: []")])), /Checks: {2}\|/);
  });

  it("keeps a value whole, and finds a key that holds an equals sign", () => {
    assert.match(pairs(keyed(SHIP, "service=1. a=b 2. c")), /service: 1\. a=b 2\. c \| region: \[instruction\]/);
    assert.equal(pairs(keyed(fileOf(queryBlock("Is x=1?", ["Yes", "No"])), "Is x=1?=No")), "Is x=1?: No");
  });

  it("finds a label in any part of a chain, and a repeated key by its number", () => {
    const city = (labels) => queryBlock("City?", labels, "default: 1");
    const file = fileOf(city(["Oslo", "More…"]), city(["Lima", "More…"]), city(["Kyiv", "Graz"]), city(["A", "B"]));
    for (const label of ["Oslo", "Lima", "Graz"]) {
      assert.equal(pairs(keyed(file, `City?=${label}`, "City? 2=B")), `City?: ${label} | City? 2: B`);
    }
  });

  it('refuses "More…" as the answer to a chain', () => {
    const file = fileOf(queryBlock("City?", ["Oslo", "More…"]), queryBlock("Where else?", ["Kyiv", "Graz"]));
    assertRefused(keyed(file, "City?=More…"), /"More…" only opens the next part/);
  });

  it("takes a label that is a number as that label", () => {
    const file = fileOf(queryBlock("Replicas?", ["3", "1", "2"]));
    assert.equal(pairs(cli(["ask", file, "--answers", saved("Replicas?: 3")])), "Replicas?: 3");
    assert.equal(pairs(keyed(file, "Replicas?=#3")), "Replicas?: 2");
  });

  it("says where a condition rests on a fallback", () => {
    const gather =
      "<!-- gather\nprompt: Say.\nfields:\n  - name: region\n    question: Where?\nfallback: Look it up.\n-->\n";
    const file = fileOf(gather, queryBlock("Consent?", ["Yes", "No"], "when:\n  region: eu"));
    assert.match(cli(["ask", file, "--defaults"]).stderr, /did not ask "Consent\?": it tests "region"/);
  });

  it("says where a slip in a condition hid a question", () => {
    const after = (when) =>
      fileOf(queryBlock("Go?", ["A", "B"], "name: go\ndefault: 1"), queryBlock("Sure?", ["A", "B"], when));
    assert.match(cli(["ask", after("when: {og: A}"), "--defaults"]).stderr, /"og", which is no earlier answer's key/);
    assert.match(cli(["ask", after("when: {go: C}"), "--defaults"]).stderr, /"go" for no label that it has/);
    assert.equal(cli(["ask", after("when: {go: B}"), "--defaults"]).stderr, "");
  });

  describe("refuses with status 2", () => {
    it("an unknown key", () => {
      assertRefused(keyed(WIZARD, "hostng=1"), /No question has the key "hostng"\. Did you mean "hosting"\?/);
      assertRefused(keyed(WIZARD, "colour=1"), /The keys are "service", "port"/);
      assertRefused(keyed(WIZARD, "hosting"), /--answer takes KEY=VALUE/);
    });

    it("an answer to a question that is not reached, though a later one waits", () => {
      assertRefused(
        keyed(WIZARD, "hosting=Serverless", "rollout=Canary"),
        /SKILL\.md:\d+: "rollout" has an answer, but was not reached\. It is asked only if hosting is "Container" or/,
      );
    });

    it("an ambiguous value", () => {
      assertRefused(keyed(WIZARD, "hosting=1", "hosting=2"), /2 answers are given, and this question takes one/);
      assertRefused(keyed(fileOf(queryBlock("Go?", ["Yes, now", "Yes, later"])), "Go?=yes"), /ambiguous/);
      assertRefused(keyed(WIZARD, `${DOCKER}=maybe`), /"maybe" is not an option/);
    });

    it("a file that is no mapping of texts", () => {
      const from = (text) => cli(["ask", SHIP, "--answers", saved(text)]);
      assertRefused(from("- Canary\n"), /answers\.yaml:1: The answers must be a mapping/);
      assertRefused(from("service: a\nservice: b\n"), /answers\.yaml:2: .*unique/);
      assertRefused(from("service: a\nregion:\n  name: b\n"), /answers\.yaml:2: An answer must be text/);
    });

    it("to write the events over the answers", () => {
      const path = saved("service: a\n");
      assertRefused(cli(["ask", SHIP, "--answers", path, "--events", path]), /would overwrite/);
    });
  });
});
