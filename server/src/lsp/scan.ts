import { isGuidePath } from "../guide/pointer";
import { discover } from "../workspace/discover";
import { FileError } from "../workspace/files";
import { isWithin } from "../workspace/paths";
import { questionsOnDisk } from "./file-questions";
import type { FileQuestions, WorkspaceSummary } from "./protocol";
import { problemsOf } from "./shown";
import type { ServerState } from "./state";

export interface ScanHooks {
  /** Lets typing go first. */
  giveWay(): Promise<void>;
  /** Told of every file that is to be read, before any is. */
  listed(paths: ReadonlySet<string>): void;
  /** `file` is absent where it could not be read. */
  read(path: string, file: FileQuestions | undefined): void;
  cancelled?(): boolean;
  progress?(done: number, total: number): void;
}

/** A key press takes several turns of the event loop to reach its diagnostics, and waits this long in each. */
const SLICE_MS = 0.25;
const PROGRESS_MS = 100;

/** The editor fetches this many of a virtual workspace's files at a time. */
const VIRTUAL_BATCH = 50;

/** Reads and checks the workspace's saved files in these files and folders. */
export async function scan(state: ServerState, places: readonly string[], hooks: ScanHooks): Promise<WorkspaceSummary> {
  const summary = { files: 0, questions: 0, errors: 0, warnings: 0, skipped: [] as string[] };
  const isSliceOver = every(SLICE_MS);
  const isProgressDue = every(PROGRESS_MS);

  const paths = new Set<string>();
  for (const { root, only } of walksOver(state.settings.roots, places)) {
    const walk = () => discover(state.workspace, root, { only });
    for (const found of state.isFetched(root) ? await state.settled(() => [...walk()]) : walk()) {
      if (found.kind === "file") paths.add(found.path);
      else summary.skipped.push(`${found.path}: ${found.cause}`);
      if (isSliceOver()) await hooks.giveWay();
      if (hooks.cancelled?.()) return summary;
    }
  }
  hooks.listed(paths);

  const all = [...paths];
  const size = all.some((path) => state.isFetched(path)) ? VIRTUAL_BATCH : 1;
  for (let done = 0; done < all.length && !hooks.cancelled?.(); done += size) {
    // Its folder may have left the workspace since it was listed.
    const batch = () => all.slice(done, done + size).filter((path) => state.settings.rootOf(path) !== undefined);
    for (const { path, file, cause } of await state.settled(() => batch().map((path) => attempt(state, path)))) {
      hooks.read(path, file);
      if (file) addTo(summary, file);
      else summary.skipped.push(`${path}: ${cause}`);
    }
    if (isProgressDue()) hooks.progress?.(done, all.length);
    if (isSliceOver()) await hooks.giveWay();
  }
  return summary;
}

/** Each walk starts at a root, so that a place is seen as a whole scan would see it. */
function walksOver(roots: readonly string[], places: readonly string[]): { root: string; only?: string }[] {
  return roots.flatMap((root) => {
    if (places.some((place) => isWithin(place, root))) return [{ root }];
    return places.filter((place) => isWithin(root, place)).map((only) => ({ root, only }));
  });
}

function attempt(state: ServerState, path: string): { path: string; file?: FileQuestions; cause?: string } {
  try {
    return { path, file: questionsOnDisk(state, path) };
  } catch (error) {
    if (error instanceof FileError) return { path, cause: error.message };
    throw error;
  }
}

function addTo(summary: Record<"files" | "questions" | "errors" | "warnings", number>, file: FileQuestions): void {
  summary.files++;
  if (!isGuidePath(file.uri)) for (const { set } of file.entries) summary.questions += set.questions.length;
  for (const { severity } of problemsOf(file)) if (severity !== "info") summary[`${severity}s`]++;
}

/** A test that is true at most once in this many milliseconds. */
function every(ms: number): () => boolean {
  let due = performance.now() + ms;
  return () => {
    const now = performance.now();
    if (now < due) return false;
    due = now + ms;
    return true;
  };
}
