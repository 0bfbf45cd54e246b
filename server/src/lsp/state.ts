import type { ClientCapabilities, Connection } from "./library";
import { disk } from "../node/disk";
import { readConfigFile } from "../workspace/config-file";
import { Workspace } from "../workspace/workspace";
import { ConfigFaults } from "./config-faults";
import type { OpenFile } from "./open-file";
import { Settings } from "./settings";

/** What every handler shares: the open files, the settings, and what is known of the disk. */
export class State {
  client: ClientCapabilities = {};
  /** By uri, as the editor spells it. */
  readonly open = new Map<string, OpenFile>();
  readonly settings: Settings;
  /** Settles once the editor's settings are in, so that nothing is first shown at the wrong level. */
  ready: Promise<void> = Promise.resolve();

  private readonly byPath = new Map<string, OpenFile>();
  private readonly configFaults: ConfigFaults;
  private known?: Workspace;

  constructor(readonly connection: Connection) {
    this.settings = new Settings(connection);
    this.configFaults = new ConfigFaults(connection);
  }

  get workspace(): Workspace {
    return (this.known ??= new Workspace(disk, {
      settings: (path) => this.settings.configFor(path),
      onConfigFile: (file) => this.configFaults.show(file),
      openText: (path) => this.byPath.get(path)?.text,
    }));
  }

  /** Something on disk or in the settings may have changed. */
  forget(): void {
    this.known = undefined;
    for (const path of this.configFaults.paths) {
      if (disk.kind(path) === "file") this.configFaults.show(readConfigFile(disk, path));
      else this.configFaults.clear(path);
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
    if (file.path !== undefined) this.byPath.delete(file.path);
  }

  /** Logs a fault of ours, so that one file cannot take the server down. */
  report(error: unknown): void {
    this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
}
