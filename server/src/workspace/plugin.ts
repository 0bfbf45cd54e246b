import type { Files } from "./files";
import { join } from "./paths";

/** A marketplace has none of these: what is installed is the skills or plugins that it lists. */
export const PLUGIN_MANIFESTS = [
  ".claude-plugin/plugin.json",
  ".codex-plugin/plugin.json",
  ".cursor-plugin/plugin.json",
  "gemini-extension.json",
];

export function isPlugin(files: Files, folder: string): boolean {
  return PLUGIN_MANIFESTS.some((name) => files.kind(join(folder, name)) !== undefined);
}
