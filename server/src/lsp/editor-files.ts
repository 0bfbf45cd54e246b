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
  private readonly asked = new Map<string, Promise<void>>();

  /** `ask` never fails: a lookup with no result is a file that is not there. */
  constructor(private readonly ask: (lookups: readonly Lookup[]) => Promise<readonly LookupResult[] | null>) {}

  /** The work in hand has looked for something that has not been fetched, so its result cannot be trusted. */
  get isBehind(): boolean {
    return this.missed.size > 0;
  }

  /** Waits for what the work in hand has missed, and for nothing that other work has asked for. */
  async fetch(): Promise<void> {
    const missed = [...this.missed];
    this.missed.clear();
    const unasked = missed.filter(([key]) => !this.asked.has(key));
    if (unasked.length > 0) {
      const answered = this.ask(unasked.map(([, lookup]) => lookup)).then((results) =>
        unasked.forEach(([key], index) => this.results.set(key, results?.[index] ?? {})),
      );
      for (const [key] of unasked) this.asked.set(key, answered);
    }
    await Promise.all(missed.map(([key]) => this.asked.get(key)));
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
}
