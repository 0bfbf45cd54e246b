import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { TextDocument } from "vscode-languageserver-textdocument";
import { run } from "../support/cli";
import { folderWith, writeFiles } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";

const SEEDS = ["ship-service", "triage-bug"].map((name) =>
  readFileSync(join(__dirname, "../../examples", name, "SKILL.md"), "utf8"),
);
const TYPED = ["", "\n", "\r\n", "  ", "\t", ": ", "-->", "<!--", "```\n", '"', "[", "}", " #", "> ", "- ", "😀", "9"];

const edit = fc.record({ at: fc.nat(2000), removed: fc.nat(30), text: fc.constantFrom(...TYPED) });
const session = fc.record({ seed: fc.constantFrom(...SEEDS), edits: fc.array(edit, { minLength: 1, maxLength: 8 }) });

describe("the editor and check", () => {
  it("agree on files after random edits, which check reads afresh", async () => {
    const folder = folderWith();
    const server = await startServer({ folders: [folder] });
    const inEditor = [];
    for (const [index, { seed, edits }] of fc.sample(session, { seed: 7, numRuns: 150 }).entries()) {
      const file = `${String(index).padStart(3, "0")}/SKILL.md`;
      const uri = uriOf(folder, file);
      const document = TextDocument.create(uri, "skill", 1, seed);
      let diagnostics = await server.open(uri, seed, "skill");
      for (const { at, removed, text } of edits) {
        const range = { start: wholeCharacter(document, at), end: wholeCharacter(document, at + removed) };
        TextDocument.update(document, [{ range, text }], 0);
        diagnostics = await server.change(uri, { range, text });
      }
      writeFiles(folder, { [file]: document.getText() });
      inEditor.push(...diagnostics.map((diagnostic) => asReported(file, diagnostic)));
    }
    await server.stop();
    assert.ok(new Set(inEditor.map(({ rule }) => rule)).size > 5, "the edits raise too few rules to prove much");
    assert.deepEqual(JSON.parse(run(folder, ["check", "--format", "json"]).stdout), inEditor);
  });
});

/** An editor never puts the cursor inside a surrogate pair or a CRLF. */
function wholeCharacter(document, offset) {
  return document.positionAt(/^([\ud800-\udbff]|\r)/.test(document.getText()[offset - 1] ?? "") ? offset - 1 : offset);
}

function asReported(file, { range: { start, end }, severity, code, message }) {
  const place = {
    line: start.line + 1,
    column: start.character + 1,
    endLine: end.line + 1,
    endColumn: end.character + 1,
  };
  return { file, ...place, severity: ["error", "warning", "info"][severity - 1], rule: code, message };
}
