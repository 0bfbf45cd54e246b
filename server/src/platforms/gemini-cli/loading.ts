import type { Loading } from "../loading";

export const loading: Loading = {
  skillHomes: [".gemini", ".agents"],
  refuses: ["no-front-matter", "no-name", "no-description"],
  substitutions: [
    { syntax: "import", in: ["GEMINI.md"] },
    // Known from its documents.
    { syntax: "tag", in: ["toml-command"] },
  ],
};
