import {
  type Connection,
  type ConnectionOptions,
  DidChangeConfigurationNotification,
  DidChangeWorkspaceFoldersNotification,
  Message,
} from "./library";
import { version } from "../../../package.json";
import { CAPABILITIES } from "./capabilities";
import { SOURCE } from "./to-protocol";
import { Diagnostics } from "./diagnostics";
import type * as Requests from "./requests";
import { type Runtime, ServerState } from "./state";
import { followChanges } from "./sync";
import { WorkspaceIndex } from "./workspace-index";

export function serve(connect: (options: ConnectionOptions) => Connection, runtime: Runtime): void {
  let answersRequests = false;
  const connection = connect({
    messageStrategy: {
      // The first diagnostics need no feature, and so do not wait for the features to load.
      handleMessage(message, next) {
        if (!answersRequests && Message.isRequest(message) && message.method !== "initialize") {
          answersRequests = true;
          (require("./requests") as typeof Requests).answerRequests(state, index);
        }
        next(message);
      },
    },
  });
  const state = new ServerState(connection, runtime);
  const diagnostics: Diagnostics = new Diagnostics(state, () => index.changed());
  const index = new WorkspaceIndex(state, diagnostics);
  let folders: string[] = [];
  let pushed: Record<string, unknown> | undefined;

  function loadSettings(): void {
    const { settings, client } = state;
    const load = async () => {
      const before = { ...settings };
      await settings.load(folders, client.workspace?.configuration === true, pushed);
      state.forget();
      if (before.checkWorkspace && !settings.checkWorkspace) index.withdraw();
      index.refresh();
      if (before.codeLens !== settings.codeLens && client.workspace?.codeLens?.refreshSupport) {
        connection.sendRequest("workspace/codeLens/refresh").catch((error: unknown) => state.report(error));
      }
    };
    state.ready = state.ready.then(load).catch((error: unknown) => state.report(error));
    diagnostics.refresh(state.open.values());
  }

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri, initializationOptions }) => {
    state.client = capabilities;
    folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    pushed = initializationOptions;
    state.isTrusted = initializationOptions?.trusted !== false;
    return { capabilities: CAPABILITIES, serverInfo: { name: SOURCE, version } };
  });

  connection.onInitialized(() => {
    loadSettings();
    if (state.client.workspace?.didChangeConfiguration?.dynamicRegistration) {
      connection.client
        .register(DidChangeConfigurationNotification.type, { section: "skillQuestions" })
        .catch((error: unknown) => state.report(error));
    }
    state.watchers.watchFolders();
    connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event: { added, removed } }) => {
      folders = folders.filter((uri) => !removed.some((gone) => gone.uri === uri)).concat(added.map(({ uri }) => uri));
      loadSettings();
    });
  });

  connection.onDidChangeConfiguration(({ settings }) => {
    pushed = settings ?? pushed;
    loadSettings();
  });

  followChanges(state, diagnostics, index);
  connection.listen();
}
