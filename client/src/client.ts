import * as vscode from "vscode";
import { type ClientCapabilities, LanguageClient, State, TransportKind } from "vscode-languageclient/node";
import { SELECTOR, isQuestionDocument } from "./languages";
import { markQuickSuggestions } from "./quick-suggestions";
import { linkToReference } from "./rule-reference";

export function createClient(context: vscode.ExtensionContext): LanguageClient {
  const server = { module: context.asAbsolutePath("dist/server.js"), transport: TransportKind.stdio };
  const client = new LanguageClient("skillQuestions", "Skill Questions", server, {
    documentSelector: SELECTOR,
    diagnosticCollectionName: "skill-questions",
    markdown: { isTrusted: false, supportHtml: false },
    middleware: {
      handleDiagnostics: (uri, diagnostics, next) => next(uri, diagnostics.map(linkToReference)),
      provideCompletionItem: markQuickSuggestions(context.subscriptions),
    },
  });
  // Tells the server that it may name VS Code's own commands.
  client.registerFeature({
    fillClientCapabilities: (capabilities: ClientCapabilities) =>
      (capabilities.experimental = { skillQuestions: true }),
    initialize: () => undefined,
    getState: () => ({ kind: "static" }),
    clear: () => undefined,
  });
  // What a killed server said of closed files, nobody would take back.
  client.onDidChangeState(({ newState }) => newState === State.Stopped && client.diagnostics?.clear());
  return client;
}

/** The client restarts a dead server by itself, but gives up after five deaths in three minutes. */
export function registerRestart(client: LanguageClient): vscode.Disposable {
  return vscode.commands.registerCommand("skillQuestions.restartServer", () =>
    client.isRunning() ? client.restart() : client.start(),
  );
}

/** VS Code calls `*.mdc` plain text, so any text file wakes the extension; only Markdown is worth a server. */
export function startWhenNeeded(client: LanguageClient): vscode.Disposable[] {
  let started = false;
  const start = () => {
    if (!started) client.start().catch((error: unknown) => client.error("The server did not start.", error));
    started = true;
  };
  const consider = () => {
    const settings = vscode.workspace.getConfiguration("skillQuestions");
    const asked = settings.get("checkWorkspace") === true || settings.get<string[]>("include", []).length > 0;
    if (asked || vscode.workspace.textDocuments.some(isQuestionDocument)) start();
  };
  consider();
  if (!started) {
    void vscode.workspace
      .findFiles("**/.skill-questions.json", "**/node_modules/**", 1)
      .then(([config]) => config && start());
  }
  return [
    vscode.workspace.onDidOpenTextDocument(({ fileName }) => {
      if (fileName.endsWith(".skill-questions.json")) start();
      else if (!started) consider();
    }),
    vscode.workspace.onDidChangeConfiguration(consider),
  ];
}
