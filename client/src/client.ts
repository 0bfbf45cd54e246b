import * as vscode from "vscode";
import {
  BaseLanguageClient,
  type ClientCapabilities,
  type LanguageClientOptions,
  type MessageTransports,
  State,
} from "vscode-languageclient";
import { SELECTOR, isQuestionDocument } from "./languages";
import { linkToReference } from "./rule-reference";
import { markQuickSuggestions } from "./typing";

/** Starts a server, as a process or as a worker. */
export type Launch = (log: (text: string) => void) => Server | Promise<Server>;

interface Server extends MessageTransports {
  /** Stops it at once, even if it is frozen. */
  end(): void | Promise<void>;
}

/** It keeps hold of its server: the library's own way to end one needs a script that a bundle leaves out. */
class Client extends BaseLanguageClient {
  private server?: Server;

  constructor(
    private readonly launch: Launch,
    options: LanguageClientOptions,
  ) {
    super("skillQuestions", "Skill Questions", options);
  }

  /** A server that does not answer in time is ended all the same. */
  override async stop(timeout?: number): Promise<void> {
    const { server } = this;
    await super.stop(timeout).catch(() => undefined);
    await server?.end();
  }

  protected override async createMessageTransports(): Promise<MessageTransports> {
    return (this.server = await this.launch((text) => this.outputChannel.append(text)));
  }
}

export function createClient(context: vscode.ExtensionContext, launch: Launch): BaseLanguageClient {
  const client = new Client(launch, {
    documentSelector: SELECTOR,
    initializationOptions: () => ({ trusted: vscode.workspace.isTrusted }),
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
export function registerRestart(client: BaseLanguageClient): vscode.Disposable {
  const restart = async () => {
    await client.stop();
    await client.start();
  };
  return vscode.Disposable.from(
    vscode.commands.registerCommand("skillQuestions.restartServer", restart),
    // A server is told of trust at its start.
    vscode.workspace.onDidGrantWorkspaceTrust(() => client.isRunning() && restart()),
  );
}

/** VS Code calls `*.mdc` plain text, so any text file wakes the extension; only a file that we read is worth a server. */
export function startWhenNeeded(client: BaseLanguageClient): vscode.Disposable[] {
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
