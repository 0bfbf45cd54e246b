import { nestedReply, patchedFiles, type Hook } from "../hook";
import { isObject, textAt } from "../json";

const EVENT = "PostToolUse";

export const hook: Hook = {
  written: (event) =>
    isObject(event) && event.hook_event_name === EVENT ? patchedFiles(textAt(event.tool_input, "command")) : [],
  // It refuses a reply that has any key beside these.
  reply: (report) => nestedReply(EVENT, report),
};
