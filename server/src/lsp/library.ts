// An `import … from` would copy all 300 of the library's exports at each start, for each file that has one.
import lsp = require("vscode-languageserver");

export type * from "vscode-languageserver";
export import CodeActionKind = lsp.CodeActionKind;
export import CompletionItemKind = lsp.CompletionItemKind;
export import CompletionTriggerKind = lsp.CompletionTriggerKind;
export import DiagnosticSeverity = lsp.DiagnosticSeverity;
export import DidChangeConfigurationNotification = lsp.DidChangeConfigurationNotification;
export import DidChangeWatchedFilesNotification = lsp.DidChangeWatchedFilesNotification;
export import DidChangeWorkspaceFoldersNotification = lsp.DidChangeWorkspaceFoldersNotification;
export import InsertTextFormat = lsp.InsertTextFormat;
export import InsertTextMode = lsp.InsertTextMode;
export import LSPErrorCodes = lsp.LSPErrorCodes;
export import MarkupKind = lsp.MarkupKind;
export import Message = lsp.Message;
export import MessageType = lsp.MessageType;
export import ResponseError = lsp.ResponseError;
export import ShowMessageNotification = lsp.ShowMessageNotification;
export import SymbolKind = lsp.SymbolKind;
export import TextDocumentSyncKind = lsp.TextDocumentSyncKind;
export import WorkDoneProgress = lsp.WorkDoneProgress;
