import * as vscode from "vscode";
import { type BaseLanguageClient, State } from "vscode-languageclient";
import {
  type FileQuestions,
  INDEX_CHANGED,
  INDEX_REQUEST,
  type QuestionEntry,
  type Range,
  type ShownProblem,
} from "../../server/src/lsp/protocol";
import { problemsOf } from "../../server/src/lsp/shown";
import { count } from "../../server/src/questions/count";

/** The whole list is fetched again, so while the author types it waits for a pause. */
const REFRESH_MS = 300;

/** The Explorer's list of every question, by file. Nothing is scanned until it is first opened. */
export function registerQuestionsView(client: BaseLanguageClient): vscode.Disposable[] {
  const changed = new vscode.EventEmitter<undefined>();
  let timer: NodeJS.Timeout | undefined;
  const refresh = () => {
    clearTimeout(timer);
    timer = setTimeout(() => changed.fire(undefined), REFRESH_MS);
  };

  async function fileRows(): Promise<TreeRow[]> {
    const files = await client.sendRequest<FileQuestions[]>(INDEX_REQUEST);
    await vscode.commands.executeCommand("setContext", "skillQuestions.noQuestions", files.length === 0);
    return files.sort((a, b) => a.uri.localeCompare(b.uri)).map(fileRow);
  }

  const treeDataProvider: vscode.TreeDataProvider<TreeRow> = {
    onDidChangeTreeData: changed.event,
    getTreeItem: (row) => row,
    getChildren: (row) => (row ? row.children?.() : fileRows()),
  };
  return [
    vscode.window.createTreeView("skillQuestions.questions", { treeDataProvider, showCollapseAll: true }),
    vscode.commands.registerCommand("skillQuestions.revealQuestion", reveal),
    client.onNotification(INDEX_CHANGED, refresh),
    client.onDidChangeState(({ newState }) => newState === State.Running && refresh()),
    { dispose: () => clearTimeout(timer) },
  ];
}

async function reveal(uri: vscode.Uri, place: vscode.Range): Promise<void> {
  // The active group may be the preview's own.
  const viewColumn = vscode.window.visibleTextEditors[0]?.viewColumn ?? vscode.ViewColumn.One;
  await vscode.window.showTextDocument(uri, { selection: new vscode.Range(place.start, place.start), viewColumn });
  await vscode.commands.executeCommand("skillQuestions.openPreview", uri, place.start.line);
}

/** A line of the Explorer's list: a file, a question or a fault. */
interface TreeRow extends vscode.TreeItem {
  children?(): TreeRow[];
}

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

function fileRow(file: FileQuestions): TreeRow {
  const uri = vscode.Uri.parse(file.uri);
  const problems = problemsOf(file);
  return {
    id: file.uri,
    resourceUri: uri,
    // Most are called SKILL.md, so the folder is part of the name.
    label: vscode.workspace.asRelativePath(uri).split("/").slice(-2).join("/"),
    tooltip: vscode.workspace.asRelativePath(uri),
    description: tally(problems),
    iconPath: vscode.ThemeIcon.File,
    collapsibleState: Expanded,
    children: () => [
      ...file.problems.map((problem) => problemRow(uri, problem)),
      ...file.entries.flatMap((entry) => questionRows(uri, entry)),
    ],
  };
}

/** A fault that lies in none of a set's questions is shown under the first. */
function questionRows(uri: vscode.Uri, { set, range, questions, problems }: QuestionEntry): TreeRow[] {
  const places = questions.length > 0 ? questions.map((question) => editorRange(question.range)) : [editorRange(range)];
  const ownerOf = ({ range }: ShownProblem) => places.findIndex((place) => place.contains(editorRange(range).start));
  const owners = problems.map((problem) => Math.max(0, ownerOf(problem)));
  return places.map((place, index) => {
    const own = problems.filter((_, at) => owners[at] === index);
    const worst = SEVERITIES.find((severity) => own.some((problem) => problem.severity === severity));
    const label = set.questions[index]?.text.replace(/\s+/g, " ") || "(no question yet)";
    return {
      label,
      description: [set.call?.tool ?? set.form, tally(own)].filter(Boolean).join(" · "),
      tooltip: `${label}\nLine ${place.start.line + 1}`,
      iconPath: worst ? severityIcon(worst) : new vscode.ThemeIcon("question"),
      collapsibleState: own.length === 0 ? None : worst === "info" ? Collapsed : Expanded,
      command: revealing(uri, place),
      children: () => own.map((problem) => problemRow(uri, problem)),
    };
  });
}

function problemRow(uri: vscode.Uri, { rule, severity, message, range }: ShownProblem): TreeRow {
  const command = revealing(uri, editorRange(range));
  // Every one has the same message, so only its line tells them apart.
  const label = rule === "unread-question" ? `Not read: the question at line ${range.start.line + 1}` : message;
  return { label, description: rule, tooltip: message, iconPath: severityIcon(severity), command };
}

const SEVERITIES = ["error", "warning", "info"] as const;

function tally(problems: readonly ShownProblem[]): string {
  return SEVERITIES.flatMap((severity) => {
    const found = problems.filter((problem) => problem.severity === severity).length;
    return found > 0 ? [count(found, severity)] : [];
  }).join(", ");
}

function severityIcon(severity: ShownProblem["severity"]): vscode.ThemeIcon {
  const colour = `problems${{ error: "Error", warning: "Warning", info: "Info" }[severity]}Icon.foreground`;
  return new vscode.ThemeIcon(severity, new vscode.ThemeColor(colour));
}

function revealing(uri: vscode.Uri, place: vscode.Range): vscode.Command {
  return { title: "Preview", command: "skillQuestions.revealQuestion", arguments: [uri, place] };
}

function editorRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
