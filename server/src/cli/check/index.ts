import { absolute } from "../../node/disk";
import { diskWithGit } from "../../node/git";
import { PLATFORM_IDS } from "../../questions/model";
import { printable } from "../../questions/printable";
import { unusedSuppression } from "../../rules/unused-suppression";
import type { ConfigFile } from "../../workspace/config-file";
import { Workspace } from "../../workspace/workspace";
import { type Arguments, type Command, EXIT, UsageError } from "../command";
import { shownPath, writeOutput } from "../io";
import { githubReport, writeJobSummary } from "./github";
import { countOf, jsonReport, type Results } from "./results";
import { CheckRun } from "./run";
import { sarifReport } from "./sarif";
import { textReport } from "./text";

export const check: Command = {
  help: `Report the faults in the questions of files, folders or globs. Without PATH it reads the current folder,
and - is standard input.

Usage: skill-questions check [PATH…] [options]

  --format FORMAT         text (the default), json, sarif or github
  --fix                   Apply the fixes that need no judgement, except in generated files
  --infos                 List infos too, which the text and github formats otherwise only count
  --max-warnings N        Fail when there are more warnings than this
  --platform ID           A target agent, in place of the config's; may be repeated
                          (${PLATFORM_IDS.slice(0, 5).join(", ")},
                          ${PLATFORM_IDS.slice(5).join(", ")})
  --baseline FILE         Pass the known faults that this file lists, in place of the config's
  --update-baseline       Write today's errors and warnings to the baseline
  --config FILE           Use this file, not the nearest .skill-questions.json
  --stdin-filename PATH   Treat standard input as this file

Exit status: 0 fine, 1 errors found or too many warnings, 2 wrong use or unreadable input.`,
  flags: {
    format: { type: "string" },
    fix: { type: "boolean" },
    infos: { type: "boolean" },
    "max-warnings": { type: "string" },
    platform: { type: "string", multiple: true },
    baseline: { type: "string" },
    "update-baseline": { type: "boolean" },
    config: { type: "string" },
    "stdin-filename": { type: "string" },
  },

  run(args) {
    const format = args.choice("format", ["text", "json", "sarif", "github"]) ?? "text";
    const maxWarnings = args.number("max-warnings", 0) ?? Infinity;
    const results = checkAll(args, format === "sarif");
    const report = { text: textReport, json: jsonReport, sarif: sarifReport, github: githubReport }[format];
    writeOutput(report(results, args.has("infos")));
    if (format === "github") writeJobSummary(results, args.has("infos"));

    const warnings = countOf(results, "warning");
    const notes = results.notes.map(({ file, message }) => `${file}: ${message}`);
    if (warnings > maxWarnings) notes.push(`--max-warnings allows ${maxWarnings}, and the count is ${warnings}.`);
    for (const note of notes) console.error(`skill-questions: ${printable(note)}`);
    if (results.notes.some(({ failed }) => failed)) return EXIT.wrongUse;
    return countOf(results, "error") > 0 || warnings > maxWarnings ? EXIT.errors : EXIT.fine;
  },
};

function checkAll(args: Arguments, details: boolean): Results {
  const stdinName = args.text("stdin-filename");
  const named = args.positionals.length > 0 ? args.positionals : [stdinName === undefined ? "." : "-"];
  const readsStdin = named.includes("-");
  if (readsStdin && args.has("fix")) throw new UsageError("--fix rewrites files, so it cannot take standard input.");
  if (!readsStdin && stdinName !== undefined) throw new UsageError("--stdin-filename needs - among the paths.");

  const updateBaseline = args.has("update-baseline");
  if (readsStdin && updateBaseline)
    throw new UsageError("--update-baseline lists files, so it cannot take standard input.");

  const run = new CheckRun(workspaceFor(args), { fix: args.has("fix"), updateBaseline, details });
  // A baseline that is named is read or written even when no file turns out to need it.
  if (args.has("baseline")) run.baselines.open(absolute("."));
  run.checkPaths(named.filter((path) => path !== "-"));
  if (readsStdin) run.checkStandardInput(stdinName);
  run.baselines.close();
  for (const path of run.baselines.leftOut) {
    const message = "Its faults are in no baseline: the config for its folder names none.";
    run.results.notes.push({ file: shownPath(path), message, failed: false });
  }
  return run.results;
}

/** The files as `--config`, `--platform` and `--baseline` have them. A broken config ends the command. */
export function workspaceFor(args: Arguments): Workspace {
  const platforms = args.choices("platform", PLATFORM_IDS);
  const config = args.text("config");
  const baseline = args.text("baseline");
  const flags = {
    ...(platforms.length > 0 && { platforms: [...new Set(platforms)], hasNamedTargets: true }),
    ...(baseline !== undefined && { baseline: absolute(baseline) }),
  };
  const workspace = new Workspace(diskWithGit, {
    roots: [absolute(".")],
    configPath: config === undefined ? undefined : absolute(config),
    override(found) {
      const config = { ...found, ...flags };
      if (found.platforms.every((id) => config.platforms.includes(id))) return config;
      // A comment may be there for an agent that this run leaves out.
      return { ...config, levels: { ...config.levels, [unusedSuppression.name]: "off" } };
    },
    onBrokenBaseline(path, cause) {
      throw new UsageError(`Cannot read the baseline ${shownPath(path)}: ${cause}.`);
    },
    onConfigFile: refuseIfBroken,
  });
  // A broken --config is an error even when no file turns out to need it.
  workspace.configFor(undefined);
  return workspace;
}

function refuseIfBroken({ path, lines, faults }: ConfigFile): void {
  const messages = faults.map(({ span, message }) => {
    const { line, character } = lines.positionAt(span.start);
    return printable(`${shownPath(path)}:${line + 1}:${character + 1}: ${message}`);
  });
  if (messages.length > 0) throw new UsageError(messages.join("\n"));
}
