import type { Loading } from "../loading";

/** It substitutes only in a skill that the user starts as `/name`. Its `skill` tool passes the text on as written. */
export const loading: Loading = {
  skillHomes: [".opencode", ".claude", ".agents"],
  refuses: ["utf-16", "no-front-matter", "no-name", "no-description"],
  substitutions: [
    { syntax: "argument", in: ["skill"], always: true, noEscape: true },
    { syntax: "shell", in: ["skill"], needsSpace: false },
  ],
  isGuest: true,
};
