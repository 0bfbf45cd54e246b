import {
  type CancellationToken,
  type ClientCapabilities,
  type Connection,
  LSPErrorCodes,
  ResponseError,
} from "./library";
import { readConfigFile } from "../workspace/config-file";
import type { Files } from "../workspace/files";
import { nameOf } from "../workspace/paths";
import { Workspace } from "../workspace/workspace";
import { ConfigFaults } from "./config-faults";
import { EditorFiles } from "./editor-files";
import type { OpenFile } from "./open-file";
import { LOOKUP_REQUEST, type LookupResult } from "./protocol";
import { Settings } from "./settings";
import { isVirtual } from "./uris";
import { Watchers } from "./watchers";

/** What differs between a Node process and a web worker. */
export interface Runtime {
  readonly disk?: Files;
  /** The address of the rule reference, which ships with the server so that a link to it works offline. */
  readonly reference: string;
  /** Settles once the messages that are waiting have had a turn. */
  nextTurn(): Promise<void>;
}

/** What every handler shares: the open files, the settings, and what is known of the files around them. */
export class ServerState {
  client: ClientCapabilities = {};
  /** The editor lets programs be run in its folders. */
  isTrusted = true;
  /** By uri, as the editor spells it. */
  readonly open = new Map<string, OpenFile>();
  /** Every file that a config has named as its baseline. */
  readonly baselines = new Set<string>();
  readonly settings: Settings;
  readonly watchers = new Watchers(this);
  /** Settles once the editor's settings are in, so that nothing is first shown at the wrong level. */
  ready: Promise<void> = Promise.resolve();

  private readonly byPath = new Map<string, OpenFile>();
  private readonly configFaults: ConfigFaults;
  private editorFiles = this.newEditorFiles();
  /** By folder. To ask Git takes a process, and the server waits for it. */
  private readonly gitAnswers = new Map<string, readonly string[] | undefined>();
  private known?: Workspace;

  constructor(
    readonly connection: Connection,
    readonly runtime: Runtime,
  ) {
    this.settings = new Settings(connection);
    this.configFaults = new ConfigFaults(connection);
  }

  /** The client is our own extension, which has the preview, VS Code's commands and `LOOKUP_REQUEST`. */
  get isOurClient(): boolean {
    return this.client.experimental?.skillQuestions === true;
  }

  readonly files: Files = {
    kind: (path) => {
      this.watchers.dependOn(path);
      return this.filesAt(path).kind(path);
    },
    read: (path) => this.filesAt(path).read(path),
    list: (path) => this.filesAt(path).list(path),
    realPath: (path) => this.filesAt(path).realPath(path),
    gitIgnored: (path) => {
      if (this.isTrusted && !this.gitAnswers.has(path))
        this.gitAnswers.set(path, this.filesAt(path).gitIgnored?.(path));
      return this.gitAnswers.get(path);
    },
  };

  /** Read it inside `settled`. */
  get workspace(): Workspace {
    return (this.known ??= new Workspace(this.files, {
      roots: this.settings.roots,
      settings: (path) => this.settings.configFor(path),
      onConfigFile: (file) => {
        if (!this.editorFiles.isBehind) this.configFaults.show(file);
        const { baseline } = file.config;
        if (baseline === undefined) return;
        this.baselines.add(baseline);
        this.watchers.dependOn(baseline);
      },
      onBrokenBaseline: (path, cause) => {
        if (!this.editorFiles.isBehind)
          this.configFaults.sayOnce(`The baseline ${nameOf(path)} cannot be read: ${cause}.`);
      },
      openText: (path) => this.byPath.get(path)?.text,
    }));
  }

  /**
   * The result of `work`, once the settings are in and every file that it looks at has been fetched. It may run
   * several times, and so must change nothing.
   */
  async settled<T>(work: () => T, token?: CancellationToken): Promise<T> {
    await this.ready;
    for (;;) {
      if (token?.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled.");
      try {
        const result = work();
        if (!this.editorFiles.isBehind) return result;
      } catch (error) {
        if (!this.editorFiles.isBehind) throw error;
      }
      // It remembers those files as missing.
      this.known = undefined;
      await this.editorFiles.fetch();
    }
  }

  /** A request's handler that answers for an open file, and gives null for any other. */
  forOpenFile<Params extends { textDocument: { uri: string } }, Result>(
    answer: (file: OpenFile, params: Params) => Result,
  ): (params: Params, token: CancellationToken) => Promise<Result | null> {
    return (params, token) =>
      this.settled(() => {
        const file = this.open.get(params.textDocument.uri);
        return file ? answer(file, params) : null;
      }, token);
  }

  /** An open file that others depend on has other text, and nothing else has changed. */
  reconsider(): void {
    this.known = undefined;
  }

  /** Something in the files or in the settings may have changed. */
  forget(): void {
    this.known = undefined;
    this.gitAnswers.clear();
    this.editorFiles = this.newEditorFiles();
    for (const path of this.configFaults.paths) {
      this.settled(() => (this.files.kind(path) === "file" ? readConfigFile(this.files, path) : undefined))
        .then((file) => (file ? this.configFaults.show(file) : this.configFaults.clear(path)))
        .catch((error: unknown) => this.report(error));
    }
  }

  openAt(path: string): OpenFile | undefined {
    return this.byPath.get(path);
  }

  add(file: OpenFile): void {
    this.open.set(file.uri, file);
    if (file.path !== undefined) this.byPath.set(file.path, file);
  }

  remove(file: OpenFile): void {
    this.open.delete(file.uri);
    if (file.path === undefined) return;
    // An editor may have it open under two spellings.
    const other = [...this.open.values()].find(({ path }) => path === file.path);
    if (other) this.byPath.set(file.path, other);
    else this.byPath.delete(file.path);
  }

  /** Only the editor can reach it, so it may be looked at only inside `settled`. In a browser, that is every file. */
  isFetched(path: string): boolean {
    return this.filesAt(path) === this.editorFiles;
  }

  /** Logs a fault of ours, so that one file cannot take the server down. */
  report(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }

  private filesAt(path: string): Files {
    return (isVirtual(path) ? undefined : this.runtime.disk) ?? this.editorFiles;
  }

  private newEditorFiles(): EditorFiles {
    return new EditorFiles(async (lookups) => {
      if (!this.isOurClient) return null;
      return this.connection.sendRequest<LookupResult[]>(LOOKUP_REQUEST, { lookups }).catch((error: unknown) => {
        this.report(error);
        return null;
      });
    });
  }
}
