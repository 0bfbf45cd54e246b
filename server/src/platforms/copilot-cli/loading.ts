import type { Loading } from "../loading";

export const loading: Loading = {
  skillHomes: [".github", ".agents", ".claude"],
  refuses: ["utf-16", "no-front-matter", "invalid-yaml"],
  substitutions: [{ syntax: "argument", in: ["skill", "command"], always: true }],
};
