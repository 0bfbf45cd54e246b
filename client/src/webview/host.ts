import { useEffect, useReducer } from "preact/hooks";
import type { FileQuestions, ShownProblem } from "../../../server/src/lsp/protocol";
import type { CursorPlace, SavedState, ToHost, ToPage } from "../panel/messages";
import type { PageSettings } from "./settings";

type Saved = SavedState & { readonly settings?: Partial<PageSettings> };

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): Saved | undefined;
  setState(state: Saved): void;
};

const api = acquireVsCodeApi();

export function tellHost(message: ToHost): void {
  api.postMessage(message);
}

/** What outlives a reload of the window. */
export function saved(): Saved {
  return api.getState() ?? {};
}

export function save(change: Saved): void {
  api.setState({ ...saved(), ...change });
}

interface Shown extends CursorPlace {
  /** Absent until the extension first speaks. */
  readonly heard?: boolean;
  readonly name?: string;
  readonly file?: FileQuestions;
  readonly stalled?: string;
  readonly fault?: OpenedProblem;
}

/** A problem of the selected entry that the author has opened. It is a new object each time. */
export interface OpenedProblem {
  readonly problem: ShownProblem;
}

const START: Shown = { selected: 0, question: 0 };

/** The file on show, as the extension last described it. */
export function useFile(): Shown {
  const [shown, hear] = useReducer(afterMessage, START);
  useEffect(() => {
    const listener = ({ data }: MessageEvent<ToPage>) => hear(data);
    window.addEventListener("message", listener);
    tellHost({ type: "ready" });
    return () => window.removeEventListener("message", listener);
  }, []);

  const uri = shown.file?.uri;
  const line = shown.file?.entries[shown.selected]?.range.start.line;
  useEffect(() => {
    if (uri) save({ uri, line });
  }, [uri, line]);
  return shown;
}

function afterMessage(shown: Shown, message: ToPage): Shown {
  switch (message.type) {
    case "file":
      return { heard: true, name: message.name, file: reusing(shown.file, message.file), ...message.place };
    case "select":
      return message.place.selected === shown.selected && message.place.question === shown.question
        ? shown
        : { ...shown, ...message.place };
    case "fault":
      return { ...shown, fault: { problem: message.problem } };
    case "no-file":
      return { ...START, heard: true, name: message.name };
    case "stalled":
      return { ...shown, heard: true, stalled: message.reason };
    default:
      return shown;
  }
}

/** A question that an edit left alone stays the same object, so its dialog is neither drawn nor played again. */
function reusing(before: FileQuestions | undefined, file: FileQuestions): FileQuestions {
  const known = new Map(before?.entries.map(({ set }) => [JSON.stringify(set), set]));
  const entries = file.entries.map((entry) => ({ ...entry, set: known.get(JSON.stringify(entry.set)) ?? entry.set }));
  return { ...file, entries };
}
