// The floor for a language server: the same library and bundler, and no work.
import { TextDocumentSyncKind, createConnection } from "vscode-languageserver/node";

const connection = createConnection(process.stdin, process.stdout);
const publish = ({ textDocument: { uri, version } }) => connection.sendDiagnostics({ uri, version, diagnostics: [] });

connection.onInitialize(() => ({ capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental } }));
connection.onDidOpenTextDocument(publish);
connection.onDidChangeTextDocument(publish);
connection.onDidCloseTextDocument(publish);
connection.onCompletion(() => null);
connection.onHover(() => null);
connection.listen();
