import { PLATFORMS } from "../../../server/src/platforms/index";
import type { Mode } from "../../../server/src/platforms/platform";
import { prescribedMode } from "../../../server/src/platforms/preview";
import type { PlatformId, QuestionSet } from "../../../server/src/questions/model";

export interface AgentTab {
  readonly name: string;
  /** The first stands for the tab. */
  readonly platforms: readonly [PlatformId, ...PlatformId[]];
}

export const TABS: readonly [AgentTab, ...AgentTab[]] = [
  { name: "Claude Code", platforms: ["claude-code"] },
  { name: "Copilot CLI", platforms: ["copilot-cli"] },
  { name: "Codex", platforms: ["codex", "codex-plan"] },
  { name: "Gemini CLI", platforms: ["gemini-cli"] },
  { name: "Cursor / Windsurf", platforms: ["cursor", "windsurf"] },
  { name: "Copilot Chat", platforms: ["copilot-chat"] },
  { name: "claude.ai", platforms: ["claude-ai"] },
];

export const MODE_NAMES: Record<Mode, string> = { dialog: "Dialog", text: "Text", unattended: "Unattended" };

export const CONVENTION =
  "The convention that defines query and gather blocks also says how each agent is to ask them.";

/** One agent asking in one mode. */
export interface Way {
  readonly id: string;
  readonly platform: PlatformId;
  readonly mode: Mode;
  readonly title: string;
}

/** Every way that a tab's agents ask. Text is the same for all of a tab's agents, so it appears once. */
export function waysOf(tab: AgentTab): Way[] {
  return tab.platforms.flatMap((platform, index) =>
    PLATFORMS[platform].modes.filter((mode) => index === 0 || mode !== "text").map((mode) => way(tab, platform, mode)),
  );
}

/** A tab's ways, from what the convention prescribes, through real dialogs, to those that wait for a click. */
export function rankedWays(tab: AgentTab, set: QuestionSet): (Way & { readonly open: boolean })[] {
  const prescribed = way(tab, tab.platforms[0], prescribedMode(set, tab.platforms[0]));
  const rank = ({ id, mode }: Way) => (id === prescribed.id ? 0 : mode === "dialog" ? 1 : 2);
  return waysOf(tab)
    .sort((a, b) => rank(a) - rank(b))
    .map((way) => ({ ...way, open: rank(way) < 2 }));
}

/** One way for each target agent: the mode wanted, or the prescribed one where the agent lacks it. */
export function comparedWays(targets: readonly PlatformId[], set: QuestionSet, wanted: Mode | "prescribed"): Way[] {
  return TABS.flatMap((tab) => {
    const ways = tab.platforms
      .filter((platform) => targets.includes(platform))
      .map((platform) =>
        way(tab, platform, PLATFORMS[platform].modes.find((mode) => mode === wanted) ?? prescribedMode(set, platform)),
      );
    return ways.filter(({ mode }, index) => index === 0 || mode !== "text");
  });
}

/** Its dialog was read from documents, and never run. */
export function isUnverified({ platforms: [platform] }: AgentTab): boolean {
  return !PLATFORMS[platform].verified && PLATFORMS[platform].modes.includes("dialog");
}

/** An agent that was run has a version. Those that share a tab and were not, share its name. */
export function titleOf(tab: AgentTab, platform: PlatformId): string {
  const { name, verified } = PLATFORMS[platform];
  return verified ? `${name} ${verified.version}` : tab.name;
}

function way(tab: AgentTab, platform: PlatformId, mode: Mode): Way {
  return { id: `${platform} ${mode}`, platform, mode, title: titleOf(tab, platform) };
}
