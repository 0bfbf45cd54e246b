import { setImmediate as nextTurn } from "node:timers/promises";
import { GUIDE_PATH } from "../guide/pointer";
import { type Found, discover } from "../workspace/discover";
import { FileError } from "../workspace/files";
import { isWithin } from "../workspace/paths";
import { toDiagnostic } from "./convert";
import { questionsOfOpenFile, questionsOnDisk } from "./file-questions";
import type { OpenFile } from "./open-file";
import { type FileQuestions, INDEX_CHANGED, type WorkspaceSummary } from "./protocol";
import { problemsOf } from "./shown";
import type { State } from "./state";
import { uriOf } from "./uris";

export interface Scan {
  /** Look only at this file or folder. */
  readonly only?: string;
  /** Put every file's problems in the editor, not only those of files that already have some there. */
  readonly publish?: boolean;
  readonly cancelled?: () => boolean;
  readonly progress?: (done: number, total: number) => void;
}

/** A scan gives way to typing this often. */
const SLICE_MS = 10;

/** The questions in the workspace's files on disk, and the diagnostics of those that are not open. */
export class WorkspaceIndex {
  /** Only files with a question or a problem, by path. */
  private readonly known = new Map<string, FileQuestions>();
  private readonly published = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  private listed?: Promise<unknown>;

  constructor(private readonly state: State) {}

  /** Whether a change on disk can make anything that the editor shows out of date. */
  get inUse(): boolean {
    return this.listed !== undefined || this.published.size > 0 || this.state.settings.checkWorkspace;
  }

  /** Every file with a question of its author's, as the editor has it where it is open. */
  async list(): Promise<FileQuestions[]> {
    await (this.listed ??= this.scan({}));
    const closed = [...this.known].filter(([path]) => !this.state.openAt(path)).map(([, file]) => file);
    const open = [...this.state.open.values()]
      .filter((file) => !file.deleted && file.isChecked(this.state.workspace) && this.belongs(file))
      .map((file) => questionsOfOpenFile(this.state, file));
    return [...closed, ...open].filter(({ uri, entries }) => entries.length > 0 && !uri.endsWith(GUIDE_PATH));
  }

  /** Scans run one at a time, so that an older one never has the last word. */
  scan(scan: Scan): Promise<WorkspaceSummary> {
    const done = this.queue.then(() => this.state.ready).then(() => this.run(scan));
    this.queue = done.catch((error: unknown) => this.state.report(error));
    return done;
  }

  changed(): void {
    if (this.listed) void this.state.connection.sendNotification(INDEX_CHANGED);
  }

  /** A closed file keeps the diagnostics of its saved text only if the workspace check covers it. */
  closed({ uri, path }: OpenFile): void {
    void this.state.connection.sendDiagnostics({ uri, diagnostics: [] });
    if (path !== undefined && this.inUse) void this.scan({ only: path });
    else this.changed();
  }

  withdraw(): void {
    for (const path of this.published) this.publish(path, undefined);
  }

  private belongs({ path }: OpenFile): boolean {
    return path === undefined || this.state.settings.rootOf(path) !== undefined;
  }

  private async run({ only, publish, cancelled, progress }: Scan): Promise<WorkspaceSummary> {
    const summary = { files: 0, questions: 0, errors: 0, warnings: 0, skipped: [] as string[] };
    let sliceEnd = Date.now() + SLICE_MS;
    const giveWay = async () => {
      await nextTurn();
      sliceEnd = Date.now() + SLICE_MS;
    };

    const paths = new Set<string>();
    for (const found of this.find(only)) {
      if (found.kind === "file") paths.add(found.path);
      else summary.skipped.push(`${found.path}: ${found.cause}`);
      if (Date.now() > sliceEnd) await giveWay();
      if (cancelled?.()) return summary;
    }

    for (const path of this.known.keys()) {
      if (!paths.has(path) && (only === undefined || isWithin(only, path))) this.record(path, undefined, false);
    }
    for (const path of paths) {
      try {
        const file = questionsOnDisk(this.state, path);
        this.record(path, file, publish ?? false);
        count(summary, file);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        this.record(path, undefined, false);
        summary.skipped.push(`${path}: ${error.message}`);
      }
      if (Date.now() > sliceEnd) {
        progress?.(summary.files, paths.size);
        await giveWay();
      }
      if (cancelled?.()) break;
    }
    this.changed();
    return summary;
  }

  private *find(only: string | undefined): Generator<Found> {
    for (const root of this.state.settings.roots) {
      if (only === undefined || isWithin(root, only)) yield* discover(this.state.workspace, root, { only });
    }
  }

  private record(path: string, file: FileQuestions | undefined, publish: boolean): void {
    const kept = file && file.entries.length + file.problems.length > 0 ? file : undefined;
    // A copy, since the reader's strings would keep the whole file's text alive.
    if (kept) this.known.set(path, structuredClone(kept));
    else this.known.delete(path);
    if (this.published.has(path) || (kept && (publish || this.state.settings.checkWorkspace))) this.publish(path, kept);
  }

  private publish(path: string, file: FileQuestions | undefined): void {
    if (file) this.published.add(path);
    else this.published.delete(path);
    if (this.state.openAt(path)) return;
    const diagnostics = file ? problemsOf(file).map(toDiagnostic) : [];
    void this.state.connection.sendDiagnostics({ uri: uriOf(path), diagnostics });
  }
}

function count(summary: Record<"files" | "questions" | "errors" | "warnings", number>, file: FileQuestions): void {
  summary.files++;
  for (const { set } of file.entries) summary.questions += set.questions.length;
  for (const { severity } of problemsOf(file)) if (severity !== "info") summary[`${severity}s`]++;
}
