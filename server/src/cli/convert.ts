import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { writeAtomically } from "../node/disk";
import { count } from "../questions/count";
import { applyEdits } from "../questions/span";
import { quote } from "../rules/wording";
import { type ConversionPlan, type Converted, planConversion } from "../workspace/convert";
import { type Decoded, encode } from "../workspace/encoding";
import { FileError } from "../workspace/files";
import { workspaceFor } from "./check";
import { expandAll } from "./check/expand";
import { type Command, EXIT, UsageError } from "./command";
import { shownPath, tell, warn, writeOutput } from "./io";

export const convert: Command = {
  help: `Turn calls, lists and menus into blocks, which any agent can ask.

Usage: skill-questions convert [PATH…] [--write] [--recommended-as-default]

  --write                    Change the files. Without it, a diff is printed for git apply
  --recommended-as-default   Make a recommended option the default, which applies when nobody answers.
                             Without it, a question must be answered

A PATH is a file, a folder or a glob, and by default the current folder. The report comes last, and beside a diff it
goes to standard error.`,
  flags: { write: { type: "boolean" }, "recommended-as-default": { type: "boolean" } },

  async run(args) {
    if (args.positionals.includes("-"))
      throw new UsageError("convert works on files, so it cannot take standard input.");
    const writes = args.has("write");
    const workspace = workspaceFor(args);
    const found = expandAll(workspace, args.positionals.length > 0 ? args.positionals : ["."]);
    // A linked file is changed where it really is, which is also where its links count from.
    const paths = found.flatMap((each) =>
      each.kind === "file" ? [workspace.isInRoot(each.real) ? each.real : each.path] : [],
    );
    const plan = planConversion(workspace, paths, args.has("recommended-as-default"));
    const failures = [...found.filter((each) => each.kind === "unreadable"), ...plan.unreadable].flatMap((each) =>
      "cause" in each ? [`${shownPath(each.path)}: Cannot read it: ${each.cause}.`] : [],
    );

    const done = new Set<string>();
    for (const { path, before, edits } of plan.changes) {
      try {
        const file: Decoded = before === undefined ? { text: "" } : workspace.read(path);
        if (file.text !== (before ?? "")) throw new FileError("it changed while it was being converted");
        const changed = { ...file, text: applyEdits(file.text, edits) };
        if (writes) writeAtomically(path, encode(changed));
        else writeOutput(diffOf(shownPath(path), before === undefined ? undefined : file, changed));
        done.add(path);
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        failures.push(`${shownPath(path)}: Cannot write it, so it is unchanged: ${error.message}.`);
      }
    }

    // A pipe takes a long diff in its own time, and the report must not land in the middle of it.
    await new Promise((flushed) => process.stdout.write("", flushed));
    report(plan, done, writes).forEach(writes ? tell : warn);
    for (const failure of failures) warn(`skill-questions: ${failure}`);
    return failures.length > 0 ? EXIT.wrongUse : EXIT.fine;
  },
};

function diffOf(name: string, before: Decoded | undefined, after: Decoded): string {
  const whole = (file: Decoded | undefined) => (file ? Buffer.from(encode(file)).toString() : "");
  const [from, to] = [before ? `a/${name}` : "/dev/null", `b/${name}`];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from, to, whole(before), whole(after), undefined, undefined, options);
}

function fileSummary({ questions, lackingExample, warnings }: Converted): string {
  const parts = [
    `${count(questions, "question")} to blocks`,
    lackingExample > 0 && `write ${count(lackingExample, "example")} in place of "…"`,
    warnings.length > 0 && `check warns of ${warnings.join(", ")}`,
  ];
  return parts.filter(Boolean).join("; ");
}

function report({ changes, converted, left }: ConversionPlan, done: ReadonlySet<string>, writes: boolean): string[] {
  const files = [...converted].filter(([path]) => done.has(path));
  const questions = files.reduce((sum, [, each]) => sum + each.questions, 0);
  const guides = changes.filter(({ path, before }) => before === undefined && done.has(path));
  const total = `${writes ? "Converted" : "Would convert"} ${count(questions, "question")} in ${count(files.length, "file")}`;
  return [
    ...files.map(([path, each]) => `${shownPath(path)}: ${fileSummary(each)}`),
    ...guides.map(({ path }) => `${shownPath(path)}: the agent guide`),
    ...left.map(({ path, line, lineAfter, question, reason }) => {
      const place = `${shownPath(path)}:${1 + (writes && done.has(path) ? lineAfter : line)}`;
      return `${place}: left ${question ? quote(question) : "a question"}: ${reason}`;
    }),
    `${total}, and ${writes ? "left" : "leave"} ${left.length}.${writes || questions === 0 ? "" : " Run again with --write to apply it."}`,
  ];
}
