import { isObject } from "../platforms/json";
import type picomatch from "picomatch";
import { PLATFORM_IDS, type PlatformId } from "../questions/model";
import { nearest } from "../questions/nearest";
import { RULES } from "../rules";
import type { Level } from "../rules/rule";
import { below, resolvePath } from "./paths";

export const CONFIG_NAME = ".skill-questions.json";
export const LEVELS: readonly Level[] = ["error", "warning", "info", "off"];
/** Those that are also settings of the editor. */
export const SETTING_KEYS = ["platforms", "rules", "include", "ignore"] as const;
const CONFIG_KEYS = [...SETTING_KEYS, "baseline"];

/** What a config file, or the editor's settings, say about the files under them. */
export interface Config {
  readonly platforms: readonly PlatformId[];
  /** The user chose `platforms`, which is otherwise every agent. */
  readonly hasNamedTargets: boolean;
  readonly levels: Readonly<Record<string, Level>>;
  /** The path of the file of known faults. */
  readonly baseline?: string;
  /** Whether a file is read although it has no Markdown extension. */
  includes(path: string): boolean;
  /** Whether a file or a whole folder is left alone. */
  ignores(path: string): boolean;
}

export interface SettingFault {
  /** The keys and indexes that lead to it. */
  readonly place: readonly (string | number)[];
  readonly onKey?: boolean;
  readonly message: string;
}

export const DEFAULT_CONFIG: Config = {
  platforms: PLATFORM_IDS,
  hasNamedTargets: false,
  levels: {},
  includes: () => false,
  ignores: () => false,
};

/** Keeps every setting that is valid, and names the rest. Globs are relative to `folder`, or without one to any folder. */
export function configFrom(settings: unknown, folder: string | undefined): { config: Config; faults: SettingFault[] } {
  if (!isObject(settings)) {
    const message = 'The settings must be an object, such as { "rules": {} }.';
    return { config: DEFAULT_CONFIG, faults: [{ place: [], message }] };
  }
  const faults: SettingFault[] = [];
  for (const key of Object.keys(settings)) {
    if (key !== "$schema" && !CONFIG_KEYS.some((known) => known === key)) {
      faults.push({ place: [key], onKey: true, message: unknown("setting", key, CONFIG_KEYS) });
    }
  }
  const named = platformsFrom(settings.platforms, faults);
  const config = {
    platforms: named ?? PLATFORM_IDS,
    hasNamedTargets: named !== undefined,
    levels: levelsFrom(settings.rules, faults),
    baseline: baselineFrom(settings.baseline, folder, faults),
    includes: matcherFrom("include", settings.include, folder, faults),
    ignores: matcherFrom("ignore", settings.ignore, folder, faults),
  };
  return { config, faults };
}

function platformsFrom(value: unknown, faults: SettingFault[]): readonly PlatformId[] | undefined {
  if (value === undefined) return undefined;
  if (!Array.isArray(value) || value.length === 0) {
    const message = '"platforms" must be a list of at least one agent, such as ["claude-code"].';
    faults.push({ place: ["platforms"], message });
    return undefined;
  }
  value.forEach((id, index) => {
    if (PLATFORM_IDS.includes(id)) return;
    faults.push({ place: ["platforms", index], message: unknown("agent", id, PLATFORM_IDS) });
  });
  const known = PLATFORM_IDS.filter((id) => value.includes(id));
  return known.length > 0 ? known : undefined;
}

function levelsFrom(value: unknown, faults: SettingFault[]): Record<string, Level> {
  const levels: Record<string, Level> = {};
  if (value === undefined) return levels;
  if (!isObject(value)) {
    const message = '"rules" must give a level for each rule name, such as { "header-length": "off" }.';
    faults.push({ place: ["rules"], message });
    return levels;
  }
  const names = RULES.map((rule) => rule.name);
  for (const [name, written] of Object.entries(value)) {
    const place = ["rules", name];
    const level = LEVELS.find((known) => known === written);
    if (!names.includes(name)) faults.push({ place, onKey: true, message: unknown("rule", name, names) });
    else if (!level) faults.push({ place, message: unknown("level", written, LEVELS) });
    else levels[name] = level;
  }
  return levels;
}

function baselineFrom(value: unknown, folder: string | undefined, faults: SettingFault[]): string | undefined {
  if (value === undefined || folder === undefined) return undefined;
  if (typeof value === "string" && /^(?![\\/]|\w:)./.test(value))
    return resolvePath(folder, value.replaceAll("\\", "/"));
  faults.push({
    place: ["baseline"],
    message: '"baseline" must be a path from this folder, such as "known-faults.json".',
  });
  return undefined;
}

/** As in .gitignore, a glob with no slash matches at any depth, a folder covers all in it, and a later `!` takes back. */
function matcherFrom(
  key: string,
  value: unknown,
  folder: string | undefined,
  faults: SettingFault[],
): (path: string) => boolean {
  if (value !== undefined && !Array.isArray(value)) {
    faults.push({ place: [key], message: `"${key}" must be a list of globs, such as ["drafts/**"].` });
  }
  const tests = (Array.isArray(value) ? value : []).flatMap((written: unknown, index) => {
    const test = typeof written === "string" ? globTest(written, folder === undefined) : undefined;
    if (!test) faults.push({ place: [key, index], message: `${JSON.stringify(written)} is not a glob.` });
    return test ?? [];
  });
  return (path) => {
    if (tests.length === 0) return false;
    const relative = folder === undefined ? path.replace(/^\/+/, "") : below(folder, path);
    if (relative === undefined) return false;
    return tests.reduce((matched, test) => (test.matches(relative) ? !test.negated : matched), false);
  };
}

function globTest(
  written: string,
  anywhere: boolean,
): { matches: (path: string) => boolean; negated: boolean } | undefined {
  const glob = written.replace(/^!/, "").replace(/\/$/, "");
  const bare = glob.replace(/^\.?\//, "");
  const anchored = glob.includes("/") && !anywhere ? bare : `**/${bare}`;
  if (bare === "" || glob.length > 1024) return undefined;
  const compile = require("picomatch") as typeof picomatch;
  return { matches: compile([anchored, `${anchored}/**`], { dot: true }), negated: written.startsWith("!") };
}

function unknown(what: string, written: unknown, known: readonly string[]): string {
  const meant = typeof written === "string" ? nearest(written, known) : undefined;
  const choices = known.length > 12 ? "The rule reference lists them all." : `Use one of: ${known.join(", ")}.`;
  return `There is no ${what} ${JSON.stringify(written)}. ${meant ? `Did you mean "${meant}"?` : choices}`;
}
