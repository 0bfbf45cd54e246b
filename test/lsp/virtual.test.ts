import assert from "node:assert/strict";
import { join } from "node:path";
import { guideText } from "../../server/src/guide/guide";
import { GUIDE_PATH, GUIDE_LINK } from "../../server/src/guide/pointer";
import { OUR_CLIENT, startServer } from "../support/lsp";
import { BAD_DEFAULT, FRONT_MATTER, GOOD, NO_DEFAULT, codesOf } from "../support/samples";
import { until } from "../support/until";

const ROOT = "vfs://github/owner/repo";
const CONFIG = ".skill-questions.json";
const DISKLESS = ["--require", require.resolve("tsx/cjs"), join(__dirname, "diskless-server.ts")];

describe("a workspace that only the editor can reach", () => {
  let server, asked;
  afterEach(() => server.stop());
  const checkAll = () => server.connection.sendRequest("skillQuestions/checkWorkspace", {});
  const shows = (uri, codes) => until(() => assert.deepEqual(codesOf(server.shown.get(uri)), codes), 10_000);

  /** `first` runs before each answer, and may hold it back or fail it. */
  async function start(files, { root = ROOT, args, first } = {}) {
    asked = [];
    server = await startServer({ args, folders: [root], capabilities: OUR_CLIENT });
    server.connection.onRequest("skillQuestions/lookUp", async ({ lookups }) => {
      asked.push(...lookups);
      await first?.(lookups);
      return lookups.map(({ uri, wants }) => {
        const text = files[uri.slice(root.length + 1)];
        if (uri.startsWith(root) && text !== undefined)
          return { kind: "file", bytes: Buffer.from(text).toString("latin1") };
        const inside = Object.keys(files).filter((name) => `${root}/${name}`.startsWith(`${uri}/`));
        const steps = inside.map((name) => `${root}/${name}`.slice(uri.length + 1).split("/"));
        const entries = new Map(
          steps.map(([name, ...rest]) => [name, { name, kind: rest.length ? "folder" : "file" }]),
        );
        return inside.length && wants !== "bytes"
          ? { kind: "folder", entries: [...entries.values()] }
          : { error: "gone" };
      });
    });
  }

  it("follows its config, its baseline and a skill's link to the guide", async () => {
    const known = { rule: "invalid-default", severity: "error", question: "Which database?", text: "7", count: 1 };
    await start({
      [CONFIG]: '{ "baseline": "known.json", "ignore": ["drafts"] }',
      "known.json": JSON.stringify({ version: 1, files: { "s/a.md": [known] } }),
      "drafts/a.md": BAD_DEFAULT,
      "s/SKILL.md": FRONT_MATTER + GUIDE_LINK,
      [`s/${GUIDE_PATH}`]: guideText(),
      "s/a.md": BAD_DEFAULT,
      "t/SKILL.md": `${FRONT_MATTER}${GUIDE_LINK}\n\n${GOOD}`,
    });
    assert.deepEqual(codesOf(await server.open(`${ROOT}/s/b.md`, BAD_DEFAULT)), ["invalid-default"]);
    await checkAll();
    await shows(`${ROOT}/t/SKILL.md`, ["missing-guide"]);
    assert.deepEqual([...server.shown.keys()], [`${ROOT}/s/b.md`, `${ROOT}/t/SKILL.md`]);
    assert.deepEqual(
      server.heard.filter(({ method }) => method.startsWith("window/")),
      [],
    );
  });

  it("is converted to blocks", async () => {
    await start({ "s/SKILL.md": `${FRONT_MATTER}Use AskUserQuestion: "Which store?"\n\nA) Postgres\nB) SQLite\n` });
    const { converted, changes } = await server.connection.sendRequest("skillQuestions/convert", { uri: ROOT });
    assert.equal(converted, 1);
    assert.deepEqual(changes.map(({ uri }) => uri).sort(), [`${ROOT}/s/SKILL.md`, `${ROOT}/s/${GUIDE_PATH}`]);
  });

  it("is checked where it is a local folder that a browser has opened", async () => {
    await start({ "s/a.md": BAD_DEFAULT }, { root: "file:///skills", args: DISKLESS });
    assert.deepEqual(await checkAll(), { files: 1, questions: 1, errors: 1, warnings: 0, skipped: [] });
  });

  it("still has an open file checked when every lookup fails", async () => {
    await start({}, { first: () => Promise.reject(new Error("Offline.")) });
    void server.open(`${ROOT}/a.md`, BAD_DEFAULT);
    await shows(`${ROOT}/a.md`, ["invalid-default"]);
  });

  it("does not keep typing waiting for a file that a scan is fetching", async () => {
    const isSlow = (lookups) => lookups.some(({ uri }) => uri.endsWith("slow.md"));
    await start({ "slow.md": GOOD }, { first: (lookups) => isSlow(lookups) && new Promise(() => {}) });
    await server.open(`${ROOT}/a.md`, GOOD);
    checkAll().catch(() => undefined);
    await until(() => assert.ok(isSlow(asked)), 10_000);
    void server.change(`${ROOT}/a.md`, { text: NO_DEFAULT });
    await shows(`${ROOT}/a.md`, ["missing-default"]);
  });

  it("fetches nothing again for a key press in a SKILL.md", async () => {
    await start({ "s/SKILL.md": FRONT_MATTER, "s/a.md": GOOD });
    await server.open(`${ROOT}/s/SKILL.md`, FRONT_MATTER);
    await server.open(`${ROOT}/s/a.md`, GOOD);
    await server.change(`${ROOT}/s/SKILL.md`, { text: `${FRONT_MATTER}Read` });
    asked = [];
    await server.change(`${ROOT}/s/SKILL.md`, { text: `${FRONT_MATTER}Read asking-questions first.\n` });
    await shows(`${ROOT}/s/a.md`, []);
    assert.deepEqual(asked, []);
  });
});
