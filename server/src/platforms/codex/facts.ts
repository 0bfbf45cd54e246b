import { afterTool, patchedFiles } from "../hook";
import { textAt } from "../json";
import type { Platform } from "../platform";

/** What holds for Codex whichever of its two tools asks. */
export const CODEX: Pick<Platform, "verified" | "loading" | "hook" | "modes" | "prescribed" | "message"> = {
  verified: { version: "0.177.3", date: "2026-12-25" },
  loading: {
    skillHomes: [".codex", ".agents"],
    refuses: ["byte-order-mark", "utf-16", "other-encoding", "no-front-matter", "no-description"],
    substitutions: [],
  },
  hook: afterTool("PostToolUse", (_, input) => patchedFiles(textAt(input, "command"))),
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "text", gather: "unattended" },
  message: { bullet: "• ", listIndent: 0 },
};
