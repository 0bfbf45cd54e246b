import { TextDocument, type TextDocumentContentChangeEvent } from "vscode-languageserver-textdocument";
import type { QuestionDocument } from "../questions/written";
import { readQuestions } from "../read/read-questions";
import type { Problem } from "../rules/rule";
import type { Workspace } from "../workspace/workspace";
import { LANGUAGE_IDS } from "./protocol";
import { pathOf } from "./uris";

/** A document that the editor has open. It is read once a version, and only when something needs it. */
export class OpenFile {
  readonly path: string | undefined;
  /** It was deleted on disk, and has not been edited since. */
  deleted = false;

  private read?: QuestionDocument;
  private checked?: { workspace: Workspace; problems: Problem[] };

  constructor(private readonly synced: TextDocument) {
    this.path = pathOf(synced.uri);
  }

  get uri(): string {
    return this.synced.uri;
  }

  get version(): number {
    return this.synced.version;
  }

  get text(): string {
    return this.synced.getText();
  }

  get questions(): QuestionDocument {
    return (this.read ??= readQuestions(this.text, this.path));
  }

  update(changes: TextDocumentContentChangeEvent[], version: number): void {
    TextDocument.update(this.synced, changes, version);
    this.read = this.checked = undefined;
    this.deleted = false;
  }

  isChecked(workspace: Workspace): boolean {
    if (this.path === undefined) return true;
    return LANGUAGE_IDS.includes(this.synced.languageId) ? !workspace.ignores(this.path) : workspace.reads(this.path);
  }

  problems(workspace: Workspace): Problem[] {
    if (this.checked?.workspace !== workspace) {
      const problems = !this.deleted && this.isChecked(workspace) ? workspace.check(this.questions, this.path) : [];
      this.checked = { workspace, problems };
    }
    return this.checked.problems;
  }
}
