import assert from "node:assert/strict";
import { folderWith } from "../support/folder";
import { SERVER, startServer, uriOf } from "../support/lsp";
import { BAD_DEFAULT, FRONT_MATTER, GOOD } from "../support/samples";

const START = { line: 0, character: 0 };
const MILLIONS_OF_LINES = "\r".repeat(7_900_000);

describe("a server with 256 MB of heap", function () {
  this.timeout(120_000);

  for (const [name, files] of Object.entries({
    "SKILL.md": { "SKILL.md": FRONT_MATTER + BAD_DEFAULT + MILLIONS_OF_LINES },
    "the guide": {
      "SKILL.md": FRONT_MATTER + GOOD,
      "references/asking-questions.md": `a${MILLIONS_OF_LINES.repeat(2)}b`,
    },
  })) {
    it(`offers to link the guide when ${name} has millions of lines`, async () => {
      const folder = folderWith(files);
      const uri = uriOf(folder, "SKILL.md");
      const server = await startServer({ args: ["--max-old-space-size=256", SERVER, "--stdio"], folders: [folder] });
      try {
        await server.open(uri, files["SKILL.md"]);
        const diagnostics = await server.change(uri, { range: { start: START, end: START }, text: "" });
        const range = { start: START, end: { line: 99, character: 0 } };
        const offered = server.ask("codeAction", uri, { range, context: { diagnostics } });
        const actions = await Promise.race([offered, server.ended.then(() => assert.fail("the server died"))]);
        assert.ok(actions.some(({ title }) => title.startsWith("Add the agent guide")));
      } finally {
        await server.stop();
      }
    });
  }
});
