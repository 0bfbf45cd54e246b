import type { ShownProblem } from "../../../server/src/lsp/protocol";
import { PLATFORMS } from "../../../server/src/platforms/index";
import { type Mode, MODES } from "../../../server/src/platforms/platform";
import { prescribedMode, preview, usualMode } from "../../../server/src/platforms/preview";
import { cached } from "../../../server/src/questions/collections";
import { PLATFORM_IDS, type PlatformId, type QuestionSet } from "../../../server/src/questions/model";

export interface AgentTab {
  readonly name: string;
  /** The first stands for the tab. */
  readonly platforms: readonly [PlatformId, ...PlatformId[]];
}

const SHARED_TABS: readonly AgentTab[] = [
  { name: "Codex", platforms: ["codex", "codex-plan"] },
  { name: "Cursor / Windsurf", platforms: ["cursor", "windsurf"] },
];

/** An agent has a tab of its own, unless it shares one. */
export const TABS: readonly AgentTab[] = [...new Set(Object.values(PLATFORMS).map(({ id }) => tabOf(id)))];

export function tabOf(id: PlatformId): AgentTab {
  return SHARED_TABS.find(({ platforms }) => platforms.includes(id)) ?? { name: PLATFORMS[id].name, platforms: [id] };
}

export const MODE_NAMES: Record<Mode, string> = { dialog: "Dialog", text: "Text", unattended: "Unattended" };

/** One agent asking in one mode. */
export interface Way {
  readonly id: string;
  readonly platform: PlatformId;
  readonly mode: Mode;
  readonly title: string;
}

/** The tabs of some target agents. Each holds only those of its agents that are targets. */
export function tabsFor(targets: readonly PlatformId[]): AgentTab[] {
  return TABS.flatMap(({ name, platforms }) => {
    const [first, ...rest] = platforms.filter((platform) => targets.includes(platform));
    return first ? { name, platforms: [first, ...rest] } : [];
  });
}

/** Every way that a tab's agents ask, the usual one first. Text is the same for all of them, so it appears once. */
export function waysOf(tab: AgentTab): Way[] {
  return tab.platforms.flatMap((platform, index) =>
    MODES.filter((mode) => PLATFORMS[platform].modes.includes(mode) && (index === 0 || mode !== "text")).map((mode) =>
      way(tab, platform, mode),
    ),
  );
}

/** The way that the walk uses on a tab: the one picked, if the tab has it. */
export function walkedWay(tab: AgentTab, picked: string | undefined): Way | undefined {
  const ways = waysOf(tab);
  return ways.find(({ id }) => id === picked) ?? ways[0];
}

/** The tab of the one agent that a file is a command for, or else that all these sets are written for. */
export function ownTab(uri: string, sets: readonly QuestionSet[]): AgentTab | undefined {
  if (/\.toml$/i.test(uri)) return tabOf("gemini-cli");
  const agents = new Set(sets.map(({ form, call }) => (form === "widget" ? "claude-ai" : call?.platform)));
  const [agent] = agents;
  return agent && agents.size === 1 ? tabOf(agent) : undefined;
}

/**
 * What the user of a skill with the guide sees leads. An agent that the convention gives no dialog has the text beneath
 * that, and the rest wait for a click.
 */
export function rankedWays(tab: AgentTab, set: QuestionSet): Record<"leading" | "beneath" | "folded", Way[]> {
  const ranked = { leading: [] as Way[], beneath: [] as Way[], folded: [] as Way[] };
  for (const each of waysOf(tab)) {
    const { mode, platform } = each;
    if (mode === usualMode(platform)) ranked.leading.push(each);
    else if (mode === "text" && prescribedMode(set, platform) !== "dialog") ranked.beneath.push(each);
    else ranked.folded.push(each);
  }
  return ranked;
}

/** One way for each target agent: the mode wanted, or its usual one where it lacks that. */
export function comparedWays(targets: readonly PlatformId[], wanted: Mode): Way[] {
  return tabsFor(targets).flatMap((tab) =>
    tab.platforms
      .map((platform) => way(tab, platform, PLATFORMS[platform].modes.includes(wanted) ? wanted : usualMode(platform)))
      .filter(({ mode }, index) => index === 0 || mode !== "text"),
  );
}

/** A set stays the same object until it is edited, so a keystroke costs only the calls of one. */
const REJECTING = new WeakMap<QuestionSet, readonly PlatformId[]>();

export function isRejectedOn({ platforms }: AgentTab, set: QuestionSet): boolean {
  const rejects = (id: PlatformId) => preview(set, id, usualMode(id)).steps.some(({ kind }) => kind === "rejection");
  const rejecting = cached(REJECTING, set, () => PLATFORM_IDS.filter(rejects));
  return platforms.some((id) => rejecting.includes(id));
}

/** The tabs on which a fault shows: those of the agents that it names, or else, for an error, those that reject the set. */
export function tabsShowing(
  tabs: readonly AgentTab[],
  { message, severity }: ShownProblem,
  set: QuestionSet,
): AgentTab[] {
  const unquoted = message.replace(/"[^"]*"/g, "");
  const named = tabs.filter(({ platforms }) => platforms.some((id) => unquoted.includes(PLATFORMS[id].name)));
  return named.length > 0 || severity !== "error" ? named : tabs.filter((tab) => isRejectedOn(tab, set));
}

/** Its dialog was read from documents, and never run. */
export function isUnverified({ platforms: [platform] }: AgentTab): boolean {
  return !PLATFORMS[platform].verified && PLATFORMS[platform].modes.includes("dialog");
}

/** An agent that was run has a version. Those that share a tab and were not, share its name. */
function way(tab: AgentTab, platform: PlatformId, mode: Mode): Way {
  const { name, verified } = PLATFORMS[platform];
  return { id: `${platform} ${mode}`, platform, mode, title: verified ? `${name} ${verified.version}` : tab.name };
}
