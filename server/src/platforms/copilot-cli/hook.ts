import { patchedFiles, type Hook } from "../hook";
import { isObject, textAt } from "../json";

/** A hook that is listed under `PostToolUse`, as in a Claude Code plug-in, is told in Claude Code's words. */
const WRITING_TOOLS = ["create", "edit", "Write", "Edit"];

export const hook: Hook = {
  written(event) {
    if (!isObject(event)) return [];
    const input = event.toolArgs ?? event.tool_input;
    // The tool that some models write with takes a bare patch.
    if (typeof input === "string") return patchedFiles(input);
    const tool = textAt(event, "toolName") || textAt(event, "tool_name");
    return WRITING_TOOLS.includes(tool) ? [textAt(input, "path")] : [];
  },
  // It drops the nested form in silence.
  reply: (additionalContext) => JSON.stringify({ additionalContext }),
};
