import { FileError, type Files } from "../workspace/files";
import type { Lookup, LookupResult } from "./protocol";
import { uriOf } from "./uris";

/**
 * The files that only the editor can reach, as in a virtual workspace. The core cannot wait for them, so a first look
 * finds nothing and is noted. `State.settled` fetches what was noted, and then does the work again.
 */
export class EditorFiles implements Files {
  private readonly results = new Map<string, LookupResult>();
  private readonly missed = new Map<string, Lookup>();
  private fetching?: Promise<void>;

  constructor(
    private readonly ask: (lookups: readonly Lookup[]) => Promise<readonly LookupResult[]>,
    private readonly onFetched: () => void,
  ) {}

  /** Something that was looked for has not been fetched, so no result can be trusted yet. */
  get isBehind(): boolean {
    return this.missed.size > 0;
  }

  fetch(): Promise<void> {
    return (this.fetching ??= this.fetchMissed().finally(() => (this.fetching = undefined)));
  }

  kind(path: string) {
    return this.look("kind", path).kind;
  }

  read(path: string): Uint8Array {
    const { bytes, error } = this.look("bytes", path);
    if (bytes === undefined) throw new FileError(error ?? "the editor did not send it");
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  }

  list(folder: string) {
    const { entries, error } = this.look("entries", folder);
    if (entries === undefined) throw new FileError(error ?? "the editor did not list it");
    return entries;
  }

  realPath(path: string): string {
    return path;
  }

  private look(wants: Lookup["wants"], path: string): LookupResult {
    const key = `${wants} ${path}`;
    const result = this.results.get(key);
    if (!result) this.missed.set(key, { wants, uri: uriOf(path) });
    return result ?? {};
  }

  private async fetchMissed(): Promise<void> {
    const missed = [...this.missed];
    const results = await this.ask(missed.map(([, lookup]) => lookup));
    missed.forEach(([key], index) => {
      this.results.set(key, results[index] ?? {});
      this.missed.delete(key);
    });
    this.onFetched();
  }
}
