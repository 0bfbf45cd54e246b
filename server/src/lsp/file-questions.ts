import { scriptOf } from "../answers/script";
import { plainSet, type QuestionDocument } from "../questions/written";
import { readQuestions } from "../read/read-questions";
import type { Problem } from "../rules/rule";
import { reportedUnread } from "../rules/unread-question";
import { toRange, toShown } from "./to-protocol";
import type { OpenFile } from "./open-file";
import type { FileQuestions, ShownProblem } from "./protocol";
import type { ServerState } from "./state";
import { uriOf } from "./uris";

export function questionsOfOpenFile({ workspace }: ServerState, file: OpenFile): FileQuestions {
  const { platforms } = workspace.configFor(file.path);
  return { uri: file.uri, version: file.version, platforms, ...toEntries(file.questions, file.problems(workspace)) };
}

/** Throws a `FileError`. */
export function questionsOnDisk(state: ServerState, path: string): FileQuestions {
  const { workspace } = state;
  const document = readQuestions(state.openAt(path)?.text ?? workspace.read(path).text, path);
  const { platforms } = workspace.configFor(path);
  return { uri: uriOf(path), version: null, platforms, ...toEntries(document, workspace.check(document, path)) };
}

function toEntries(
  document: QuestionDocument,
  problems: readonly Problem[],
): Pick<FileQuestions, "entries" | "cutShort" | "unread" | "unwritten" | "problems"> {
  const script = scriptOf(document);
  const ofFile: ShownProblem[] = [];
  const entries = document.sets.map((set, index) => ({
    ...script.entries[index],
    set: plainSet(set),
    range: toRange(document.lines, set.span),
    questions: set.questions.map(({ span, options }) => ({
      range: toRange(document.lines, span),
      options: options.map((option) => toRange(document.lines, option.span)),
    })),
    problems: [] as ShownProblem[],
  }));
  for (const problem of problems)
    (entries[problem.set ?? -1]?.problems ?? ofFile).push(toShown(document.lines, problem));
  const orders = reportedUnread(document, problems);
  const unread = orders.filter(({ isWritten }) => isWritten).length;
  return { entries, cutShort: script.cutShort, unread, unwritten: orders.length - unread, problems: ofFile };
}
