import * as vscode from "vscode";
import { type BaseLanguageClient, State } from "vscode-languageclient";
import { type FileQuestions, QUESTIONS_REQUEST, type Range } from "../../../server/src/lsp/protocol";
import { isQuestionDocument } from "../languages";
import { editorOf, HandOver, moveCursor, shortName, afterRename, sameFile, watchFile } from "./editors";
import { Latest } from "./latest";
import type { ToHost, ToPage } from "./messages";
import { cursorPlace, problemAt } from "./place-at";

/** A server that has just started may not have been sent the open files yet. */
const CATCH_UP = { tries: 10, milliseconds: 100 };

/** Keeps the page in step with one file and the cursor in it. */
export class PreviewPanel {
  private uri?: vscode.Uri;
  private line = 0;
  /** Where a command last put the cursor, as opening a problem does, until the page has been told. */
  private jump?: Range;
  /** What the page has. Absent while it has another file, or has been told of trouble. */
  private shown?: FileQuestions;
  private watcher?: vscode.Disposable;
  private disposed = false;
  private readonly refresh = new Latest(() => this.load());
  private readonly handOver: HandOver;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    extension: vscode.Uri,
    private readonly client: BaseLanguageClient,
  ) {
    this.handOver = new HandOver(panel);
    const listeners = this.listen();
    panel.onDidDispose(() => {
      this.disposed = true;
      for (const listener of [...listeners, this.watcher]) listener?.dispose();
    });
    panel.iconPath = vscode.Uri.joinPath(extension, "media/icon.png");
    loadPage(panel.webview, extension);
  }

  reveal(): void {
    this.panel.reveal(undefined, true);
  }

  /** Shows the question at `line`, or else at the file's cursor, or else at `lastLine`. */
  show(uri: vscode.Uri, line?: number, lastLine = 0): void {
    const same = sameFile(uri, this.uri);
    if (!same) {
      this.uri = uri;
      this.shown = undefined;
      const selection = editorOf(uri)?.selection;
      this.jump = selection?.isEmpty ? undefined : selection;
      this.panel.title = `Questions: ${shortName(uri)}`;
      this.watcher?.dispose();
      this.watcher = watchFile(uri, () => this.refresh.request());
    }
    this.follow(line ?? editorOf(uri)?.selection.active.line ?? (same ? this.line : lastLine));
    this.refresh.request();
  }

  private listen(): vscode.Disposable[] {
    const { window, workspace, languages } = vscode;
    const touched = (uri: vscode.Uri) => sameFile(uri, this.uri) && this.refresh.request();
    return [
      this.panel.webview.onDidReceiveMessage((message: ToHost) => this.receive(message).catch(explain)),
      this.panel.onDidChangeViewState(() => {
        this.refresh.request();
        this.handOver.undoLateNotice().catch(explain);
      }),
      window.onDidChangeActiveTextEditor((editor) => {
        if (this.handOver.isUnderWay) return;
        if (editor && isQuestionDocument(editor.document)) this.show(editor.document.uri);
      }),
      window.onDidChangeTextEditorSelection(({ textEditor: { document, selection }, kind }) => {
        if (this.handOver.isUnderWay || !sameFile(document.uri, this.uri)) return;
        const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
        this.jump = kind === Keyboard || kind === Mouse ? undefined : selection;
        this.follow(selection.active.line);
      }),
      workspace.onDidChangeTextDocument(({ document }) => touched(document.uri)),
      workspace.onDidOpenTextDocument(({ uri }) => touched(uri)),
      workspace.onDidCloseTextDocument(({ uri }) => touched(uri)),
      workspace.onDidDeleteFiles(() => this.refresh.request()),
      workspace.onDidRenameFiles((event) => {
        const uri = this.uri && afterRename(this.uri, event);
        if (uri) this.show(uri, this.line);
      }),
      // New settings reach us this way: the server checks the file again.
      languages.onDidChangeDiagnostics(({ uris }) => uris.forEach(touched)),
      this.client.onDidChangeState(({ newState }) => {
        if (newState === State.Running) this.refresh.request();
        if (newState === State.Stopped)
          this.stall(
            "The language server has stopped. If it does not come back, run Skill Questions: Restart the Language Server.",
          );
      }),
    ];
  }

  private async receive(message: ToHost): Promise<void> {
    if (message.type === "ready") {
      this.shown = undefined;
      this.refresh.request();
    } else if (message.type === "pressed") {
      this.handOver.takeBack();
    } else if (message.type === "copy") {
      await vscode.env.clipboard.writeText(message.text);
    } else if (this.uri && message.type === "reveal") {
      const editor = editorOf(this.uri);
      this.jump = message.range;
      this.follow(message.range.start.line);
      if (message.focus) await this.handOver.to(this.uri, message.range);
      else if (editor) moveCursor(editor, message.range);
    } else if (this.uri && message.type === "insert") {
      await this.handOver.to(this.uri);
      await vscode.commands.executeCommand(`skillQuestions.insert${message.form === "query" ? "Query" : "Gather"}`);
    }
  }

  private follow(line: number): void {
    this.line = line;
    // Just after an edit, the cursor's line means nothing in the older text. The refresh will place it.
    if (this.shown && !this.isBehind(this.shown)) {
      this.post({ type: "select", place: cursorPlace(this.shown.entries, line) });
      this.showFault(this.shown);
    }
  }

  private showFault({ entries }: FileQuestions): void {
    const problem = this.jump && problemAt(entries[cursorPlace(entries, this.line).selected], this.jump);
    this.jump = undefined;
    if (problem) this.post({ type: "fault", problem });
  }

  private async load(triesLeft = CATCH_UP.tries): Promise<void> {
    const { uri } = this;
    if (this.disposed || !this.panel.visible) return;
    if (!uri) return this.post({ type: "no-file" });
    const version = this.openVersion();
    let file: FileQuestions | null;
    try {
      file = await this.questionsOf(uri);
    } catch (error) {
      return this.stall(`The language server did not answer: ${reasonOf(error)}`);
    }
    if (!sameFile(uri, this.uri)) return;
    if (version !== undefined && (file?.version ?? -1) < version) {
      // Its diagnostics for the newer text will bring us back.
      if (triesLeft === 0) return this.stall("The language server has not read the latest text yet.");
      await new Promise((resolve) => setTimeout(resolve, CATCH_UP.milliseconds));
      return this.load(triesLeft - 1);
    }
    this.present(file, shortName(uri));
  }

  /** A request to a frozen server may never end, even once that server has, and no later one could be made. */
  private async questionsOf(uri: vscode.Uri): Promise<FileQuestions | null> {
    let listener: vscode.Disposable | undefined;
    const stopped = new Promise<never>((_, reject) => {
      listener = this.client.onDidChangeState(({ newState }) => {
        if (newState === State.Stopped) reject(new Error("it has stopped."));
      });
    });
    const reply = this.client.sendRequest<FileQuestions | null>(QUESTIONS_REQUEST, { uri: uri.toString() });
    return Promise.race([reply, stopped]).finally(() => listener?.dispose());
  }

  private present(file: FileQuestions | null, name: string): void {
    const unchanged =
      file && file.version === this.shown?.version && JSON.stringify(file) === JSON.stringify(this.shown);
    if (unchanged) return;
    this.shown = file ?? undefined;
    if (!file) return this.post({ type: "no-file", name });
    this.post({ type: "file", name, file, place: cursorPlace(file.entries, this.line) });
    this.showFault(file);
  }

  private stall(reason: string): void {
    this.shown = undefined;
    this.post({ type: "stalled", reason });
  }

  private isBehind({ version }: FileQuestions): boolean {
    return version !== null && version < (this.openVersion() ?? version);
  }

  /** Absent where the server reads the file from disk. */
  private openVersion(): number | undefined {
    const document = vscode.workspace.textDocuments.find(({ uri }) => sameFile(uri, this.uri));
    return document && isQuestionDocument(document) ? document.version : undefined;
  }

  private post(message: ToPage): void {
    if (!this.disposed) void this.panel.webview.postMessage(message);
  }
}

/** Loads the page, once. It holds no author's text: that arrives in messages, and only ever becomes text nodes. */
function loadPage(webview: vscode.Webview, extension: vscode.Uri): void {
  const dist = vscode.Uri.joinPath(extension, "dist");
  const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  // Node 18 and a browser share no source of random bytes, and no markup of an author's is here to guess it.
  const nonce = [Math.random(), Math.random()].map((part) => part.toString(36).slice(2)).join("");
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'`;

  webview.options = { enableScripts: true, enableCommandUris: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Question preview</title>
    <link rel="stylesheet" href="${address("webview.css")}" />
  </head>
  <body>
    <script nonce="${nonce}" src="${address("webview.js")}"></script>
  </body>
</html>`;
}

function explain(error: unknown): void {
  void vscode.window.showErrorMessage(`Skill Questions: ${reasonOf(error)}`);
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
