import type { Json } from "../questions/model";

/** How an agent tells a command of the files that it has written, and takes word back to its model. */
export interface Hook {
  /** The files that an event says were written, whole or from the event's `cwd`. None for any other event. */
  written(event: Json): string[];
  /** What the command prints, so that the model reads this report. */
  reply(report: string): string;
}

/** The reply that Claude Code defined, and that other agents took over. */
export function nestedReply(hookEventName: string, additionalContext: string): string {
  return JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } });
}

/** The files that an `apply_patch` call adds, changes or moves a file to. */
export function patchedFiles(patch: string): string[] {
  return Array.from(patch.matchAll(/^\*\*\* (?:Add File|Update File|Move to): (.+)/gm), ([, path = ""]) => path.trim());
}
