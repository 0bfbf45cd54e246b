import { CodeActionKind, type ServerCapabilities, TextDocumentSyncKind } from "./library";

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.skillQuestions`;

const completion = { triggerCharacters: [" ", ":", "\n", "-", "[", ",", "{"] };
const codeAction = { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL] };
const documentSymbol = { label: "Skill Questions" };
const renaming = { prepareProvider: true };

export const CAPABILITIES: ServerCapabilities = {
  // VS Code's client holds back a full sync for 250 ms.
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  completionProvider: completion,
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: renaming,
  codeActionProvider: codeAction,
  codeLensProvider: {},
  documentSymbolProvider: documentSymbol,
  foldingRangeProvider: true,
  inlayHintProvider: true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** The same by method, to register for one more file. */
export const DOCUMENT_METHODS = {
  didChange: { syncKind: TextDocumentSyncKind.Incremental },
  didClose: {},
  didOpen: {},
  completion,
  hover: {},
  definition: {},
  references: {},
  documentHighlight: {},
  rename: renaming,
  codeAction,
  codeLens: {},
  documentSymbol,
  foldingRange: {},
  inlayHint: {},
};
