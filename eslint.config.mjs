import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each folder of server/src imports only from those before it. */
const CORE = ["questions", "answers", "platforms", "read", "write", "guide", "rules", "features", "workspace"];
const SHELLS = ["node", "lsp", "cli"];

const HOSTS = { regex: "^(node:|vscode)", message: "The core imports neither Node, LSP nor VS Code." };
const folders = (names, message) => ({ regex: `^\\.\\./(.*/)?(${names.join("|")})(/|$)`, message });
const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

export default typescript.config(
  { ignores: ["dist", ".vscode-test", "test-results"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      // A `require` inside a function keeps a heavy library out of start-up.
      "@typescript-eslint/no-require-imports": "off",
    },
  },
  { files: ["test/**"], languageOptions: { globals: { ...globals.mocha, ...globals.browser } } },
  CORE.map((layer, index) => ({
    files: [`server/src/${layer}/**`],
    rules: {
      ...forbid(HOSTS, folders([...CORE.slice(index + 1), ...SHELLS], "A layer imports only from those above it.")),
      "no-restricted-globals": ["error", "process", "Buffer", "window", "document"],
    },
  })),
  {
    files: ["client/src/**"],
    rules: forbid(folders(["read", "rules", "features"], "The client never parses: ask the server.")),
  },
);
