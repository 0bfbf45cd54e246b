import { fstatSync, readFileSync, writeFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { disk, explained } from "../node/disk";
import { printable } from "../questions/printable";
import { FileError } from "../workspace/files";
import { UsageError } from "./command";

/** `-` is standard input. */
export function readInput(path: string): Uint8Array {
  const failure = `Cannot read ${path === "-" ? "standard input" : path}`;
  return orStop(failure, () => (path === "-" ? explained(() => readFileSync(0)) : disk.read(path)));
}

/** Ends the command with `failure` and its cause, if the work fails on a file. */
export function orStop<T>(failure: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof FileError ? new UsageError(`${failure}: ${error.message}.`) : error;
  }
}

/** A path as reports give it: from the current folder, with forward slashes. */
export function shownPath(path: string): string {
  return relative(process.cwd(), path).replaceAll(sep, "/") || ".";
}

/** Writes to standard output. Node's own stream does not notice when a file takes only part of a write. */
export function writeOutput(text: string): void {
  if (fstatSync(1).isFile()) orStop("Cannot write the output", () => explained(() => writeFileSync(1, text)));
  else process.stdout.write(text);
}

/** One line for standard output, which may hold an author's text. */
export function tell(line: string): void {
  writeOutput(`${printable(line)}\n`);
}

/** The same for standard error. */
export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
