import { setImmediate as nextTurn } from "node:timers/promises";
import { toDiagnostic, toShown } from "./convert";
import type { OpenFile } from "./open-file";
import type { State } from "./state";

/** The connection hands over a waiting message within this many turns of the event loop. */
const QUIET_TURNS = 3;

/** Publishes the open files' diagnostics with no timer: edits that are already waiting are taken in first. */
export class Diagnostics {
  private readonly stale = new Set<OpenFile>();
  private quietTurns = 0;
  private running = false;

  constructor(
    private readonly state: State,
    private readonly onPublished: (file: OpenFile) => void,
  ) {}

  refresh(files: Iterable<OpenFile>): void {
    for (const file of files) this.stale.add(file);
    this.quietTurns = 0;
    if (!this.running) void this.run();
  }

  private async run(): Promise<void> {
    this.running = true;
    for (const file of this.stale) {
      await this.state.ready;
      while (this.quietTurns++ < QUIET_TURNS) await nextTurn();
      this.stale.delete(file);
      if (this.state.open.get(file.uri) === file) this.publish(file);
    }
    this.running = false;
  }

  private publish(file: OpenFile): void {
    try {
      const problems = file.problems(this.state.workspace);
      const diagnostics = problems.map((problem) => toDiagnostic(toShown(file.questions.lines, problem)));
      void this.state.connection.sendDiagnostics({ uri: file.uri, version: file.version, diagnostics });
      this.onPublished(file);
    } catch (error) {
      this.state.report(error);
    }
  }
}
