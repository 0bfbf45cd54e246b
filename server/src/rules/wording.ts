import type { Platform } from "../platforms/platform";
import { series } from "../questions/count";

/** The most options or names that a message or a light bulb lists. */
export const MOST_OFFERED = 4;

/** An author's text inside a message or a title: quoted, on one line, and cut when long. */
export function quote(text: string): string {
  const shown = [...text.slice(0, 200).trim().replace(/\s+/g, " ")];
  return `"${shown.length > 40 ? `${shown.slice(0, 39).join("")}…` : shown.join("")}"`;
}

/** Agents with a verb that agrees: "Codex rejects", "Claude Code and Gemini CLI reject". */
export function agentsThat(agents: readonly Platform[], verb: string): string {
  const names = agents.map(({ name }) => name);
  return `${series(names)} ${verb}${names.length > 1 ? "" : "s"}`;
}
