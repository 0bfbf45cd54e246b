import type { RuleContext } from "../rule";
import { perFile } from "./per-file";

/** What a file is to the agents, which they tell by its path and front matter. */
export interface FileKind {
  /** Claude Code loads it as standing instructions. */
  readonly isMemory: boolean;
  readonly isGeminiMemory: boolean;
  /** A skill or a command, into which the user's arguments are put. */
  readonly takesArguments: boolean;
  /** How many arguments its `argument-hint` names. */
  readonly hintedArguments: number;
  /** It runs away from the conversation, and in the background. */
  readonly detached?: "subagent" | "fork";
}

export const fileKind = perFile(({ file, document }: RuleContext): FileKind => {
  const path = `/${file.path ?? ""}`;
  const own = frontMatterOf(document.text);
  const isSkill = /\/SKILL\.md$/i.test(path);
  // A plugin keeps these folders outside .claude, where only the front matter tells them from documentation.
  const isCommand =
    path.includes("/.claude/commands/") ||
    (path.includes("/commands/") && (own.has("argument-hint") || own.has("allowed-tools")));
  const isPluginAgent =
    /\/[^./][^/]*\/agents\/[^/.]+\.md$/.test(path) &&
    !file.skill &&
    ["name", "description", "tools"].every((key) => own.has(key));
  const isSubagent = path.includes("/.claude/agents/") || isPluginAgent;
  // The text being edited is newer than the one on disk.
  const skill = isSkill || isCommand || !file.skill ? own : frontMatterOf(file.skill.text);
  const isForked = (isSkill || isCommand || !file.path || file.skill !== undefined) && skill.get("context") === "fork";
  const inForeground = (isSubagent ? own : skill).get("background")?.toLowerCase() === "false";
  return {
    isMemory: /\/(?:CLAUDE(?:\.local)?|AGENTS)\.md$/.test(path) || path.includes("/.claude/rules/"),
    isGeminiMemory: path.endsWith("/GEMINI.md"),
    takesArguments: isSkill || isCommand,
    hintedArguments: own.get("argument-hint")?.match(/\[[^[\]]*\]|<[^<>]*>|\S+/g)?.length ?? 0,
    detached: inForeground ? undefined : isSubagent ? "subagent" : isForked ? "fork" : undefined,
  };
});

/** The top-level keys with their one-line values. Agents load front matter that is not valid YAML, so this does too. */
function frontMatterOf(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  if (!/^\uFEFF?---[ \t]*[\r\n]/.test(text)) return fields;
  const end = text.search(/[\r\n]---[ \t]*(?:[\r\n]|$)/);
  for (const [, key = "", rest = ""] of text.slice(0, Math.max(end, 0)).matchAll(/^["']?([\w-]+)["']?[ \t]*:(.*)/gm)) {
    const value = rest.replace(/\s#.*/, "").trim();
    fields.set(key, /^(["']).*\1$/.test(value) ? value.slice(1, -1) : value);
  }
  return fields;
}
