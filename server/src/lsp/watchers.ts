import { DidChangeWatchedFilesNotification, type FileSystemWatcher } from "./library";
import { folderOf, nameOf } from "../workspace/paths";
import type { ServerState } from "./state";
import { uriOf } from "./uris";

/** Asks the editor to report changes to the files that results depend on. */
export class Watchers {
  private readonly outside = new Set<string>();
  private readonly waiting: FileSystemWatcher[] = [];

  constructor(private readonly state: ServerState) {}

  /** Everything, because a deleted or renamed folder is reported by its own name alone. */
  watchFolders(): void {
    this.register([{ globPattern: "**/*" }]);
  }

  /** A file that was looked for, there or not. One outside the opened folders, such as a config above them, needs a watcher of its own. */
  dependOn(path: string): void {
    const { client, settings } = this.state;
    if (!client.workspace?.didChangeWatchedFiles?.relativePatternSupport) return;
    if (settings.rootOf(path) !== undefined || this.outside.has(path)) return;
    this.outside.add(path);
    const globPattern = { baseUri: uriOf(folderOf(path)), pattern: literalGlob(nameOf(path)) };
    if (this.waiting.push({ globPattern }) === 1) queueMicrotask(() => this.register(this.waiting.splice(0)));
  }

  private register(watchers: FileSystemWatcher[]): void {
    const { client, connection } = this.state;
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers })
      .catch((error: unknown) => this.state.report(error));
  }
}

export function literalGlob(path: string): string {
  return path.replace(/[[{}*?]/g, "[$&]");
}
