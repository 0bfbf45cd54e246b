import { type CodeAction, CodeActionKind, type CodeActionParams } from "./library";
import { refactorings } from "../features/refactorings";
import { type ConvertOptions, conversionsOf } from "../features/refactorings/convert";
import { overlap } from "../questions/span";
import { fixAll } from "../rules/fix-all";
import { admittedEdits } from "../rules/guard";
import type { Fix, Problem } from "../rules/rule";
import { silenceFixes } from "../rules/suppression";
import { changesFor } from "../workspace/add-guide";
import { isGenerated } from "../workspace/generated";
import { differences } from "../write/differences";
import { FIX_ALL } from "./capabilities";
import { toDiagnostic, toShown, toSpan } from "./to-protocol";
import type { OpenFile } from "./open-file";
import type { ServerState } from "./state";
import { canApply, toWorkspaceEdit } from "./workspace-edit";

/** A selection over a whole file would otherwise work out thousands of fixes for one menu. */
const MOST_PROBLEMS = 20;

/** LSP's trigger for a request that a move of the cursor has caused. */
const AUTOMATIC = 2;

export function offerCodeActions(state: ServerState): void {
  state.connection.onCodeAction(
    state.forOpenFile((file, params) => {
      const { only } = params.context;
      const named = (kind: string) => only?.some((asked) => `${kind}.`.startsWith(`${asked}.`));
      const quick = (named(CodeActionKind.QuickFix) ?? true) ? quickFixes(state, file, params) : undefined;
      return [
        ...(quick?.fixes ?? []),
        ...((named(CodeActionKind.RefactorRewrite) ?? true) ? conversions(state, file, params) : []),
        ...(named(FIX_ALL) ? fixAllActions(state, file) : []),
        ...(quick?.silences ?? []),
      ];
    }),
  );
}

function quickFixes(state: ServerState, file: OpenFile, params: CodeActionParams) {
  const problems = problemsAsked(state, file, params);
  const actionsFor = (problem: Problem, fixes: readonly Fix[]) => {
    const diagnostics = [toDiagnostic(toShown(file.questions.lines, problem), state.runtime.reference)];
    return guardedActions(state, file, fixes, CodeActionKind.QuickFix).map((action) => ({ ...action, diagnostics }));
  };
  const fixes = problems.flatMap((problem) =>
    actionsFor(problem, fixesOf(state, file, problem)).map((action, index) => ({
      ...action,
      isPreferred: index === 0,
    })),
  );
  const silences = problems.flatMap((problem) => actionsFor(problem, silenceFixes(file.questions, problem)));
  return { fixes: distinct(fixes), silences: distinct(silences) };
}

/** Those that the editor names come first, then the others under the cursor. */
function problemsAsked(state: ServerState, file: OpenFile, { range, context }: CodeActionParams): Problem[] {
  const { lines } = file.questions;
  const span = toSpan(lines, range);
  const named = new Set(context.diagnostics.map(({ code, range }) => `${code} ${toSpan(lines, range).start}`));
  const isNamed = (problem: Problem) => named.has(`${problem.rule} ${problem.span.start}`);
  const all = file.problems(state.workspace);
  const others = all.filter((problem) => !isNamed(problem) && overlap(problem.span, span));
  return [...all.filter(isNamed), ...others].slice(0, MOST_PROBLEMS);
}

function conversions(state: ServerState, file: OpenFile, { range, context }: CodeActionParams): CodeAction[] {
  const { questions } = file;
  const kind = CodeActionKind.RefactorRewrite;
  const refused: CodeAction[] = [];
  const options = convertOptions(state, file);
  const fixes = refactorings(questions, toSpan(questions.lines, range), options.targets, {
    ...options,
    isUnasked: context.triggerKind === AUTOMATIC,
    onRefusal(reason) {
      if (!state.client.textDocument?.codeAction?.disabledSupport) return;
      refused.push({ title: "Convert to a portable block", kind, disabled: { reason: `Not converted: ${reason}.` } });
    },
  });
  return [...guardedActions(state, file, fixes, kind), ...refused];
}

function fixesOf(state: ServerState, file: OpenFile, problem: Problem): Fix[] {
  const set = file.questions.sets[problem.set ?? -1];
  return (problem.fixes?.() ?? []).flatMap((fix) => {
    if (fix.action !== "convert" || !set) return fix;
    const conversions = conversionsOf(file.questions, set, convertOptions(state, file));
    return "reason" in conversions ? [] : conversions;
  });
}

function convertOptions({ workspace }: ServerState, { path, questions, text }: OpenFile): ConvertOptions {
  return { ...workspace.optionsFor(path, questions.text), isGenerated: isGenerated(text) };
}

function guardedActions(state: ServerState, file: OpenFile, fixes: readonly Fix[], kind: string): CodeAction[] {
  return fixes.flatMap((fix) => {
    const edits = admittedEdits(file.questions, fix);
    return edits ? actionIfApplicable(state, file, { ...fix, edits }, kind) : [];
  });
}

function fixAllActions(state: ServerState, file: OpenFile): CodeAction[] {
  if (file.problems(state.workspace).length === 0 || isGenerated(file.text)) return [];
  const edits = differences(file.text, fixAll(file.text, state.workspace.optionsFor(file.path, file.text)));
  const title = "Fix all question faults that need no judgement";
  return edits.length > 0 ? actionIfApplicable(state, file, { title, edits }, FIX_ALL) : [];
}

function actionIfApplicable(state: ServerState, file: OpenFile, fix: Fix, kind: string): CodeAction[] {
  const changes = changesFor(state.workspace, file.path, file.questions, fix);
  return canApply(state, changes) ? [{ title: fix.title, kind, edit: toWorkspaceEdit(state, changes, file) }] : [];
}

function distinct(actions: readonly CodeAction[]): CodeAction[] {
  return [...new Map(actions.map((action) => [action.title + JSON.stringify(action.edit), action])).values()];
}
