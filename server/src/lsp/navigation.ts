import {
  type Position,
  type RenameParams,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from "./library";
import { prepareRename, type NoRename, rename } from "../features/rename";
import { cached } from "../questions/collections";
import type { Reference } from "../read/references/names";
import { referencesIn, usageAt } from "../read/references/references";
import { toRange } from "./to-protocol";
import type { OpenFile } from "./open-file";
import type { ServerState } from "./state";
import { toWorkspaceEdit } from "./workspace-edit";

/** The protocol's kinds of highlight. */
const [READ, WRITE] = [2, 3] as const;

/** Definition, references, highlight and rename. Anywhere but on a label or a key they leave the editor to others. */
export function offerNavigation(state: ServerState): void {
  const { connection } = state;

  connection.onDefinition(
    state.forOpenFile((file, { position }) => {
      const usage = usageIn(file, position);
      const isMeant = ({ isDefinition, names }: Reference) =>
        isDefinition && names.some((name) => usage?.at.names.includes(name));
      return usage ? locationsOf(file, usage.references.filter(isMeant)) : null;
    }),
  );

  connection.onReferences(
    state.forOpenFile((file, { position, context }) => {
      const found = usageIn(file, position)?.references.filter(
        (each) => context.includeDeclaration || !each.isDefinition,
      );
      return found ? locationsOf(file, found) : null;
    }),
  );

  connection.onDocumentHighlight(
    state.forOpenFile(
      (file, { position }) =>
        usageIn(file, position)?.references.map(({ span, isDefinition }) => ({
          range: toRange(file.questions.lines, span),
          kind: isDefinition ? WRITE : READ,
        })) ?? null,
    ),
  );

  connection.onPrepareRename(
    state.forOpenFile(({ questions }, { position }) => {
      const found = unlessRefused(prepareRename(questions, questions.lines.offsetAt(position)));
      return found ? { range: toRange(questions.lines, found.span), placeholder: found.name } : null;
    }),
  );

  const renameIn = state.forOpenFile((file, { position, newName }: RenameParams) => {
    const found = unlessRefused(rename(file.questions, file.questions.lines.offsetAt(position), newName));
    return (
      found && {
        ...found,
        edit: toWorkspaceEdit(state, [{ path: undefined, before: file.text, edits: found.edits }], file),
      }
    );
  });
  connection.onRenameRequest(async (params, token) => {
    const found = await renameIn(params, token);
    if (found?.note) {
      await connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message: found.note });
    }
    return found?.edit ?? null;
  });
}

/** By the document as it was read, so that a move of the cursor works nothing out again. */
const REFERENCES = new WeakMap<object, readonly Reference[]>();

function usageIn({ questions }: OpenFile, position: Position) {
  const references = cached(REFERENCES, questions, () => referencesIn(questions));
  return usageAt(references, questions.lines.offsetAt(position));
}

function locationsOf({ uri, questions }: OpenFile, references: readonly Reference[]) {
  return references.map(({ span }) => ({ uri, range: toRange(questions.lines, span) }));
}

function unlessRefused<T extends object>(result: T | NoRename | undefined): T | undefined {
  if (result && "refusal" in result) throw new ResponseError(LSPErrorCodes.RequestFailed, result.refusal);
  return result;
}
