import { nestedReply, type Hook } from "../hook";
import { isObject, textAt } from "../json";

const EVENT = "PostToolUse";

export const hook: Hook = {
  written(event) {
    if (!isObject(event) || event.hook_event_name !== EVENT) return [];
    return ["Write", "Edit"].includes(textAt(event, "tool_name")) ? [textAt(event.tool_input, "file_path")] : [];
  },
  reply: (report) => nestedReply(EVENT, report),
};
