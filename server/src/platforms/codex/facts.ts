import type { Platform } from "../platform";
import { hook } from "./hook";
import { loading } from "./loading";

/** What holds for Codex whichever of its two tools asks. */
export const CODEX: Pick<Platform, "verified" | "loading" | "hook" | "modes" | "prescribed" | "message"> = {
  verified: { version: "0.177.3", date: "2026-12-25" },
  loading,
  hook,
  modes: ["dialog", "text", "unattended"],
  prescribed: { query: "text", gather: "unattended" },
  message: { bullet: "• ", listIndent: 0 },
};
