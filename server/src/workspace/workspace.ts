import type { QuestionDocument } from "../questions/written";
import { checkDocument } from "../rules/check";
import type { CheckOptions, Problem } from "../rules/rule";
import { CONFIG_NAME, type Config, DEFAULT_CONFIG } from "./config";
import { type ConfigFile, readConfigFile } from "./config-file";
import { decode } from "./encoding";
import { FileError, type Files, type FolderEntry } from "./files";
import { folderOf, join, nameOf } from "./paths";

export const SKILL_NAME = "SKILL.md";

export interface WorkspaceHooks {
  /** The settings for a file that has no config file above it, or no path. */
  settings?(path: string | undefined): Config;
  /** Has the last word, as flags on the command line do. */
  override?(found: Config): Config;
  /** A config file to use for every file, in place of the nearest. */
  readonly configPath?: string;
  /** Told of each config file when it is first read. */
  onConfigFile?(file: ConfigFile): void;
  /** The editor's text for a file, which may be newer than the disk's. */
  openText?(path: string): string | undefined;
}

/** What the files around a file say about it. It remembers what it reads: make a new one when they change. */
export class Workspace {
  private readonly configPaths = new Map<string, string | undefined>();
  private readonly skillPaths = new Map<string, string | undefined>();
  private readonly configs = new Map<string, Config>();
  private lastSkill?: { path: string; text: string | undefined };

  constructor(
    readonly files: Files,
    private readonly hooks: WorkspaceHooks = {},
  ) {}

  /** The editor and the command line both get their problems here. */
  check(document: QuestionDocument, path: string | undefined): Problem[] {
    const { sets, overruns, text } = document;
    if (sets.length === 0 && overruns.length === 0 && !text.includes("skill-questions-")) return [];
    if (path !== undefined && this.ignores(path)) return [];
    return checkDocument(document, this.optionsFor(path, text));
  }

  optionsFor(path: string | undefined, text: string): CheckOptions {
    const { platforms, levels } = this.configFor(path);
    const skillPath = path === undefined ? undefined : this.skillPathFor(path);
    const skillText = skillPath === undefined ? undefined : skillPath === path ? text : this.skillText(skillPath);
    const skill = skillText === undefined ? undefined : { text: skillText };
    return { file: { path, skill }, targets: platforms, levels };
  }

  configFor(path: string | undefined): Config {
    const { hooks } = this;
    const nearest = () => (path === undefined ? undefined : this.above(folderOf(path), CONFIG_NAME, this.configPaths));
    const configPath = hooks.configPath ?? nearest();
    const found = configPath === undefined ? (hooks.settings?.(path) ?? DEFAULT_CONFIG) : this.configAt(configPath);
    return hooks.override?.(found) ?? found;
  }

  reads(path: string): boolean {
    return (/\.(md|markdown|mdx|mdc)$/i.test(path) || this.configFor(path).includes(path)) && !this.ignores(path);
  }

  ignores(path: string): boolean {
    return this.configFor(path).ignores(path);
  }

  /** The SKILL.md of the skill that a file belongs to. */
  skillPathFor(path: string): string | undefined {
    return nameOf(path) === SKILL_NAME ? path : this.above(folderOf(path), SKILL_NAME, this.skillPaths);
  }

  /** Absent when the file is not there. Throws a `FileError` when it is, and cannot be read. */
  textOf(path: string): string | undefined {
    const open = this.hooks.openText?.(path);
    return open ?? (this.files.kind(path) === undefined ? undefined : decode(this.files.read(path)).text);
  }

  /** Spares the looks for a config file and a SKILL.md in a folder that has just been listed. */
  noteEntries(folder: string, entries: readonly FolderEntry[]): void {
    const parent = folderOf(folder);
    const note = (name: string, known: Map<string, string | undefined>) => {
      const kind = entries.find((entry) => entry.name === name)?.kind;
      if (kind === "file") known.set(folder, join(folder, name));
      else if (kind === undefined && parent !== folder) known.set(folder, this.above(parent, name, known));
    };
    note(CONFIG_NAME, this.configPaths);
    note(SKILL_NAME, this.skillPaths);
  }

  private skillText(path: string): string | undefined {
    const open = this.hooks.openText?.(path);
    if (open !== undefined) return open;
    if (this.lastSkill?.path !== path) {
      this.lastSkill = { path, text: undefined };
      try {
        this.lastSkill.text = this.textOf(path);
      } catch (error) {
        // An unreadable SKILL.md is reported when its own turn comes.
        if (!(error instanceof FileError)) throw error;
      }
    }
    return this.lastSkill.text;
  }

  private configAt(path: string): Config {
    const known = this.configs.get(path);
    if (known) return known;
    const file = readConfigFile(this.files, path);
    this.configs.set(path, file.config);
    this.hooks.onConfigFile?.(file);
    return file.config;
  }

  private above(folder: string, name: string, known: Map<string, string | undefined>): string | undefined {
    if (!known.has(folder)) {
      const [path, parent] = [join(folder, name), folderOf(folder)];
      const here = this.files.kind(path) === "file";
      known.set(folder, here ? path : parent === folder ? undefined : this.above(parent, name, known));
    }
    return known.get(folder);
  }
}
