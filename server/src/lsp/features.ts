import { type DocumentSymbol, type SymbolInformation, SymbolKind } from "./library";
import { folds } from "../features/folding";
import { hover } from "../features/hover";
import { inlayHints } from "../features/inlay-hints";
import { type OutlineItem, outline } from "../features/outline";
import type { Lines } from "../questions/lines";
import { completionList } from "./completion";
import { toRange, toSpan } from "./to-protocol";
import { markup } from "./markup";
import type { ServerState } from "./state";

/** Completion, hover, and the ways of getting around. */
export function offerFeatures(state: ServerState): void {
  const { connection } = state;

  connection.onCompletion(state.forOpenFile(({ questions }, params) => completionList(state, questions, params)));

  connection.onHover(
    state.forOpenFile(({ questions, path }, { position }) => {
      const found = hover(questions, questions.lines.offsetAt(position), state.workspace.configFor(path).platforms);
      if (!found) return null;
      return {
        range: toRange(questions.lines, found.span),
        contents: markup(found.markdown, state.client.textDocument?.hover?.contentFormat),
      };
    }),
  );

  connection.onCodeLens(
    state.forOpenFile(({ questions: { sets, lines }, uri }) =>
      (state.settings.codeLens && state.isOurClient ? sets : []).map((set) => {
        const start = lines.positionAt(set.span.start);
        const title = set.questions.length > 1 ? `Preview ${set.questions.length} questions` : "Preview question";
        const command = { title, command: "skillQuestions.openPreview", arguments: [uri, start.line] };
        return { range: { start, end: start }, command };
      }),
    ),
  );

  connection.onDocumentSymbol(
    state.forOpenFile(({ questions, uri }) => {
      const symbols = outline(questions).map((item) => toSymbol(questions.lines, item));
      const nests = state.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
      return nests ? symbols : flattened(uri, symbols);
    }),
  );

  connection.onFoldingRanges(
    state.forOpenFile(({ questions }) => {
      const { lines } = questions;
      const ranges = folds(questions).map(({ start, end }) => ({
        startLine: lines.positionAt(start).line,
        endLine: lines.positionAt(end).line,
      }));
      // With any list, even an empty one, VS Code stops folding by indent in a file that has no other provider.
      return ranges.length > 0 ? ranges : null;
    }),
  );

  connection.languages.inlayHint.on(
    state.forOpenFile(({ questions }, { range }) =>
      inlayHints(questions, toSpan(questions.lines, range)).map(({ offset, label }) => ({
        position: questions.lines.positionAt(offset),
        label,
        paddingLeft: true,
      })),
    ),
  );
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

function flattened(uri: string, symbols: readonly DocumentSymbol[], containerName?: string): SymbolInformation[] {
  return symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, location: { uri, range }, containerName },
    ...flattened(uri, children, name),
  ]);
}
