import type { CancellationToken, Diagnostic } from "./library";
import { isGuidePath } from "../guide/pointer";
import { unreadQuestion } from "../rules/unread-question";
import { isWithin } from "../workspace/paths";
import { toDiagnostic } from "./to-protocol";
import type { Diagnostics } from "./diagnostics";
import { questionsOfOpenFile } from "./file-questions";
import type { OpenFile } from "./open-file";
import { type FileQuestions, INDEX_CHANGED, type WorkspaceSummary } from "./protocol";
import { type ScanHooks, scan } from "./scan";
import { problemsOf } from "./shown";
import type { ServerState } from "./state";
import { uriOf } from "./uris";

/** Past this many changes at once, as after a checkout, one scan of everything is quicker. */
const MOST_SEPARATE_SCANS = 30;

/** The questions in the workspace's saved files, and the diagnostics of those that are not open. */
export class WorkspaceIndex {
  /** Only files with a question or a problem, by path. */
  private readonly known = new Map<string, FileQuestions>();
  /** What the editor shows for each closed file that has a problem, as JSON. */
  private readonly shown = new Map<string, string>();
  /** The files and folders that wait to be scanned again. */
  private readonly stale = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private listed?: Promise<unknown>;
  private wasChecked = false;
  /** A scan of everything has run to its end, and every change since is followed. */
  private isWhole = false;

  constructor(
    private readonly state: ServerState,
    private readonly diagnostics: Diagnostics,
  ) {}

  /** Every file with a question of its author's, read or not, as the editor has it where it is open. */
  async list(token: CancellationToken): Promise<FileQuestions[]> {
    // The settings may start a scan of their own.
    await this.state.ready;
    await (this.listed ??= this.inTurn(async () => this.isWhole || this.run(this.state.settings.roots)));
    return this.state.settled(() => {
      const closed = [...this.known].filter(([path]) => !this.state.openAt(path)).map(([, file]) => file);
      const open = [...this.state.open.values()]
        .filter((file) => !file.deleted && file.isChecked(this.state.workspace) && this.belongs(file))
        .map((file) => questionsOfOpenFile(this.state, file));
      return [...closed, ...open].filter(
        ({ uri, entries, problems }) =>
          !isGuidePath(uri) && (entries.length > 0 || problems.some(({ rule }) => rule === unreadQuestion.name)),
      );
    }, token);
  }

  /** Puts every file's problems in the editor, and keeps them current from then on. */
  checkAll(hooks: Pick<ScanHooks, "cancelled" | "progress">): Promise<WorkspaceSummary> {
    this.wasChecked = true;
    return this.inTurn(() => this.run(this.state.settings.roots, hooks));
  }

  /** Looks again at a file or a folder, or at everything. Changes that come together share one scan. */
  refresh(place?: string): void {
    if (!this.listed && !this.showsAll) return;
    const { roots } = this.state.settings;
    const isWide = place === undefined || this.stale.size >= MOST_SEPARATE_SCANS;
    for (const each of isWide ? roots : [place]) this.stale.add(each);
    void this.inTurn(async () => {
      const places = [...this.stale];
      this.stale.clear();
      const isStaleAgain = (place: string) => [...this.stale].some((newer) => isWithin(newer, place));
      // A folder that has left the workspace is in no scan.
      if (place === undefined) this.dropWhere((path) => this.state.settings.rootOf(path) === undefined);
      if (places.length > 0) await this.run(places, { cancelled: () => places.every(isStaleAgain) });
      else if (roots.length === 0) this.changed();
    });
  }

  changed(): void {
    if (this.listed) void this.state.connection.sendNotification(INDEX_CHANGED);
  }

  /** An editor that spells a file's address otherwise than we do would show both sets of diagnostics. */
  opened({ uri, path }: OpenFile): void {
    if (path === undefined || !this.shown.delete(path) || uri === uriOf(path)) return;
    void this.state.connection.sendDiagnostics({ uri: uriOf(path), diagnostics: [] });
  }

  /** It gets the diagnostics of its saved text at its next scan, if the workspace check covers it. */
  closed({ uri }: OpenFile): void {
    void this.state.connection.sendDiagnostics({ uri, diagnostics: [] });
    this.changed();
  }

  withdraw(): void {
    this.wasChecked = this.isWhole = false;
    for (const path of this.shown.keys()) this.show(path, []);
  }

  private get showsAll(): boolean {
    return this.wasChecked || this.state.settings.checkWorkspace;
  }

  private belongs({ path }: OpenFile): boolean {
    return path === undefined || this.state.settings.rootOf(path) !== undefined;
  }

  /** Scans run one at a time, so that an older one never has the last word. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(() => this.state.ready).then(work);
    this.queue = done.catch((error: unknown) => this.state.report(error));
    return done;
  }

  private async run(places: readonly string[], hooks: Partial<ScanHooks> = {}): Promise<WorkspaceSummary> {
    const summary = await scan(this.state, places, {
      ...hooks,
      giveWay: () => this.state.runtime.nextTurn().then(() => this.diagnostics.idle),
      listed: (paths) => this.dropWhere((path) => !paths.has(path) && places.some((place) => isWithin(place, path))),
      read: (path, file) => this.record(path, file),
    });
    const coversAll = this.state.settings.roots.every((root) => places.includes(root));
    if (coversAll && this.showsAll && !hooks.cancelled?.()) this.isWhole = true;
    this.changed();
    return summary;
  }

  private dropWhere(isGone: (path: string) => boolean): void {
    for (const path of this.known.keys()) if (isGone(path)) this.record(path, undefined);
  }

  private record(path: string, file: FileQuestions | undefined): void {
    // A copy, since the reader's strings would keep the whole file's text alive.
    if (file && file.entries.length + file.problems.length > 0) this.known.set(path, structuredClone(file));
    else this.known.delete(path);
    const problems = file && this.showsAll ? problemsOf(file) : [];
    this.show(
      path,
      problems.map((problem) => toDiagnostic(problem, this.state.runtime.reference)),
    );
  }

  private show(path: string, diagnostics: Diagnostic[]): void {
    const json = JSON.stringify(diagnostics);
    if (this.state.openAt(path) || json === (this.shown.get(path) ?? "[]")) return;
    if (diagnostics.length > 0) this.shown.set(path, json);
    else this.shown.delete(path);
    void this.state.connection.sendDiagnostics({ uri: uriOf(path), diagnostics });
  }
}
