import type { Platform } from "../platform";
import { NO_LIMITS } from "../schema";

/** Its question tool has never been recorded, so it is given only the text that the convention prescribes. */
export const windsurf: Platform = {
  id: "windsurf",
  name: "Windsurf",
  modes: ["text"],
  prescribed: { query: "text", gather: "text" },
  // Warp's tool has the same name. The keys of neither are on record, so a call is read by the usual ones.
  unrecordedTool: {
    platform: "windsurf",
    name: "ask_user_question",
    keys: { call: [], question: [], option: [] },
    limits: NO_LIMITS,
  },
};
