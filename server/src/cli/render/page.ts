import { PLATFORMS } from "../../platforms";
import type { Line } from "../../platforms/dialog";
import { drawStep } from "../../platforms/draw-step";
import { prescribedMode, type Preview, type Step, usualMode } from "../../platforms/preview";
import { DIM, run } from "../../platforms/screen/runs";
import { paragraph, spaced } from "../../platforms/text/paragraph";
import { printableJson } from "../../questions/printable";

/** All that `render` prints for one set: where it is, each screen with its call, and what the agent loses. */
export function page(place: string, shown: Preview, width: number): Line[] {
  const { title, mode, verified, steps, losses, notes } = shown;
  const about = [title, mode, ...(verified ? [] : ["not verified"])].join(" · ");
  const screens = steps.flatMap((step, index) => [
    steps.length > 1 ? [[run(`Step ${index + 1} of ${steps.length}`, DIM)]] : [],
    drawStep(shown, index, width),
    callLines(step),
  ]);
  return spaced([
    paragraph([], [run(place, { bold: true }), run(` · ${about}`, DIM)], width),
    ...screens,
    [...notes, ...losses, ...dialogNote(shown)].flatMap((note) =>
      paragraph([run("Note: ", { color: "yellow" })], [run(note)], width),
    ),
  ]);
}

/** The mode that `render` picks for some agents is not what their users see. */
function dialogNote({ set, platform, mode }: Preview): string[] {
  if (mode === usualMode(platform) || mode !== prescribedMode(set, platform)) return [];
  const { name } = PLATFORMS[platform];
  return [
    `${name} also has a dialog, which is what the user of a skill with the guide sees. Show it with --mode dialog.`,
  ];
}

/** Not wrapped, so that it can be copied. */
function callLines(step: Step): Line[] {
  if (!("call" in step)) return [];
  return `${step.call.tool}(${printableJson(step.call.input, 2)})`.split("\n").map((line) => [run(line, DIM)]);
}
