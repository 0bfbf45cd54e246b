import type { SavedState, ToHost } from "../panel/messages";
import type { Settings } from "./settings";

type Saved = SavedState & { readonly settings?: Partial<Settings> };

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
