import type { Json } from "../questions/model";
import { textAt, valueAt } from "./json";

/** How an agent tells a command of the files that it has written, and takes word back to its model. */
export interface Hook {
  /** The files that an event says were written, whole or from the event's `cwd`. None for any other event. */
  written(event: Json): string[];
  /** What the command prints, so that the model reads this report. */
  reply(report: string): string;
}

/** The event and the reply that Claude Code defined, and that other agents took over. */
export function afterTool(hookEventName: string, written: (tool: string, input?: Json) => string[]): Hook {
  return {
    written: (event) =>
      textAt(event, "hook_event_name") === hookEventName
        ? written(textAt(event, "tool_name"), valueAt(event, "tool_input"))
        : [],
    // Codex refuses a reply that has any key beside these.
    reply: (additionalContext) => JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } }),
  };
}

/** The files that an `apply_patch` call adds, changes or moves a file to. */
export function patchedFiles(patch: string): string[] {
  return Array.from(patch.matchAll(/^\*\*\* (?:Add File|Update File|Move to): (.+)/gm), ([, path = ""]) => path.trim());
}
