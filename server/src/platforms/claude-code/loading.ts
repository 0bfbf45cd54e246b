import type { Loading } from "../loading";

export const loading: Loading = {
  skillHomes: [".claude"],
  refuses: [],
  substitutions: [
    { syntax: "argument", in: ["skill", "command"], always: false },
    { syntax: "shell", in: ["skill", "command"], needsSpace: true },
  ],
  stripsCommentsIn: /\/(?:CLAUDE(?:\.local)?|AGENTS)\.md$|\/\.claude\/rules\//,
};
