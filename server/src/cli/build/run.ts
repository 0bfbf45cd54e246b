import { lstatSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { isGuidePath, isTheGuide } from "../../guide/pointer";
import type { Made } from "../../node/built-folder";
import { absolute, explained } from "../../node/disk";
import type { Platform } from "../../platforms/platform";
import { isBlock } from "../../questions/model";
import type { QuestionDocument } from "../../questions/written";
import { namesIn } from "../../read/forms/tools";
import { readQuestions } from "../../read/read-questions";
import { findProblems } from "../../rules/check";
import { frontMatterOf } from "../../rules/meaning/front-matter";
import { buildFile, markedAsBuilt } from "../../workspace/build/built-file";
import { MANIFEST_NAME, type Source, type Unit } from "../../workspace/build/units";
import { guideMention, proseLinks } from "../../workspace/build/without-guide";
import { discover } from "../../workspace/discover";
import { type Decoded, encode } from "../../workspace/encoding";
import { FileError } from "../../workspace/files";
import { type GitIgnores, gitIgnoresAt } from "../../workspace/git-ignores";
import { folderOf, isWithin, join, nameOf, relative, resolvePath } from "../../workspace/paths";
import { SKILL_NAME, type Workspace } from "../../workspace/workspace";
import { type Reported, faultOf } from "../check/results";
import { UsageError } from "../command";
import { orStop, shownPath } from "../io";

/** Something in the source, and its path in the output. */
interface UnitFile {
  readonly unit: Unit;
  readonly path: string;
  readonly place: string;
  /** What Git ignores beside it. Absent for a unit's own folder, and inside one that has been named as ignored. */
  readonly ignores?: GitIgnores;
}

/** Holds secrets by custom, whether or not there is a repository to ignore it. */
const ENV_FILE = /^\.env(?!\.(?:example|sample|template|dist)$)(?:\.|$)/;

/** One run of `build`: it works out the whole output in memory, and writes nothing. */
export class BuildRun {
  /** By path in the output. A folder comes before what it holds. */
  readonly made = new Map<string, Made>();
  /** The errors in the source. */
  readonly errors: Reported[] = [];
  /** Why a file cannot be built, where no rule says so. */
  readonly refusals: string[] = [];
  /** What will not work as it did in the source. */
  readonly notes: string[] = [];
  /** What `check` has against the output. */
  readonly faults: Reported[] = [];
  readonly tally = { skills: 0, questions: 0 };
  private readonly claims = new Map<string, string>();
  private readonly links: { from: string; to: string; note: string }[] = [];

  constructor(
    private readonly workspace: Workspace,
    private readonly agent: Platform,
    private readonly out: string,
  ) {}

  build({ units, loose }: Source): void {
    for (const unit of units) this.add({ unit, path: unit.root, place: unit.place }, []);
    for (const path of loose.filter((each) => !units.some(({ root }) => isWithin(root, each)))) {
      const { text } = orStop(`Cannot read ${shownPath(path)}`, () => this.workspace.read(path));
      if (readQuestions(text, path).sets.some(isBlock)) {
        this.notes.push(`${shownPath(path)}: It has blocks, and is left out, since it is in no skill or plugin.`);
      }
    }
    const isThere = (path: string) =>
      path === this.out || this.made.has(relative(this.out, path)) || this.isPastLink(relative(this.out, path));
    for (const { from, to, note } of this.links) {
      if (!isThere(resolvePath(folderOf(join(this.out, from)), to))) this.notes.push(note);
    }
  }

  private isPastLink(place: string): boolean {
    return [...this.made].some(([path, { kind }]) => kind === "link" && isWithin(path, place));
  }

  /** `above` holds the real paths of the folders that lead to it. */
  private add(entry: UnitFile, above: readonly string[]): void {
    const { path, unit } = entry;
    orStop(`Cannot read ${shownPath(path)}`, () =>
      explained(() => {
        const kind = this.workspace.files.kind(path);
        const isLink = path !== unit.root && lstatSync(path).isSymbolicLink();
        if (kind !== undefined && this.isGuide(path)) return;
        if (isLink && !this.holdsBlocks(entry, above)) this.addLink(entry);
        else if (kind === "folder") this.addFolder(entry, above);
        else if (kind === "file") this.addFile(entry);
        else this.notes.push(`${shownPath(path)}: Left out: it is no file, folder or link.`);
      }),
    );
  }

  private addFolder(entry: UnitFile, above: readonly string[]): void {
    const { files } = this.workspace;
    const { unit, path, place } = entry;
    const real = files.realPath(path);
    const names = files.list(path).map(({ name }) => name);
    if (real === this.out || (path !== unit.root && names.includes(MANIFEST_NAME))) return;
    const isNew = place !== "";
    if (isNew) this.put(entry, { kind: "folder", owner: unit.owner, mode: modeOf(path) });
    const size = this.made.size;
    const isTop = path === unit.root || names.includes(".git");
    const outer = isTop ? gitIgnoresAt(files, path, () => undefined) : entry.ignores;
    const ignores = outer?.within(path, names.includes(".gitignore"));
    for (const name of names.sort().filter((each) => each !== ".git" && each !== MANIFEST_NAME)) {
      const inner = { unit, path: join(path, name), place: place ? join(place, name) : name };
      const isIgnored = ignores?.ignores(inner.path, files.kind(inner.path) === "folder");
      this.add({ ...inner, ignores: isIgnored ? undefined : ignores }, [...above, real]);
      const doubt = isIgnored ? "Git ignores it" : ignores && ENV_FILE.test(name) && "It may hold secrets";
      if (doubt && this.made.has(inner.place))
        this.notes.push(`${shownPath(inner.path)}: ${doubt}, and it is copied. Remove it if it must not be shipped.`);
    }
    // It held only the guide, or leads only to the output.
    if (isNew && this.made.size === size && (names.length > 0 || isWithin(real, this.out))) {
      this.made.delete(place);
      this.claims.delete(place);
    }
  }

  /** A link that stayed one would lead the agent to blocks. Inside the unit, a folder's are built where they are. */
  private holdsBlocks({ path, unit }: UnitFile, above: readonly string[]): boolean {
    const { workspace } = this;
    const { files } = workspace;
    const kind = files.kind(path);
    if (kind === "file") {
      const hasQuestions = () => readQuestions(workspace.read(path).text, path).sets.length > 0;
      return nameOf(path) === SKILL_NAME || (workspace.reads(path) && hasQuestions());
    }
    const real = kind === "folder" ? files.realPath(path) : undefined;
    if (real === undefined || isWithin(unit.root, real) || isWithin(this.out, real)) return false;
    if (above.some((folder) => isWithin(real, folder))) return false;
    return [...discover(workspace, real)].some(
      (found) => found.kind === "file" && this.holdsBlocks({ path: found.path, unit, place: "" }, above),
    );
  }

  private addLink(entry: UnitFile): void {
    const { unit, path, place } = entry;
    const written = readlinkSync(path);
    const leadsTo = absolute(resolve(dirname(path), written));
    const isRooted = isAbsolute(written) && isWithin(unit.root, leadsTo);
    const target = isRooted ? relative(folderOf(path), leadsTo) : written;
    this.put(entry, { kind: "link", owner: unit.owner, target });
    const note = `${shownPath(path)}: It is copied as a link to ${written}, which is not in the output.`;
    const to = isAbsolute(target) ? relative(folderOf(join(this.out, place)), target) : target;
    this.links.push({ from: place, to, note });
  }

  private addFile(entry: UnitFile): void {
    const { unit, path, place } = entry;
    const bytes = readFileSync(path);
    const isOwn = !place.split("/").includes("node_modules");
    const built = isOwn && this.workspace.reads(path) ? this.built(entry, this.workspace.read(path, bytes)) : undefined;
    if (isOwn && /\.md$/.test(path) && this.workspace.ignores(path) && /<!-- *(?:query|gather)\b/.test(String(bytes))) {
      this.notes.push(`${shownPath(path)}: The config ignores it, so it is copied with its blocks.`);
    }
    this.put(entry, { kind: "file", owner: unit.owner, bytes: built ?? bytes, mode: modeOf(path) });
  }

  /** Absent where the file is copied as it is. */
  private built(entry: UnitFile, file: Decoded): Uint8Array | undefined {
    const { workspace, agent } = this;
    const { unit, path, place } = entry;
    const source = readQuestions(file.text, path);
    const isSkill = nameOf(path) === SKILL_NAME;
    if (isSkill && unit.kind !== "plugin") this.tally.skills++;
    const name = isSkill && unit.kind !== "plugin" && frontMatterOf(source.text)?.fields.get("name")?.value;
    if (name) this.claim(`\0${name}`, path, `are both named "${name}", and an agent loads only one`);

    const errors = workspace.check(source, path).filter(({ severity }) => severity === "error");
    this.errors.push(...errors.map((problem) => faultOf(shownPath(path), source.lines, problem)));
    if (errors.length > 0) return undefined;
    try {
      if (source.overruns.length > 0) throw new FileError("it is past a limit, and was not all read");
      const options = workspace.optionsFor(path, source.text);
      const isGuide = (link: string) => this.isGuide(resolvePath(folderOf(path), link));
      const { document, questions, left } = buildFile(source, agent, options.file, isGuide);
      this.tally.questions += questions;
      for (const { offset, reason } of left) {
        const note = `This is not written for ${agent.name}, and is copied as it is, since ${reason}.`;
        this.notes.push(`${shownPath(path)}:${source.lines.numberAt(offset)}: ${note}`);
      }
      this.noteLinks(entry, document);
      if (document === source && (file.isLossy || (!isSkill && source.sets.length === 0))) return undefined;

      const text = markedAsBuilt(document, agent);
      const output = readQuestions(text, path);
      const shown = shownPath(join(this.out, place));
      for (const problem of findProblems(output, { ...options, file: { ...options.file, encoding: undefined } })) {
        if (problem.severity !== "info") this.faults.push(faultOf(shown, output.lines, problem));
      }
      this.noteMentions(shown, output);
      const keepsMark = file.mark === "utf-8" && !agent.loading?.refuses.includes("byte-order-mark");
      return encode({ ...file, text, mark: keepsMark ? file.mark : undefined });
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.refusals.push(`${shownPath(path)}: It cannot be built: ${error.message}.`);
      return undefined;
    }
  }

  /** Only a link that works in the source can be broken here. */
  private noteLinks({ path, place }: UnitFile, document: QuestionDocument): void {
    for (const { path: to } of proseLinks(document)) {
      if (this.workspace.files.kind(resolvePath(folderOf(path), to)) === undefined) continue;
      this.links.push({ from: place, to, note: `${shownPath(path)}: It links ${to}, which is not in the output.` });
    }
  }

  private noteMentions(shown: string, output: QuestionDocument): void {
    const note = (offset: number, words: string) =>
      this.notes.push(`${shown}:${output.lines.numberAt(offset)}: ${words}`);
    const guide = guideMention(output);
    if (guide !== undefined) note(guide, "This names the agent guide, which is not in the output.");
    const own = (this.agent.tool ?? this.agent.unrecordedTool)?.name;
    for (const { start, end } of output.unread) {
      const tools = namesIn(output.text.slice(start, end)).flatMap((name) => name.tools);
      if (tools[0] && !tools.some(({ name }) => name === own)) {
        note(start, `This orders ${tools[0].name}, which ${this.agent.name} lacks.`);
      }
    }
  }

  /** The guide's file, or the skill that it is. */
  private isGuide(path: string): boolean {
    const { workspace } = this;
    const file = workspace.files.kind(path) === "folder" ? join(path, SKILL_NAME) : path;
    if (workspace.files.kind(file) !== "file") return isGuidePath(path) && workspace.files.kind(path) === undefined;
    return /\.md$/.test(file) && isTheGuide(workspace.read(file).text.trimStart());
  }

  private put({ path, place }: UnitFile, made: Made): void {
    this.claim(place, path, `would both be written to ${shownPath(join(this.out, place))}`);
    this.made.set(place, made);
  }

  private claim(what: string, path: string, clash: string): void {
    const rival = this.claims.get(what);
    if (rival !== undefined)
      throw new UsageError(`${shownPath(rival)} and ${shownPath(path)} ${clash}. Build them apart.`);
    this.claims.set(what, path);
  }
}

function modeOf(path: string): number {
  return statSync(path).mode & 0o7777;
}
