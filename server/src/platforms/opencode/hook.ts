import { patchedFiles, type Hook } from "../hook";
import { isObject, textAt } from "../json";

/** OpenCode runs no commands as hooks. A plug-in passes on `{tool, args, cwd}`, and adds our reply to the result. */
export const hook: Hook = {
  written(event) {
    if (!isObject(event)) return [];
    if (event.tool === "apply_patch") return patchedFiles(textAt(event.args, "patchText"));
    return event.tool === "write" || event.tool === "edit" ? [textAt(event.args, "filePath")] : [];
  },
  reply: (report) => `\n\n${report}`,
};
