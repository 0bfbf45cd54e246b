import {
  type CompletionItem,
  CompletionItemKind,
  CompletionTriggerKind,
  type DocumentSymbol,
  InsertTextFormat,
  InsertTextMode,
  MarkupKind,
  SymbolKind,
} from "./library";
import { type Completion, complete } from "../features/completion";
import { folds } from "../features/folding";
import { hover } from "../features/hover";
import { inlayHints } from "../features/inlay-hints";
import { type OutlineItem, outline } from "../features/outline";
import type { Lines } from "../questions/lines";
import { toRange, toSpan } from "./convert";
import type { OpenFile } from "./open-file";
import type { State } from "./state";

/** Completion, hover, and the ways of getting around. */
export function offerFeatures(state: State): void {
  const { connection } = state;

  function forFile<Params extends { textDocument: { uri: string } }, Result>(
    answer: (file: OpenFile, params: Params) => Result,
  ): (params: Params) => Result | null {
    return (params) => {
      const file = state.open.get(params.textDocument.uri);
      return file ? answer(file, params) : null;
    };
  }

  connection.onCompletion(
    forFile(({ questions }, { position, context }) => {
      const offset = questions.lines.offsetAt(position);
      const typedOn = context?.triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions;
      const trigger = context?.triggerCharacter ?? (typedOn ? questions.text[offset - 1] : undefined);
      const items = complete(questions, offset, trigger).map((item) => toItem(state, questions.lines, item));
      // Asked again at each key, the list closes on a finished word and leaves Enter to the author.
      return { isIncomplete: items.length > 0, items };
    }),
  );

  connection.onHover(
    forFile(({ questions, path }, { position }) => {
      const found = hover(questions, questions.lines.offsetAt(position), state.workspace.configFor(path).platforms);
      if (!found) return null;
      return { range: toRange(questions.lines, found.span), contents: markdown(found.markdown) };
    }),
  );

  connection.onCodeLens(
    forFile(({ questions: { sets, lines }, uri }) =>
      (state.settings.codeLens ? sets : []).map((set) => {
        const start = lines.positionAt(set.span.start);
        const title = set.questions.length > 1 ? `Preview ${set.questions.length} questions` : "Preview question";
        const command = { title, command: "skillQuestions.openPreview", arguments: [uri, start.line] };
        return { range: { start, end: start }, command };
      }),
    ),
  );

  connection.onDocumentSymbol(
    forFile(({ questions }) => outline(questions).map((item) => toSymbol(questions.lines, item))),
  );

  connection.onFoldingRanges(
    forFile(({ questions }) => {
      const { lines } = questions;
      const ranges = folds(questions).map(({ start, end }) => ({
        startLine: lines.lineAt(start),
        endLine: lines.lineAt(end),
      }));
      // With any list, even an empty one, VS Code stops folding by indent in a file that has no other provider.
      return ranges.length > 0 ? ranges : null;
    }),
  );

  connection.languages.inlayHint.on(
    forFile(({ questions }, { range }) =>
      inlayHints(questions, toSpan(questions.lines, range)).map(({ offset, label }) => ({
        position: questions.lines.positionAt(offset),
        label,
        paddingLeft: true,
      })),
    ),
  );
}

const ITEM_KINDS = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  snippet: CompletionItemKind.Snippet,
};

function toItem({ client }: State, lines: Lines, completion: Completion): CompletionItem {
  const { label, kind, detail, documentation, span, snippet, filterText, sortText, retrigger } = completion;
  const isVsCode = client.experimental?.skillQuestions === true;
  return {
    label,
    kind: ITEM_KINDS[kind],
    detail,
    documentation: documentation === undefined ? undefined : markdown(documentation),
    filterText,
    sortText,
    textEdit: { range: toRange(lines, span), newText: snippet },
    insertTextFormat: InsertTextFormat.Snippet,
    insertTextMode: InsertTextMode.asIs,
    command: retrigger && isVsCode ? { title: "Suggest", command: "editor.action.triggerSuggest" } : undefined,
  };
}

const SYMBOL_KINDS = { set: SymbolKind.Struct, question: SymbolKind.Enum, option: SymbolKind.EnumMember };

function toSymbol(lines: Lines, { name, detail, kind, span, selection, children }: OutlineItem): DocumentSymbol {
  return {
    name,
    detail,
    kind: SYMBOL_KINDS[kind],
    range: toRange(lines, span),
    selectionRange: toRange(lines, selection),
    children: children.map((child) => toSymbol(lines, child)),
  };
}

function markdown(value: string) {
  return { kind: MarkupKind.Markdown, value };
}
