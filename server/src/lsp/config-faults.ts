import { type Connection, DiagnosticSeverity } from "./library";
import type { ConfigFile } from "../workspace/config-file";
import { SOURCE, toRange } from "./to-protocol";
import { showError } from "./settings";
import { uriOf } from "./uris";

/** Marks a broken config file's faults in that file, and says so once. */
export class ConfigFaults {
  private readonly shown = new Map<string, string>();
  private readonly said = new Set<string>();

  constructor(private readonly connection: Connection) {}

  show({ path, lines, faults }: ConfigFile): void {
    const diagnostics = faults.map(({ span, message }) => {
      return { range: toRange(lines, span), message, severity: DiagnosticSeverity.Error, source: SOURCE };
    });
    const [first] = diagnostics;
    if (!first) return this.clear(path);
    if (this.shown.get(path) === JSON.stringify(diagnostics)) return;
    const { line, character } = first.range.start;
    if (!this.shown.has(path)) showError(this.connection, `${path}:${line + 1}:${character + 1}: ${first.message}`);
    this.shown.set(path, JSON.stringify(diagnostics));
    void this.connection.sendDiagnostics({ uri: uriOf(path), diagnostics });
  }

  sayOnce(message: string): void {
    if (!this.said.has(message)) showError(this.connection, message);
    this.said.add(message);
  }

  get paths(): string[] {
    return [...this.shown.keys()];
  }

  clear(path: string): void {
    if (this.shown.delete(path)) void this.connection.sendDiagnostics({ uri: uriOf(path), diagnostics: [] });
  }
}
