import { writeAtomically } from "../../node/disk";
import type { QuestionDocument } from "../../questions/written";
import type { Problem } from "../../rules/rule";
import { type KnownFault, baselineText, knownFaults, withoutKnown } from "../../workspace/baseline";
import { folderOf, relative, resolve } from "../../workspace/paths";
import type { Workspace } from "../../workspace/workspace";
import { UsageError } from "../command";
import { orStop, shownPath } from "../input";

/** What one run makes of the baselines: it holds each file to its entry or, when `updating`, writes the entry anew. */
export class Baselines {
  /** The faults that passed because they are known, and the known ones that were not found. */
  readonly tally = { known: 0, mended: 0 };
  private readonly updated = new Map<string, Map<string, readonly KnownFault[]>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly updating: boolean,
  ) {}

  /** Reads the baseline for a file, if it has one, so that a broken one stops the run before it changes anything. */
  open(path: string): void {
    const { baseline } = this.workspace.configFor(path);
    if (baseline === undefined || this.updated.has(baseline)) return;
    const isNew = this.updating && this.workspace.files.kind(baseline) === undefined;
    const entries = isNew ? [] : this.workspace.baselineAt(baseline);
    if (this.updating) this.updated.set(baseline, new Map(entries));
  }

  /** The problems of a file that are not known. */
  check(document: QuestionDocument, path: string): Problem[] {
    const { baseline } = this.workspace.configFor(path);
    if (baseline === undefined || this.workspace.ignores(path)) return this.workspace.check(document, path);
    const file = relative(folderOf(baseline), path);
    const entries = this.updated.get(baseline)?.set(file, []);
    const listed = entries ? [] : this.workspace.knownIn(path);
    let known = 0;
    const problems = this.workspace.check(document, path, (all) => {
      const fresh = withoutKnown(document, all, entries?.set(file, knownFaults(document, all)).get(file) ?? listed);
      known = all.length - fresh.length;
      return fresh;
    });
    this.tally.known += known;
    if (!entries) this.tally.mended += listed.reduce((sum, { count }) => sum + count, 0) - known;
    return problems;
  }

  /** A file that this run did not check keeps its entry, unless it is gone or ignored. */
  write(): void {
    const { workspace } = this;
    if (this.updated.size === 0)
      throw new UsageError('--update-baseline needs --baseline FILE, or a "baseline" in the config.');
    for (const [baseline, entries] of this.updated) {
      for (const file of entries.keys()) {
        const path = resolve(folderOf(baseline), file);
        if (workspace.files.kind(path) === undefined || workspace.ignores(path)) entries.delete(file);
      }
      orStop(`Cannot write ${shownPath(baseline)}`, () =>
        writeAtomically(baseline, Buffer.from(baselineText(entries))),
      );
    }
  }
}
