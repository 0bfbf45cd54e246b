import { toDiagnostic, toShown } from "./to-protocol";
import type { OpenFile } from "./open-file";
import type { ServerState } from "./state";

/** The connection hands over a waiting message within this many turns of the event loop. */
const QUIET_TURNS = 3;

/** Publishes the open files' diagnostics with no timer: edits that are already waiting are taken in first. */
export class Diagnostics {
  private readonly stale = new Set<OpenFile>();
  private quietTurns = 0;
  private running?: Promise<void>;

  constructor(
    private readonly state: ServerState,
    private readonly onPublished: () => void,
  ) {}

  /** Settles when every open file has its diagnostics. */
  get idle(): Promise<void> {
    return this.running ?? Promise.resolve();
  }

  refresh(files: Iterable<OpenFile>): void {
    for (const file of files) this.stale.add(file);
    this.quietTurns = 0;
    if (this.stale.size > 0) this.running ??= this.run();
  }

  private async run(): Promise<void> {
    for (const file of this.stale) {
      while (this.quietTurns++ < QUIET_TURNS) await this.state.runtime.nextTurn();
      this.stale.delete(file);
      await this.publish(file).catch((error: unknown) => this.state.report(error));
    }
    this.running = undefined;
  }

  private async publish(file: OpenFile): Promise<void> {
    const { state } = this;
    const published = await state.settled(() => {
      const problems = file.problems(state.workspace).map((problem) => toShown(file.questions.lines, problem));
      const diagnostics = problems.map((problem) => toDiagnostic(problem, state.runtime.reference));
      return { uri: file.uri, version: file.version, diagnostics };
    });
    if (state.open.get(file.uri) !== file) return;
    void state.connection.sendDiagnostics(published);
    this.onPublished();
  }
}
