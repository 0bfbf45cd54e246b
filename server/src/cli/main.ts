#!/usr/bin/env node
import { parseArgs } from "node:util";
import { version } from "../../../package.json";
import { asFileError } from "../node/disk";
import { nearest } from "../questions/nearest";
import { printable } from "../questions/printable";
import { Arguments, type Command, EXIT, type ExitStatus, UsageError } from "./command";

/** Each is loaded only when it is run. */
const COMMANDS = new Map<string, () => Command>([
  ["check", () => (require("./check") as typeof import("./check")).check],
  ["render", () => (require("./render") as typeof import("./render")).render],
  ["ask", () => (require("./ask") as typeof import("./ask")).ask],
  ["init", () => (require("./init") as typeof import("./init")).init],
  ["convert", () => (require("./convert") as typeof import("./convert")).convert],
  ["build", () => (require("./build") as typeof import("./build")).build],
  ["hook", () => (require("./hook") as typeof import("./hook")).hook],
  ["lsp", () => (require("./lsp") as typeof import("./lsp")).lsp],
]);

const HELP = `Check, preview and ask the questions in agent skills.

Usage: skill-questions COMMAND [options]

  check [PATH…]       Report the faults in files, folders or globs
  render FILE         Print each question as an agent shows it
  ask FILE            Ask a file's questions, and print the answers
  init SKILL_FOLDER   Add the agent guide to a skill
  convert [PATH…]     Turn calls, lists and menus into blocks
  build [PATH…]       Copy skills for one agent, with each block as its own call
  hook --platform ID  Tell a coding agent of the faults in what it has just written
  lsp                 Run the language server

  -h, --help          This text, or a command's own
  -v, --version

It exits with 1 if it finds errors, 2 if it is misused or cannot read a file, and 3 if a question is left open.`;

let failure: ExitStatus = EXIT.wrongUse;

async function main([verb, ...args]: string[]): Promise<ExitStatus> {
  if (verb === "--version" || verb === "-v") return say(version);
  if (verb === "--help" || verb === "-h" || verb === "help") return args.length > 0 ? main([...args, "-h"]) : say(HELP);
  if (verb === undefined) {
    console.error(HELP);
    return EXIT.wrongUse;
  }
  const command = COMMANDS.get(verb)?.();
  if (!command) throw new UsageError(`There is no command "${verb}".${hint(verb, [...COMMANDS.keys()], "")}`);
  failure = command.failure ?? failure;
  const parsed = parse(verb, command, args);
  if (parsed.has("version")) return say(version);
  return parsed.has("help") ? say(command.help.trimEnd()) : command.run(parsed);
}

function parse(verb: string, { flags }: Command, args: string[]): Arguments {
  const options: Command["flags"] = { ...flags, help: { type: "boolean", short: "h" }, version: { type: "boolean" } };
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const known = Object.keys(options).map((flag) => `--${flag}`);
    if (!Object.hasOwn(options, name)) {
      throw new UsageError(`${verb} has no option ${rawName}.${hint(rawName, known, `${verb} `)}`);
    }
    const takesValue = options[name]?.type === "string";
    if (!takesValue && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    if (takesValue && (value === undefined || (!inlineValue && value.startsWith("--")))) {
      throw new UsageError(`${rawName} needs a value.`);
    }
  }
  const { positionals, values } = parseArgs({ args, options, strict: false });
  return new Arguments(positionals, values);
}

function hint(typed: string, known: readonly string[], verb: string): string {
  const meant = nearest(typed, known);
  return meant ? ` Did you mean ${meant}?` : ` See skill-questions ${verb}--help.`;
}

function say(text: string): ExitStatus {
  process.stdout.write(`${text}\n`);
  return EXIT.fine;
}

function fail(error: unknown): void {
  const known = error instanceof UsageError ? error : asFileError(error);
  const text = known?.message ?? (error instanceof Error ? (error.stack ?? error.message) : String(error));
  console.error(`skill-questions: ${text.split("\n").map(printable).join("\n")}`);
  process.exitCode = failure;
}

// A reader that has seen enough, as `head` has, is no fault: the status stays that of the work.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || process.exitCode === failure) return;
  fail(new UsageError(`Cannot write the output: ${asFileError(error)?.message ?? error.message}.`));
});
process.stderr.on("error", () => undefined);

main(process.argv.slice(2)).then((status) => (process.exitCode ??= status), fail);
