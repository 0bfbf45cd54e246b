import { PLATFORMS } from "../../platforms";
import type { FileRole, Loading } from "../../platforms/loading";
import type { Platform } from "../../platforms/platform";
import { PLATFORM_IDS } from "../../questions/model";
import { perFile, type RuleContext } from "../rule";
import { type FrontField, type FrontMatter, frontMatterOf } from "./front-matter";

/** What a file is to the agents, which they tell by its path and front matter. */
export interface FileKind {
  readonly role?: FileRole | "subagent";
  readonly frontMatter?: FrontMatter;
  /** The front matter that decides how it runs: for any file of a skill, that of its SKILL.md. */
  readonly settings: ReadonlyMap<string, FrontField>;
  /** The target agents that would load it, where it is known how they do. */
  readonly loaders: readonly Loader[];
}

export type Loader = Platform & { readonly loading: Loading };

export const fileKind = perFile((context: RuleContext): FileKind => {
  const { file, document } = context;
  const frontMatter = frontMatterOf(document.text);
  const role = roleOfFile(context, (key) => frontMatter?.fields.has(key) ?? false);
  // The text being edited is newer than the one on disk.
  const deciding = role !== undefined || !file.path ? frontMatter : file.skill && frontMatterOf(file.skill.text);
  return { role, frontMatter, settings: deciding?.fields ?? new Map(), loaders: loadersOf(context) };
});

/** What troubles only a guest is an info, until the targets are named or the skill is in the guest's own folder. */
export function severityFor(agents: readonly Loader[], context: RuleContext): "info" | undefined {
  const isUnmeant = context.targets.length === PLATFORM_IDS.length && fileKind(context).loaders.length > agents.length;
  return isUnmeant && agents.every(({ loading }) => loading.isGuest) ? "info" : undefined;
}

function roleOfFile({ file }: RuleContext, has: (key: string) => boolean): FileKind["role"] {
  const path = `/${file.path ?? ""}`;
  if (/\/SKILL\.md$/i.test(path)) return "skill";
  if (path.endsWith("/GEMINI.md")) return "GEMINI.md";
  if (/\.toml$/i.test(path)) return "toml-command";
  const isIn = (folder: string) => path.includes(`/.claude/${folder}/`);
  const isInPlugin = (folder: string) => file.plugin !== undefined && path.startsWith(`/${file.plugin}/${folder}/`);
  if (isIn("commands") || isInPlugin("commands")) return "command";
  if (isIn("agents") || (isInPlugin("agents") && has("description"))) return "subagent";
  // A plugin needs no manifest, and then only the front matter tells these folders from documentation.
  if (path.includes("/commands/") && (has("argument-hint") || has("allowed-tools"))) return "command";
  const isAgentFile = /\/[^./][^/]*\/agents\/[^/.]+\.md$/.test(path) && !file.skill;
  return isAgentFile && ["name", "description", "tools"].every(has) ? "subagent" : undefined;
}

/** A skill in `.claude/skills` is no concern of an agent that never looks there, unless no target does. */
function loadersOf({ file, targets }: RuleContext): Loader[] {
  const known = targets.map((id) => PLATFORMS[id]).filter((agent): agent is Loader => agent.loading !== undefined);
  // Two modes of one program load alike.
  const agents = known.filter(({ loading }, index) => known.findIndex((other) => other.loading === loading) === index);
  const home = /^.*\/(\.[\w-]+)\/skills?\//.exec(`/${file.path}`)?.[1] ?? "";
  const atHome = agents.filter(({ loading }) => loading.skillHomes.includes(home));
  return atHome.length > 0 ? atHome : agents;
}
