// Measures the three language servers. Every reply is checked, so that a wrong one cannot be fast.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { folderWith } from "../support/folder";
import { startServer, uriOf } from "../support/lsp";
import { SCHEMA, queries, written } from "./inputs";
import { inTurns, timed } from "./timing";

const NAMES = ["floor", "ours", "peer"];
const folder = folderWith({ "schema.json": JSON.stringify(SCHEMA) });
const YAML = {
  validate: true,
  hover: true,
  completion: true,
  schemaStore: { enable: false },
  kubernetesCRDStore: { enable: false },
  schemas: { [uriOf(folder, "schema.json")]: "*.yaml" },
};

export function start(servers) {
  return inTurns(NAMES, 21, async (name) => {
    const { ms, result } = await timed(() => opened(servers, name, 1));
    await result.server.stop();
    return ms;
  });
}

/** An edit, a completion and a hover in a file of this many blocks, and the memory that the server then has. */
export async function typing(servers, blocks) {
  const files = {};
  for (const name of NAMES) files[name] = await opened(servers, name, blocks);
  const edit = await inTurns(NAMES, 31, async (name, round) => (await timed(() => files[name].type(round))).ms);
  // Each is the first request after an edit, as it is for an author.
  const afterEdit = (first, ...request) =>
    inTurns(NAMES, 21, async (name, round) => {
      await files[name].type(first + round);
      return files[name].ask(...request);
    });
  const completion = await afterEdit(100, "completion", "typeValue", /multi-choice/);
  const hover = await afterEdit(200, "hover", "typeKey", /one option or several/);
  const memory = Object.fromEntries(NAMES.map((name) => [name, megabytes(files[name].server)]));
  for (const name of NAMES) await files[name].server.stop();
  return { edit, completion, hover, memory };
}

/** An edit in a file of calls, lists or conditions. The floor gets the same file and the same edits; the peer cannot read them. */
export async function typingIn(servers, form, count) {
  const { text, headerEnd } = written(count, form);
  const uri = uriOf(folder, `${form}.md`);
  const running = {};
  for (const name of ["floor", "ours"]) {
    running[name] = await startServer({ args: [servers[name], "--stdio"], folders: [folder] });
    await running[name].open(uri, text);
  }
  const edit = await inTurns(Object.keys(running), 31, async (name, round) => {
    const change = { range: { start: headerEnd, end: headerEnd }, text: "s" };
    const { ms, result } = await timed(() => running[name].change(uri, change));
    // The header has grown by a letter each round, and its span ends after its quote.
    const ends = result.map(({ code, range }) => [code, range.end.line, range.end.character - round - 2]);
    if (name === "ours") assert.deepEqual(ends, [["header-length", headerEnd.line, headerEnd.character]]);
    return ms;
  });
  for (const server of Object.values(running)) await server.stop();
  return edit;
}

/** Our memory after each tenth of a long session: 10,000 edits, and 1,000 files opened and closed. */
export async function longSession(servers) {
  const { server, type } = await opened(servers, "ours", 100);
  const tenths = [];
  for (let round = 1; round <= 10_000; round++) {
    await type(round);
    if (round % 10 !== 0) continue;
    const uri = uriOf(folder, `${round}.md`);
    assert.equal((await server.open(uri, queries(10).text.replaceAll("service", `service ${round}`))).length, 1);
    await server.close(uri);
    if (round % 1000 === 0) tenths.push(megabytes(server));
  }
  await server.stop();
  return tenths;
}

async function opened(servers, name, blocks) {
  const [extension, language] = name === "peer" ? ["yaml", "yaml"] : ["md", "markdown"];
  const input = queries(blocks, language);
  const uri = uriOf(folder, `questions.${extension}`);
  const settings = ({ section }) => (section === "yaml" ? YAML : {});
  const server = await startServer({ args: [servers[name], "--stdio"], folders: [folder], settings });
  const { line, character } = input.typeValue;
  const isRight = (diagnostics) =>
    name === "floor" || (diagnostics.length === 1 && diagnostics[0].range.start.line === line);

  // The peer may publish once before it has its schema.
  const first = server.published(uri, isRight);
  void server.open(uri, input.text, language);
  await first;
  return {
    server,
    /** Each edit writes text that the server has not seen before. */
    async type(round) {
      const range = { start: { line, character }, end: { line, character: 999 } };
      const word = `wrong${round}`;
      const diagnostics = await server.change(uri, { range, text: word });
      assert.ok(isRight(diagnostics), `${name} gave ${JSON.stringify(diagnostics)}`);
      if (name !== "floor") assert.equal(diagnostics[0].range.end.character, character + word.length);
    },
    async ask(method, place, expected) {
      const { ms, result } = await timed(() => server.ask(method, uri, { position: input[place] }));
      if (name !== "floor") assert.match(JSON.stringify(result), expected, `${name}'s ${method}`);
      return ms;
    },
  };
}

function megabytes({ child }) {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", String(child.pid)], { encoding: "utf8" })) / 1024;
}
