import type { FileQuestions } from "../../../server/src/lsp/protocol";
import type { Mode } from "../../../server/src/platforms/platform";
import type { CursorPlace } from "../panel/messages";

/** What the author has picked in the page. */
export interface PageSettings {
  readonly view: "question" | "compare" | "file" | "map";
  /** The name of an agent's tab. */
  readonly tab: string;
  /** The file in which that tab was picked, where it shows even if its agent is no target. */
  readonly pickedIn?: string;
  /** Absent where the panel's width sets them. */
  readonly columns?: number;
  readonly compared: Mode;
  /** The way of asking that the whole-file walk uses, by its id. */
  readonly walked?: string;
}

/** What the toolbar and each view are given. */
export interface ViewProps extends CursorPlace {
  file: FileQuestions;
  settings: PageSettings;
  change(part: Partial<PageSettings>): void;
}

export const DEFAULT_SETTINGS: PageSettings = { view: "question", tab: "", compared: "dialog" };

export const COLUMNS = { min: 20, max: 400 };

export function showsWholeFile({ view }: PageSettings): boolean {
  return view === "file" || view === "map";
}
