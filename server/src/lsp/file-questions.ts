import { readQuestions } from "../read/read-questions";
import { FileError } from "../workspace/files";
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
export function questionsOnDisk({ workspace }: State, path: string): FileQuestions {
  const text = workspace.textOf(path);
  if (text === undefined) throw new FileError("there is no such file or folder");
  const document = readQuestions(text, path);
  const { platforms } = workspace.configFor(path);
  return { uri: uriOf(path), version: null, platforms, ...toEntries(document, workspace.check(document, path)) };
}
