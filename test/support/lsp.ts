import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { URI } from "vscode-uri";

export const SERVER = join(__dirname, "../../dist/server.js");

export const uriOf = (...parts) => URI.file(join(...parts)).toString();

/** A language server as an editor meets it: a process of its own, over standard input and output. */
export async function startServer({
  args = [SERVER, "--stdio"],
  folders = [],
  settings = {},
  capabilities,
  initializationOptions,
} = {}) {
  const child = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  const ended = once(child, "exit");
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const versions = new Map();
  const waiting = new Set();
  const server = {
    child,
    connection,
    ended,
    settings,
    /** Each file's latest diagnostics, and every other message from the server, in order. */
    shown: new Map(),
    heard: [],
    publishes: 0,

    /** The next diagnostics for a file that `wanted` accepts. */
    published: (uri, wanted = () => true) => new Promise((resolve) => waiting.add({ uri, wanted, resolve })),

    open(uri, text, languageId = "markdown") {
      versions.set(uri, 1);
      return checked(uri, "didOpen", { textDocument: { uri, languageId, version: 1, text } });
    },

    change(uri, ...contentChanges) {
      versions.set(uri, versions.get(uri) + 1);
      return checked(uri, "didChange", { textDocument: { uri, version: versions.get(uri) }, contentChanges });
    },

    close: (uri) => connection.sendNotification("textDocument/didClose", { textDocument: { uri } }),

    ask: (method, uri, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),

    changedOnDisk: (...uris) =>
      connection.sendNotification("workspace/didChangeWatchedFiles", {
        changes: uris.map((uri) => ({ uri, type: 2 })),
      }),

    async stop() {
      connection.dispose();
      child.kill();
      await ended;
    },
  };

  function checked(uri, method, params) {
    const { version } = params.textDocument;
    const result = server.published(uri, (_, published) => published === undefined || published >= version);
    void connection.sendNotification(`textDocument/${method}`, params);
    return result;
  }

  connection.onNotification((method, params) => {
    if (method !== "textDocument/publishDiagnostics") return void server.heard.push({ method, params });
    server.publishes++;
    server.shown.set(params.uri, params.diagnostics);
    for (const each of waiting) {
      if (each.uri !== params.uri || !each.wanted(params.diagnostics, params.version)) continue;
      waiting.delete(each);
      each.resolve(params.diagnostics);
    }
  });
  connection.onRequest((method, params) => {
    if (method === "workspace/configuration") return params.items.map((item) => settingsFor(server.settings, item));
    server.heard.push({ method, params });
    return method === "workspace/applyEdit" ? { applied: true } : null;
  });
  connection.listen();

  const workspaceFolders = folders.map((folder) => ({
    uri: /^\w\w+:/.test(folder) ? folder : uriOf(folder),
    name: folder,
  }));
  const params = { processId: null, rootUri: null, workspaceFolders, capabilities: capabilities ?? CAPABILITIES };
  server.initialized = await connection.sendRequest("initialize", { ...params, initializationOptions });
  void connection.sendNotification("initialized", {});
  return server;
}

export const CAPABILITIES = {
  workspace: {
    configuration: true,
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ["create"] },
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
  },
  textDocument: {
    completion: { completionItem: { snippetSupport: true, documentationFormat: ["markdown"] } },
    hover: { contentFormat: ["markdown"] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

/** What our own extension declares. */
export const OUR_CLIENT = { ...CAPABILITIES, experimental: { skillQuestions: true } };

function settingsFor(settings, item) {
  return typeof settings === "function" ? settings(item) : settings;
}
