import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { buildSync } from "esbuild";

describe("the source", () => {
  it("has no import cycle at run time", () => {
    const entryPoints = ["client/src", "server/src"]
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
      .filter((path) => /(?<!\.d)\.tsx?$/.test(path));
    const imports = entryPoints.map((path) => `import ${JSON.stringify(`./${path}`)};`).join("\n");
    const { inputs } = buildSync({
      stdin: { contents: imports, resolveDir: "." },
      bundle: true,
      packages: "external",
      platform: "node",
      outdir: "unwritten",
      metafile: true,
      write: false,
    }).metafile;

    const cycles = [];
    const done = new Set();
    const visit = (path, trail) => {
      if (trail.includes(path)) return void cycles.push([...trail.slice(trail.indexOf(path)), path].join(" → "));
      if (done.has(path)) return;
      for (const next of inputs[path]?.imports ?? []) visit(next.path, [...trail, path]);
      done.add(path);
    };
    visit("<stdin>", []);
    assert.ok(done.size >= entryPoints.length);
    assert.deepEqual(cycles, []);
  });
});
