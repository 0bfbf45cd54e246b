import type { Loading } from "../loading";

export const loading: Loading = {
  skillHomes: [".codex", ".agents"],
  refuses: ["byte-order-mark", "utf-16", "other-encoding", "no-front-matter", "no-description"],
  substitutions: [],
};
