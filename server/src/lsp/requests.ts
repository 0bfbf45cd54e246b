import { URI } from "vscode-uri";
import { LSPErrorCodes, ResponseError, WorkDoneProgress } from "./library";
import { insertBlock } from "../features/insert-block";
import type { BlockName } from "../features/whole-blocks";
import { GUIDE_LINK } from "../guide/pointer";
import type { Position } from "../questions/lines";
import { fileEdits } from "../read/gate";
import { type FileChange, planGuide, planNewSkill } from "../workspace/add-guide";
import { FileError } from "../workspace/files";
import { join } from "../workspace/paths";
import { SKILL_NAME } from "../workspace/workspace";
import { DOCUMENT_METHODS } from "./capabilities";
import { offerCodeActions } from "./code-actions";
import { conversionOf } from "./conversion";
import { toRange } from "./to-protocol";
import { offerFeatures } from "./features";
import { questionsOfOpenFile, questionsOnDisk } from "./file-questions";
import { offerNavigation } from "./navigation";
import * as protocol from "./protocol";
import type { ServerState } from "./state";
import { isVirtual, pathOf, uriOf } from "./uris";
import { literalGlob } from "./watchers";
import { canApply, toWorkspaceEdit } from "./workspace-edit";
import type { WorkspaceIndex } from "./workspace-index";

interface InsertParams {
  readonly textDocument: { readonly uri: string };
  readonly position: Position;
  readonly name: BlockName;
}

/** Every request but those that start and stop the server. */
export function answerRequests(state: ServerState, index: WorkspaceIndex): void {
  offerFeatures(state);
  offerNavigation(state);
  offerCodeActions(state);
  answerOwnRequests(state, index);
}

/** The requests of protocol.ts. */
function answerOwnRequests(state: ServerState, index: WorkspaceIndex): void {
  const { connection } = state;
  const included = new Set<string>();

  connection.onRequest(protocol.QUESTIONS_REQUEST, ({ uri }: { uri: string }, token) =>
    state.settled(() => {
      const path = pathOf(uri);
      const open = state.open.get(uri) ?? (path === undefined ? undefined : state.openAt(path));
      try {
        return open ? questionsOfOpenFile(state, open) : path === undefined ? null : questionsOnDisk(state, path);
      } catch (error) {
        if (error instanceof FileError) return null;
        throw error;
      }
    }, token),
  );

  connection.onRequest(protocol.INDEX_REQUEST, (token) => index.list(token));

  connection.onRequest(protocol.CHECK_WORKSPACE_REQUEST, async (params: { workDoneToken?: string } | null, token) => {
    state.forget();
    return index.checkAll({
      cancelled: () => token.isCancellationRequested,
      progress(done, total) {
        if (params?.workDoneToken === undefined) return;
        const [message, percentage] = [`${done} of ${total} files`, Math.floor((100 * done) / total)];
        void connection.sendProgress(WorkDoneProgress.type, params.workDoneToken, {
          kind: "report",
          message,
          percentage,
        });
      },
    });
  });

  connection.onRequest(protocol.INCLUDE_REQUEST, async ({ uri }: { uri: string }) => {
    state.forget();
    const path = pathOf(uri);
    if (path === undefined || !(await state.settled(() => state.workspace.reads(path)))) return false;
    if (included.has(path)) return true;
    included.add(path);
    const documentSelector = [
      { scheme: URI.parse(uri).scheme, pattern: literalGlob(URI.parse(uri).fsPath.replaceAll("\\", "/")) },
    ];
    const registrations = Object.entries(DOCUMENT_METHODS).map(([name, options]) => ({
      id: `${name} ${uri}`,
      method: `textDocument/${name}`,
      registerOptions: { documentSelector, ...options },
    }));
    await connection.sendRequest("client/registerCapability", { registrations });
    return true;
  });

  connection.onRequest(protocol.GUIDE_REQUEST, ({ uri, force }: { uri: string; force?: boolean }) =>
    withFiles(uri, async (path): Promise<protocol.GuideResult> => {
      const { guide, linked, linkByHand, changes } = await state.settled(() => {
        const { workspace } = state;
        const skill = workspace.files.kind(path) === "folder" ? join(path, SKILL_NAME) : workspace.skillPathFor(path);
        if (skill === undefined) throw new FileError(`it is in no skill: there is no ${SKILL_NAME} beside or above it`);
        return planGuide(workspace, skill, force);
      });
      return {
        guide,
        linked,
        lineToAdd: linkByHand ? GUIDE_LINK : undefined,
        changed: await apply("Add the agent guide", changes),
      };
    }),
  );

  connection.onRequest(protocol.CONVERT_REQUEST, ({ uri }: { uri: string }, token) =>
    withFiles(uri, (path) => state.settled(() => conversionOf(state, path), token)),
  );

  connection.onRequest(
    protocol.INSERT_BLOCK_REQUEST,
    state.forOpenFile(({ questions }, { position, name }: InsertParams): protocol.Insertion | null => {
      const edit = insertBlock(questions, questions.lines.offsetAt(position), name);
      const [written] = (edit && fileEdits(questions, [edit])) ?? [];
      // An escape that the host adds would be taken for the snippet's own.
      return edit && written?.text === edit.text ? { range: toRange(questions.lines, edit), snippet: edit.text } : null;
    }),
  );

  connection.onRequest(protocol.NEW_SKILL_REQUEST, ({ uri, name }: { uri: string; name: string }) =>
    withFiles(uri, async (path) =>
      apply("New skill", await state.settled(() => planNewSkill(state.workspace, path, name))),
    ),
  );

  async function withFiles<T>(uri: string, work: (path: string) => Promise<T>): Promise<T> {
    const path = pathOf(uri);
    state.forget();
    try {
      if (path === undefined) throw new FileError("it is not a file on disk; save it in a skill's folder first");
      return await work(path);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      throw new ResponseError(
        LSPErrorCodes.RequestFailed,
        `${path === undefined || isVirtual(path) ? uri : path}: ${error.message}.`,
      );
    }
  }

  async function apply(label: string, changes: readonly FileChange[]): Promise<string[]> {
    if (changes.length === 0) return [];
    if (!canApply(state, changes))
      throw new FileError("this editor cannot create files; use the command skill-questions init");
    const { applied, failureReason } = await connection.workspace.applyEdit({
      label,
      edit: toWorkspaceEdit(state, changes),
    });
    if (!applied) throw new FileError(failureReason ?? "the editor refused the change");
    return changes.flatMap(({ path }) => (path === undefined ? [] : [uriOf(path)]));
  }
}
