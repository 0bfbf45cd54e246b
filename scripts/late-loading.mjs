// V8 scans all of a bundle before it runs any of it, so what most starts never need is kept out of the bundle.

/** Each becomes a file in dist/lib. The source loads them with a `require` inside a function. */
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

/** @type {import("esbuild").Plugin} */
export const lateLoading = {
  name: "late-loading",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^(${LATE_LIBRARIES.join("|")})$`) }, ({ path, kind }) => {
      if (kind === "require-call") return { path: `./lib/${path}.js`, external: true };
      return path === "entities" ? { path, namespace: "late" } : undefined;
    });
    // commonmark imports these tables at its top, and needs them only on meeting an entity such as `&euro;`.
    build.onLoad({ filter: /^entities$/, namespace: "late" }, () => ({
      contents: `export const decodeHTMLStrict = (text) => require("entities").decodeHTMLStrict(text);`,
    }));
  },
};
