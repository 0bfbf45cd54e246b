import {
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
} from "./library";
import { type Completion, complete } from "../features/completion";
import { openBlockAt } from "../features/completion/open-block";
import type { Lines } from "../questions/lines";
import type { QuestionDocument } from "../questions/written";
import { fileEdits } from "../read/gate";
import { toRange, toTextEdits } from "./to-protocol";
import { markup } from "./markup";
import type { ServerState } from "./state";

export function completionList(
  state: ServerState,
  document: QuestionDocument,
  { position, context }: CompletionParams,
): CompletionList {
  const offset = document.lines.offsetAt(position);
  const { file } = document.lines;
  // Outside a TOML command's prompt there is no Markdown to complete.
  if (file.offsetAt(document.lines.positionAt(offset)) !== file.offsetAt(position))
    return { isIncomplete: false, items: [] };
  const typedOn = context?.triggerKind === CompletionTriggerKind.TriggerForIncompleteCompletions;
  const trigger = context?.triggerCharacter ?? (typedOn ? document.text[offset - 1] : undefined);
  const items = complete(document, offset, trigger)
    .filter((item) => fitsHost(document, item))
    .map((item) => toItem(state, document.lines, item));
  // Asked again at each key, the list closes on a finished word and leaves Enter to the author.
  if (items.length > 0) return { isIncomplete: true, items };
  return { isIncomplete: false, items: state.isOurClient ? wordGuard(document, offset) : [] };
}

/** A snippet is inserted as it is, so the host must take its text with no escape added. */
function fitsHost(document: QuestionDocument, { span, snippet, edits = [] }: Completion): boolean {
  const all = [{ ...span, text: filledIn(snippet) }, ...edits];
  return fileEdits(document, all)?.every(({ text }, index) => text === all[index]?.text) ?? false;
}

/** What a snippet writes when each placeholder is left as it is. */
function filledIn(snippet: string): string {
  return snippet.replace(
    /\\([$}\\])|\$\d+|\$\{\d+(?:\|([^,|]*)[^}]*|:?((?:\\.|[^\\}])*))\}/g,
    (_, escaped?: string, choice?: string, placeholder = "") => escaped ?? choice ?? filledIn(placeholder),
  );
}

/**
 * VS Code takes a block for YAML, and given no item it lists the file's words there, so that Enter after "test" writes
 * "tests". One item that matches nothing keeps that list shut.
 */
function wordGuard(document: QuestionDocument, offset: number): CompletionItem[] {
  if (!/[\p{L}\p{M}\p{N}_]/u.test(document.text.charAt(offset - 1)) || !openBlockAt(document, offset)) return [];
  const range = toRange(document.lines, { start: offset - 1, end: offset });
  return [{ label: " ", textEdit: { range, newText: document.text.charAt(offset - 1) } }];
}

const ITEM_KINDS = {
  key: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  snippet: CompletionItemKind.Snippet,
};

function toItem({ client, isOurClient }: ServerState, lines: Lines, completion: Completion): CompletionItem {
  const { label, kind, detail, documentation, span, snippet, filterText, sortText, retrigger } = completion;
  const { snippetSupport, documentationFormat } = client.textDocument?.completion?.completionItem ?? {};
  return {
    label,
    kind: ITEM_KINDS[kind],
    detail,
    documentation: documentation === undefined ? undefined : markup(documentation, documentationFormat),
    filterText,
    sortText,
    textEdit: { range: toRange(lines, span), newText: snippetSupport ? snippet : filledIn(snippet) },
    additionalTextEdits: completion.edits && toTextEdits(lines, completion.edits),
    insertTextFormat: snippetSupport ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    insertTextMode: InsertTextMode.asIs,
    command: retrigger && isOurClient ? { title: "Suggest", command: "editor.action.triggerSuggest" } : undefined,
  };
}
