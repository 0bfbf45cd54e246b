import type { Line } from "../../platforms/dialog";
import { drawStep } from "../../platforms/draw-step";
import type { Preview, Step } from "../../platforms/preview";
import { run } from "../../platforms/screen/runs";
import { paragraph, spaced } from "../../platforms/text/paragraph";
import { printableJson } from "../../questions/printable";

const DIM = { dim: true };

/** All that `render` prints for one set: where it is, each screen with its call, and what the agent loses. */
export function page(place: string, shown: Preview, width: number): Line[] {
  const { title, mode, verified, steps, losses } = shown;
  const about = [title, mode, ...(verified ? [] : ["not verified"])].join(" · ");
  const screens = steps.flatMap((step, index) => [
    steps.length > 1 ? [[run(`Step ${index + 1} of ${steps.length}`, DIM)]] : [],
    drawStep(shown, index, width),
    callLines(step),
  ]);
  return spaced([
    paragraph([], [run(place, { bold: true }), run(` · ${about}`, DIM)], width),
    ...screens,
    losses.flatMap((loss) => paragraph([run("Note: ", { color: "yellow" })], [run(loss)], width)),
  ]);
}

/** Not wrapped, so that it can be copied. */
function callLines(step: Step): Line[] {
  if (!("call" in step)) return [];
  return `${step.call.tool}(${printableJson(step.call.input, 2)})`.split("\n").map((line) => [run(line, DIM)]);
}
