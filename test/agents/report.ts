import { compare } from "./compare";
import { ours } from "./ours";
import type { Recordings } from "./recording";

/** Prints each difference and a summary, and says whether all was equal. */
export function report({ agent, version, recordings }: Recordings): boolean {
  const { tool, dialog } = ours(agent);
  let [equal, screens, equalScreens] = [0, 0, 0];
  for (const recording of recordings) {
    const found = compare(recording, tool, dialog);
    screens += found.screens;
    equalScreens += found.equalScreens;
    if (found.differences.length === 0) equal++;
    // One cause tends to spoil every later screen, so the first difference is the one to read.
    else
      console.log(
        `✗ ${recording.name}, ${recording.columns} columns (${found.differences.length}): ${found.differences[0]}`,
      );
  }
  console.log(
    `${agent} ${version}: ${equal} of ${recordings.length} calls and ${equalScreens} of ${screens} screens are equal.`,
  );
  return equal === recordings.length;
}
