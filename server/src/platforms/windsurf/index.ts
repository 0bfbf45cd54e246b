import type { Platform } from "../platform";
import { SCHEMA } from "./schema";

/** Its question tool has never been recorded, so it is given only the text that the convention prescribes. */
export const windsurf: Platform = {
  id: "windsurf",
  name: "Windsurf",
  modes: ["text"],
  prescribed: { query: "text", gather: "text" },
  unrecordedTool: SCHEMA,
};
