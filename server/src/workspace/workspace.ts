import type { EncodingFlaw } from "../platforms/loading";
import type { QuestionDocument } from "../questions/written";
import { holdsNothing } from "../read/read-questions";
import { type Sift, checkDocument } from "../rules/check";
import type { CheckOptions, Problem } from "../rules/rule";
import { type Baseline, type KnownFault, nameInBaseline, readBaseline, withoutKnown } from "./baseline";
import { CONFIG_NAME, type Config, DEFAULT_CONFIG } from "./config";
import { type ConfigFile, readConfigFile } from "./config-file";
import { type Decoded, decode, flawOf } from "./encoding";
import { FileError, type Files, type FolderEntry } from "./files";
import { skillFacts } from "./guide-links";
import { below, folderOf, isWithin, join, nameOf, upward } from "./paths";

export const SKILL_NAME = "SKILL.md";

/** Markdown, and Gemini CLI's commands. */
const READ = /\.(?:md|markdown|mdx|mdc)$|\/commands\/.*\.toml$/i;

export interface WorkspaceHooks {
  /** The folders that the user works in. Below one, the config of a folder that is ignored from above is not read. */
  readonly roots?: readonly string[];
  /** The settings for a file that has no config file above it, or no path. */
  settings?(path: string | undefined): Config;
  /** Has the last word, as flags on the command line do. */
  override?(found: Config): Config;
  /** A config file to use for every file, in place of the nearest. */
  readonly configPath?: string;
  /** Told of each config file when it is first read. */
  onConfigFile?(file: ConfigFile): void;
  /** Told of a baseline that cannot be read, which then passes nothing. */
  onBrokenBaseline?(path: string, cause: string): void;
  /** The editor's text for a file, which may be newer than the disk's. */
  openText?(path: string): string | undefined;
}

/** What the files around a file say about it. It remembers what it reads: make a new one when they change. */
export class Workspace {
  private readonly nearestConfigs = new Map<string, string | undefined>();
  private readonly configsInForce = new Map<string, string | undefined>();
  private readonly skillPaths = new Map<string, string | undefined>();
  private readonly configs = new Map<string, Config>();
  private readonly baselines = new Map<string, Baseline>();
  private readonly encodings = new Map<string, { flaw: EncodingFlaw; text?: string } | undefined>();
  private readonly plugins = new Map<string, boolean>();
  private readonly roots: Set<string>;
  private lastConfig?: { found: Config; overridden: Config };
  private lastSkill?: { path: string; text: string | undefined };

  constructor(
    readonly files: Files,
    private readonly hooks: WorkspaceHooks = {},
  ) {
    this.roots = new Set(hooks.roots);
  }

  /** The editor and the command line both get their problems here. `sift` stands in for the baseline. */
  check(document: QuestionDocument, path: string | undefined, sift?: Sift): Problem[] {
    if (holdsNothing(document) && !this.encodingOf(path)) return [];
    if (path !== undefined && this.ignores(path)) return [];
    const options = this.optionsFor(path, document.text);
    return checkDocument(document, options, sift ?? ((all) => withoutKnown(document, all, this.knownIn(path))));
  }

  optionsFor(path: string | undefined, text: string): CheckOptions {
    const { platforms, hasNamedTargets, levels } = this.configFor(path);
    const skillPath = path === undefined ? undefined : this.skillPathFor(path);
    const skillText = skillPath === undefined ? undefined : skillPath === path ? text : this.skillText(skillPath);
    const skill =
      path && skillPath && skillText !== undefined ? skillFacts(this, path, skillPath, skillText) : undefined;
    const file = { path, skill, plugin: this.pluginOf(path), hasNamedTargets, encoding: this.encodingOf(path) };
    return { file, targets: platforms, levels };
  }

  configFor(path: string | undefined): Config {
    const { hooks } = this;
    const configPath = hooks.configPath ?? (path === undefined ? undefined : this.configPathIn(folderOf(path)));
    const found = configPath === undefined ? (hooks.settings?.(path) ?? DEFAULT_CONFIG) : this.configAt(configPath);
    if (!hooks.override) return found;
    if (this.lastConfig?.found !== found) this.lastConfig = { found, overridden: hooks.override(found) };
    return this.lastConfig.overridden;
  }

  baselineAt(path: string): Baseline {
    if (!this.baselines.has(path)) {
      try {
        this.baselines.set(path, readBaseline(this.files, path));
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        this.baselines.set(path, new Map());
        this.hooks.onBrokenBaseline?.(path, error.message);
      }
    }
    return this.baselines.get(path) ?? new Map();
  }

  /** What the baseline lists for a file. */
  knownIn(path: string | undefined): readonly KnownFault[] {
    const { baseline } = this.configFor(path);
    if (path === undefined || baseline === undefined) return [];
    return this.baselineAt(baseline).get(nameInBaseline(this.files, baseline, path)) ?? [];
  }

  reads(path: string): boolean {
    return (READ.test(path) || this.configFor(path).includes(path)) && !this.ignores(path);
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
    return open ?? (this.files.kind(path) === undefined ? undefined : this.read(path).text);
  }

  /** Decodes a file, and notes how it was saved. Throws a `FileError`. */
  read(path: string, bytes = this.files.read(path)): Decoded {
    const file = decode(bytes);
    const flaw = flawOf(file);
    const isOpen = this.hooks.openText?.(path) !== undefined;
    this.encodings.set(path, flaw && { flaw, text: isOpen ? file.text : undefined });
    return file;
  }

  /** A folder that the user has asked for. */
  noteRoot(folder: string): void {
    this.roots.add(folder);
  }

  /** Whether a place is in a folder that the user works in, or has asked for. */
  isInRoot(path: string): boolean {
    return [...this.roots].some((root) => isWithin(root, path));
  }

  /** Spares the looks for a config file and a SKILL.md in a folder that has just been listed. */
  noteEntries(folder: string, entries: readonly FolderEntry[]): void {
    const parent = folderOf(folder);
    const note = (name: string, known: Map<string, string | undefined>) => {
      const kind = entries.find((entry) => entry.name === name)?.kind;
      if (kind === "file") known.set(folder, join(folder, name));
      else if (kind === undefined && parent !== folder) known.set(folder, this.above(parent, name, known));
    };
    note(CONFIG_NAME, this.nearestConfigs);
    note(SKILL_NAME, this.skillPaths);
  }

  private configPathIn(folder: string): string | undefined {
    const nearest = this.above(folder, CONFIG_NAME, this.nearestConfigs);
    if (nearest === undefined) return undefined;
    if (!this.configsInForce.has(nearest)) {
      const home = folderOf(nearest);
      const isIgnored = [...this.roots].some((root) => below(root, home) !== undefined) && this.ignores(home);
      this.configsInForce.set(nearest, isIgnored ? this.configPathIn(folderOf(home)) : nearest);
    }
    return this.configsInForce.get(nearest);
  }

  /** An editor hands over text, so for its files too the disk is asked. */
  private encodingOf(path: string | undefined): EncodingFlaw | undefined {
    if (path === undefined) return undefined;
    if (!this.encodings.has(path)) {
      this.encodings.set(path, undefined);
      if (this.files.kind(path) === "file") unlessUnreadable(() => this.read(path));
    }
    const saved = this.encodings.get(path);
    const isEdited = saved?.text !== undefined && saved.text !== this.hooks.openText?.(path)?.replace(/^\uFEFF/, "");
    // Whether the next save writes a mark is the editor's choice.
    return isEdited && saved.flaw === "byte-order-mark" ? undefined : saved?.flaw;
  }

  /** The plugin in whose `agents` or `commands` folder a file is. */
  private pluginOf(path: string | undefined): string | undefined {
    if (path === undefined || !/\/(?:agents|commands)\//.test(path)) return undefined;
    return [...upward(folderOf(path))].find((folder) => {
      if (!this.plugins.has(folder))
        this.plugins.set(folder, this.files.kind(join(folder, ".claude-plugin")) === "folder");
      return this.plugins.get(folder);
    });
  }

  private skillText(path: string): string | undefined {
    const open = this.hooks.openText?.(path);
    if (open !== undefined) return open;
    if (this.lastSkill?.path !== path) this.lastSkill = { path, text: unlessUnreadable(() => this.textOf(path)) };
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

/** A file that cannot be read is reported when its own turn comes. */
function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return undefined;
  }
}
