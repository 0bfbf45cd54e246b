import { isTheGuide } from "../../guide/pointer";
import { absolute, writeAtomically } from "../../node/disk";
import type { QuestionDocument } from "../../questions/written";
import { readQuestions } from "../../read/read-questions";
import { readFixed } from "../../rules/fix-all";
import { type Decoded, encode } from "../../workspace/encoding";
import { FileError } from "../../workspace/files";
import { isGenerated } from "../../workspace/generated";
import type { Workspace } from "../../workspace/workspace";
import { readInput, shownPath } from "../io";
import { Baselines } from "./baselines";
import { expandAll } from "./expand";
import { detailsOf, faultOf, type Results } from "./results";

/** One run of `check`. A file that cannot be read or written is noted, and the run goes on. */
export class CheckRun {
  readonly results: Results;
  readonly baselines: Baselines;

  constructor(
    private readonly workspace: Workspace,
    private readonly wants: { fix?: boolean; updateBaseline?: boolean; details?: boolean } = {},
  ) {
    this.baselines = new Baselines(workspace, wants.updateBaseline ?? false);
    this.results = { files: 0, questions: 0, fixed: 0, baseline: this.baselines.tally, faults: [], notes: [] };
  }

  checkPaths(named: readonly string[]): void {
    // Every config is read before any file is fixed, so that a broken one stops the run with nothing half done.
    const found = expandAll(this.workspace, named);
    for (const { path } of found) this.baselines.open(path);
    for (const each of found) {
      if (each.kind === "file") this.attempt(each.path, "Cannot read it", () => this.checkFile(each.path));
      else if (each.kind === "loop") this.note(each.path, `Not followed: ${each.cause}.`, false);
      else if (each.kind === "without-git") this.note(each.path, `${each.cause}.`, false);
      else this.note(each.path, `Cannot read it: ${each.cause}.`, true);
    }
  }

  checkStandardInput(name: string | undefined): void {
    const path = absolute(name ?? "<stdin>");
    this.check(path, readQuestions(this.workspace.read(path, readInput("-")).text, path));
  }

  private checkFile(path: string): void {
    const file = this.workspace.read(path);
    this.check(path, (this.wants.fix ? this.fixed(path, file) : undefined) ?? readQuestions(file.text, path));
  }

  /** Writes the fixes. Absent where there were some, and the file had to stay as it was. */
  private fixed(path: string, file: Decoded): QuestionDocument | undefined {
    const document = readFixed(file.text, this.workspace.optionsFor(path, file.text));
    if (document.host.source === file.text) {
      if (document.overruns.length > 0) this.note(path, "Not fixed: it is past a limit.", false);
      return document;
    }
    if (isGenerated(file.text)) {
      this.note(path, "Not fixed: it is marked as generated, so fix its source.", false);
      return undefined;
    }
    return this.attempt(path, "Cannot write the fixes, so it is unchanged", () => {
      writeAtomically(path, encode({ ...file, text: document.host.source }));
      this.results.fixed++;
      return document;
    });
  }

  private check(path: string, document: QuestionDocument): void {
    const problems = this.baselines.check(document, path);
    this.results.files++;
    if (document.sets.length > 0 && !isTheGuide(document.text))
      for (const set of document.sets) this.results.questions += set.questions.length;
    if (problems.length === 0) return;
    const file = shownPath(path);
    const faults = problems.map((problem) => ({
      ...faultOf(file, document.lines, problem),
      ...(this.wants.details && detailsOf(document, problem)),
    }));
    // A copy, since an excerpt would keep the whole file's text alive.
    this.results.faults.push(...structuredClone(faults));
  }

  private attempt<T>(path: string, failure: string, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.note(path, `${failure}: ${error.message}.`, true);
      return undefined;
    }
  }

  private note(path: string, message: string, failed: boolean): void {
    this.results.notes.push({ file: shownPath(path), message, failed });
  }
}
