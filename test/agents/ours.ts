import type { Dialog } from "../../server/src/platforms/dialog";
import type { Platform, Tool } from "../../server/src/platforms/platform";
import type { PlatformId } from "../../server/src/questions/model";

/** Our model of one agent. It is loaded alone, so that a fault in one agent's folder fails only that agent. */
export function ours(id: PlatformId): { platform: Platform; tool: Tool; dialog: Dialog } {
  const name = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const platform = require(`../../server/src/platforms/${id}`)[name];
  const dialog = require(`../../server/src/platforms/${id}/dialog`)[`${name}Dialog`];
  return { platform, tool: platform.tool, dialog };
}
