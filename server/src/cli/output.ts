import { fstatSync, writeFileSync } from "node:fs";
import { explained } from "../node/disk";
import { orStop } from "./input";

/** Writes to standard output. Node's own stream does not notice when a file takes only part of a write. */
export function writeOutput(text: string): void {
  if (fstatSync(1).isFile()) orStop("Cannot write the output", () => explained(() => writeFileSync(1, text)));
  else process.stdout.write(text);
}
