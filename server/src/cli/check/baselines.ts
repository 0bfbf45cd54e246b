import { writeAtomically } from "../../node/disk";
import type { QuestionDocument } from "../../questions/written";
import type { Problem } from "../../rules/rule";
import { baselineText, type KnownFault, knownFaults, nameInBaseline, withoutKnown } from "../../workspace/baseline";
import { realPathOf } from "../../workspace/files";
import { folderOf, resolvePath } from "../../workspace/paths";
import type { Workspace } from "../../workspace/workspace";
import { UsageError } from "../command";
import { orStop, shownPath } from "../io";

/** What one run makes of the baselines: it holds each file to its entry or, when `updating`, writes the entry anew. */
export class Baselines {
  /** The faults that passed because they are known, and the known ones that were not found. */
  readonly tally = { known: 0, mended: 0 };
  /** The files whose faults an update has no baseline for, as under a nested config that names none. */
  readonly leftOut: string[] = [];
  private readonly opened = new Map<string, Map<string, readonly KnownFault[]>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly updating: boolean,
  ) {}

  /** Reads the baseline for a file, if it has one, so that a broken one stops the run before it changes anything. */
  open(path: string): string | undefined {
    const { baseline } = this.workspace.configFor(path);
    if (baseline === undefined || this.opened.has(baseline)) return baseline;
    const isNew = this.updating && this.workspace.files.kind(baseline) === undefined;
    this.opened.set(baseline, new Map(isNew ? [] : this.workspace.baselineAt(baseline)));
    return baseline;
  }

  /** The problems of a file that are not known. */
  check(document: QuestionDocument, path: string): Problem[] {
    const baseline = this.open(path);
    if (baseline === undefined || this.workspace.ignores(path)) {
      const problems = this.workspace.check(document, path);
      if (this.updating && knownFaults(document, problems).length > 0) this.leftOut.push(path);
      return problems;
    }
    const file = nameInBaseline(this.workspace.files, baseline, path);
    const entries = this.opened.get(baseline);
    let listed = this.updating ? [] : (entries?.get(file) ?? []);
    let known = 0;
    const problems = this.workspace.check(document, path, (all) => {
      if (this.updating) listed = knownFaults(document, all);
      const fresh = withoutKnown(document, all, listed);
      known = all.length - fresh.length;
      return fresh;
    });
    if (this.updating) entries?.set(file, listed);
    this.tally.known += known;
    this.tally.mended += total(listed) - known;
    return problems;
  }

  /** Ends the run. A file that it did not check keeps its entry, unless it is gone or ignored. */
  close(): void {
    const { workspace, updating } = this;
    if (updating && this.opened.size === 0)
      throw new UsageError('--update-baseline needs --baseline FILE, or a "baseline" in the config.');
    for (const [baseline, entries] of this.opened) {
      const folder = realPathOf(workspace.files, folderOf(baseline));
      for (const [file, faults] of entries) {
        const path = resolvePath(folder, file);
        if (workspace.files.kind(path) !== undefined && !workspace.ignores(path)) continue;
        entries.delete(file);
        if (!updating) this.tally.mended += total(faults);
      }
      if (!updating) continue;
      orStop(`Cannot write ${shownPath(baseline)}`, () =>
        writeAtomically(baseline, Buffer.from(baselineText(entries))),
      );
    }
  }
}

function total(faults: readonly KnownFault[]): number {
  return faults.reduce((sum, { count }) => sum + count, 0);
}
