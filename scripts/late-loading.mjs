// V8 scans all of a bundle before it runs any of it, so what most starts never need is kept out of the bundle.

/** The source loads each of these with a `require` inside a function. Each becomes a file in dist/lib. */
export const LATE_LIBRARIES = ["yaml", "picomatch", "jsonc-parser", "ignore", "string-width"];

/** The LSP library loads these at its start, for helpers that a server does not call. */
const LATE_BUILT_INS = /^(crypto|child_process)$/;

export const lateLoading = {
  name: "late-loading",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${LATE_LIBRARIES.join("|")})$`) }, ({ path, kind }) => {
      return kind === "require-call" ? { path: `./lib/${path}.js`, external: true } : undefined;
    });
    build.onResolve({ filter: LATE_BUILT_INS }, ({ path }) => ({ path, namespace: "late" }));
    build.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require("node:${path}")[name] });`,
    }));
  },
};
