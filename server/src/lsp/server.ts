import { type Connection, DidChangeConfigurationNotification, DidChangeWorkspaceFoldersNotification } from "./library";
import { version } from "../../../package.json";
import { CAPABILITIES } from "./capabilities";
import { offerCodeActions } from "./code-actions";
import { SOURCE } from "./convert";
import { Diagnostics } from "./diagnostics";
import { offerFeatures } from "./features";
import { offerNavigation } from "./navigation";
import { answerRequests } from "./requests";
import { type Runtime, State } from "./state";
import { followChanges } from "./sync";
import { WorkspaceIndex } from "./workspace-index";

export function serve(connection: Connection, runtime: Runtime): void {
  const state = new State(connection, runtime);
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
  offerFeatures(state);
  offerNavigation(state);
  offerCodeActions(state);
  answerRequests(state, index);
  connection.listen();
}
