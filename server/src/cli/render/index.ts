import { flowOf } from "../../answers/flow";
import { graphOf } from "../../answers/graph";
import { damageOf, scriptOf } from "../../answers/script";
import { PLATFORMS } from "../../platforms";
import { plainScreen } from "../../platforms/dialog";
import { drawStep } from "../../platforms/draw-step";
import { type Mode, MODES } from "../../platforms/platform";
import { callsOf, type Preview, preview } from "../../platforms/preview";
import { PLATFORM_IDS, type PlatformId, type QuestionSet } from "../../questions/model";
import { printableJson } from "../../questions/printable";
import { type Command, EXIT, UsageError } from "../command";
import { warn, writeOutput } from "../io";
import { paint, usesColor } from "../paint";
import { firstLine, readDocument, SEE_CHECK, setAtLine } from "../pick-sets";
import { mermaid } from "./mermaid";
import { page } from "./page";

/** The width at which the agents' screens were recorded. */
const USUAL_WIDTH = 100;

export const render: Command = {
  help: `Usage: skill-questions render FILE [options]

Shows a file's questions as an agent would, with the calls that it would make. FILE may be - for standard input.

  --line N         Only the block, call or list on this line
  --platform ID    ${PLATFORM_IDS.join(", ")}
                   (default: claude-code; for a literal call, the agent whose tool it names)
  --mode MODE      ${MODES.join(", ")}
                   (default: dialog, but text or unattended for Copilot CLI and Codex, where a note says so)
  --width N        Columns, from 20 to 1000 (default: the terminal's, or ${USUAL_WIDTH})
  --format FORMAT  screen, json, or mermaid for a flowchart of the whole file (default: screen)`,
  flags: {
    line: { type: "string" },
    platform: { type: "string" },
    mode: { type: "string" },
    width: { type: "string" },
    format: { type: "string" },
  },
  run(args) {
    const file = args.only("FILE");
    const line = args.number("line", 1);
    const platform = args.choice("platform", PLATFORM_IDS);
    const mode = args.choice("mode", MODES);
    const format = args.choice("format", ["screen", "json", "mermaid"]);
    const json = format === "json";
    const width = args.number("width", 20, 1000) ?? ((!json && process.stdout.columns) || USUAL_WIDTH);
    if (platform) checkMode(platform, mode);
    const idle = format === "mermaid" && ["line", "platform", "mode", "width"].find((flag) => args.has(flag));
    if (idle) throw new UsageError(`--format mermaid maps the whole file, for every agent, so it takes no --${idle}.`);

    const { document, name } = readDocument(file);
    const sets = line === undefined ? document.sets : [setAtLine(document, name, line)];
    if (sets.length === 0) warn(`${name} has no question to show.`);
    for (const set of sets) {
      const damage = damageOf(set);
      if (damage) warn(`${name}:${firstLine(document, set)}: ${damage} ${SEE_CHECK}`);
    }

    if (format === "mermaid") {
      writeOutput(mermaid(graphOf(flowOf(scriptOf(document)))));
      return EXIT.fine;
    }
    if (json) {
      const list = sets.map((set) => jsonEntry(firstLine(document, set), previewOn(set, platform, mode), width));
      writeOutput(`${printableJson(list, 2)}\n`);
      return EXIT.fine;
    }
    const colors = usesColor(process.stdout);
    sets.forEach((set, index) => {
      const lines = page(`${name}:${firstLine(document, set)}`, previewOn(set, platform, mode), width);
      writeOutput(`${index > 0 ? "\n\n" : ""}${lines.map((each) => paint(each, colors)).join("\n")}\n`);
    });
    return EXIT.fine;
  },
};

function previewOn(set: QuestionSet, asked: PlatformId | undefined, mode: Mode | undefined): Preview {
  const own = set.call?.platform;
  const platform = asked ?? (own && (!mode || PLATFORMS[own].modes.includes(mode)) ? own : "claude-code");
  return preview(set, platform, mode);
}

function checkMode(id: PlatformId, mode: Mode | undefined): void {
  const { name, modes } = PLATFORMS[id];
  if (mode && !modes.includes(mode)) {
    throw new UsageError(`No ${mode} mode is known for ${name}. Use --mode ${modes.join(" or ")}.`);
  }
}

function jsonEntry(line: number, shown: Preview, width: number) {
  const { platform, mode } = shown;
  return { line, platform, mode, calls: callsOf(shown), screen: plainScreen(drawStep(shown, 0, width)) };
}
