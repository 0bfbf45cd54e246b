// Makes every fix and refactoring in some folders, and lists those that the guard withholds or that leave a new error.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { refactorings } from "../../server/src/features/refactorings";
import { absolute, disk } from "../../server/src/node/disk";
import { expandAll } from "../../server/src/cli/check/expand";
import { fileEdits } from "../../server/src/read/gate";
import { readEdited, readQuestions } from "../../server/src/read/read-questions";
import { findProblems } from "../../server/src/rules/check";
import { keepsPromise, meaningOf } from "../../server/src/rules/guard";
import { silenceFixes } from "../../server/src/rules/suppression";
import { Workspace } from "../../server/src/workspace/workspace";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { verbose: { type: "boolean" } } });
const workspace = new Workspace(disk);
const tally = { actions: 0, withheld: 0, harmful: 0 };

for (const { kind, path } of expandAll(workspace, positionals.map(absolute))) {
  if (kind === "file") tryFile(readQuestions(readFileSync(path, "utf8"), path));
}
console.log(`${tally.actions} actions: ${tally.withheld} withheld, ${tally.harmful} left a new error.`);
process.exitCode = tally.actions > 0 && tally.withheld + tally.harmful === 0 ? 0 : 1;

/** Real files hold few blocks, so each conversion's blocks get their own actions too. */
function tryFile(document, within = { start: 0, end: Infinity }) {
  const options = workspace.optionsFor(document.host.path, document.host.source);
  const errorsIn = (read) => findProblems(read, options).filter(({ severity }) => severity === "error");
  const before = errorsIn(document).map(({ rule }) => rule);
  for (const fix of actionsIn(document, options, within)) {
    const after = readEdited(document, fix.edits);
    const { start } = fix.edits[0];
    const report = (verdict) => {
      console.log(`${document.host.path}:${document.lines.positionAt(start).line + 1}: ${fix.title}: ${verdict}`);
      if (values.verbose) console.log(difference(document, after, fix));
    };
    tally.actions++;
    if (!keepsPromise(document, fix)) {
      tally.withheld++;
      report("withheld");
      continue;
    }
    const added = errorsIn(after).find(({ rule }) => !before.includes(rule));
    if (added) {
      tally.harmful++;
      report(added.message);
    } else if (fix.action && within.end === Infinity) {
      tryFile(after, { start, end: fix.edits.at(-1).end + after.text.length - document.text.length });
    }
  }
}

function actionsIn(document, options, { start, end }) {
  const isWithin = (span) => start <= span.start && span.start <= end;
  const problems = findProblems(document, options).filter(({ span }) => isWithin(span));
  const places = document.sets
    .flatMap(({ marker, questions }) => [
      marker,
      ...questions.flatMap(({ options }) => options.map(({ span }) => span)),
    ])
    .filter(isWithin);
  const fixes = [
    ...problems.flatMap((problem) => [...(problem.fixes?.() ?? []), ...silenceFixes(document, problem)]),
    ...places.flatMap(({ start }) => refactorings(document, { start, end: start }, options.targets)),
  ].filter(({ edits }) => fileEdits(document, edits)?.length);
  return new Map(fixes.map((fix) => [JSON.stringify(fix.edits), fix])).values();
}

function difference(document, after, { edits }) {
  const [old, fresh] = [document, after].map(({ sets }) => sets.map((set) => meaningOf([set])));
  return [
    ...edits.map(({ start, end, text }) => `${document.text.slice(start, end)}\n=>\n${text}`),
    ...old.filter((meaning) => !fresh.includes(meaning)).map((meaning) => `- ${meaning}`),
    ...fresh.filter((meaning) => !old.includes(meaning)).map((meaning) => `+ ${meaning}`),
    "",
  ].join("\n");
}
