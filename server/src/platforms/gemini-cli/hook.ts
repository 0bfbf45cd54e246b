import { nestedReply, type Hook } from "../hook";
import { isObject, textAt } from "../json";

const EVENT = "AfterTool";

export const hook: Hook = {
  written(event) {
    if (!isObject(event) || event.hook_event_name !== EVENT) return [];
    const writes = ["write_file", "replace"].includes(textAt(event, "tool_name"));
    return writes ? [textAt(event.tool_input, "file_path")] : [];
  },
  reply: (report) => nestedReply(EVENT, report),
};
