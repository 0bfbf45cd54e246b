// V8 scans all of a script before it runs any of it, so what a start does not need is kept in files of its own. The
// source loads each with a `require` inside a function.
import { writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build, transformSync } from "esbuild";

/** Each becomes a file in dist/lib. */
export const LATE_LIBRARIES = [
  "yaml",
  "picomatch",
  "jsonc-parser",
  "ignore",
  "string-width",
  "entities",
  "marked",
  "toml-eslint-parser",
];

/**
 * Builds a Node program as several files: one for each entry point, and one for the code that each group of them shares.
 * @param {import("esbuild").BuildOptions & { entryPoints: Record<string, string> }} program
 */
export async function buildInParts(program) {
  const [name] = Object.keys(program.entryPoints);
  const result = await build({
    ...program,
    // esbuild splits only ES modules, which Node takes longer to load, so each is then turned into CommonJS.
    format: "esm",
    splitting: true,
    chunkNames: `${name}-[hash]`,
    plugins: [lateLibraries, lateParts(program.entryPoints)],
    // V8 builds the table of a pattern's \p{…} on scanning it, even in a function that never runs, unless it is a string.
    supported: { "regexp-sticky-and-unicode-flags": false },
    write: false,
    metafile: true,
  });
  // Minified only here, since V8 is slower to compile the wrappers that esbuild writes when it minifies a bundle.
  for (const { path, text } of result.outputFiles)
    writeFileSync(path, asAscii(transformSync(text, { format: "cjs", minify: true }).code));
  return result;
}

/** @type {import("esbuild").Plugin} */
export const lateLibraries = {
  name: "late-libraries",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${LATE_LIBRARIES.join("|")})$`) }, ({ path, kind }) => {
      if (kind === "require-call") return { path: `./lib/${path}.js`, external: true };
      return path === "entities" ? { path, namespace: "late" } : undefined;
    });
    // commonmark imports these tables at its top, and needs them only on meeting an entity such as `&euro;`.
    build.onLoad({ filter: /^entities$/, namespace: "late" }, () => ({
      contents: `export const decodeHTMLStrict = (text) => require("entities").decodeHTMLStrict(text);`,
    }));
    // Its renderers are never used, but it does not say that they can be left out.
    build.onResolve({ filter: /^\.\/render\/\w+\.js$/ }, ({ path, resolveDir }) => {
      return { path: resolve(resolveDir, path), sideEffects: false };
    });
    // The LSP library imports these at its top, for helpers that a server does not call.
    build.onResolve({ filter: /^(crypto|child_process)$/ }, ({ path }) => ({ path, namespace: "late" }));
    build.onLoad({ filter: /^(crypto|child_process)$/, namespace: "late" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require("node:${path}")[name] });`,
    }));
  },
};

/**
 * A `require` of an entry point's source loads its file.
 * @param {Record<string, string>} entryPoints
 * @returns {import("esbuild").Plugin}
 */
function lateParts(entryPoints) {
  const names = new Map(Object.entries(entryPoints).map(([name, path]) => [relative(".", path), name]));
  return {
    name: "late-parts",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) => {
        const name = kind === "require-call" && names.get(relative(".", resolve(resolveDir, path)));
        return name ? { path: `./${name}.js`, external: true } : undefined;
      });
    },
  };
}

/**
 * esbuild leaves regular expressions as written, and one wide character doubles a script's size in V8.
 * @param {string} code
 */
function asAscii(code) {
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
