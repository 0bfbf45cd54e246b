import { readQuestions } from "../read/read-questions";
import { toEntries } from "./convert";
import type { OpenFile } from "./open-file";
import type { FileQuestions } from "./protocol";
import type { State } from "./state";
import { uriOf } from "./uris";

export function questionsOfOpenFile({ workspace }: State, file: OpenFile): FileQuestions {
  const { platforms } = workspace.configFor(file.path);
  return { uri: file.uri, version: file.version, platforms, ...toEntries(file.questions, file.problems(workspace)) };
}

/** Throws a `FileError`. */
export function questionsOnDisk(state: State, path: string): FileQuestions {
  const { workspace } = state;
  const document = readQuestions(state.openAt(path)?.text ?? workspace.read(path).text, path);
  const { platforms } = workspace.configFor(path);
  return { uri: uriOf(path), version: null, platforms, ...toEntries(document, workspace.check(document, path)) };
}
