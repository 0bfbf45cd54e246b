import type * as Crypto from "node:crypto";
import type { Log, Result } from "sarif";
import { version } from "../../../../package.json";
import { printableJson } from "../../questions/printable";
import { RULES } from "../../rules";
import { repositoryPath } from "./repository";
import type { Reported, Region, Results } from "./results";

const SARIF_LEVELS = { error: "error", warning: "warning", info: "note" } as const;

export function sarifReport({ faults, notes }: Results): string {
  const rules = RULES.map(({ name, severity, summary, explanation }) => ({
    id: name,
    shortDescription: { text: summary },
    fullDescription: { text: explanation, markdown: explanation },
    help: { text: explanation, markdown: explanation },
    defaultConfiguration: { level: SARIF_LEVELS[severity] },
  }));
  const invocation = {
    executionSuccessful: !notes.some(({ failed }) => failed),
    toolExecutionNotifications: notes.map(({ file, message, failed }) => ({
      level: failed ? SARIF_LEVELS.error : SARIF_LEVELS.info,
      message: inert(message),
      locations: [{ physicalLocation: { artifactLocation: artifact(file) } }],
    })),
  };
  const fingerprintOf = fingerprinter();
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "skill-questions", version, rules } },
        invocations: [invocation],
        columnKind: "utf16CodeUnits",
        results: faults.map((fault) => result(fault, fingerprintOf(fault))),
      },
    ],
  };
  return `${printableJson(log, 2)}\n`;
}

function result(fault: Reported, fingerprint: string): Result {
  const { severity, rule, message, fix } = fault;
  const artifactLocation = artifact(fault.file);
  const replacements = fix?.edits.map((edit) => ({
    deletedRegion: region(edit),
    insertedContent: { text: edit.text },
  }));
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ name }) => name === rule),
    level: SARIF_LEVELS[severity],
    message: inert(message),
    locations: [{ physicalLocation: { artifactLocation, region: region(fault) } }],
    partialFingerprints: { "skillQuestionsFault/v1": fingerprint },
    fixes: fix &&
      replacements && [{ description: inert(fix.title), artifactChanges: [{ artifactLocation, replacements }] }],
  };
}

/** Faults that are alike are told apart by their order. */
function fingerprinter(): (fault: Reported) => string {
  const { createHash } = require("node:crypto") as typeof Crypto;
  const counts = new Map<string, number>();
  return ({ file, identity }) => {
    const hash = createHash("sha256")
      .update(`${repositoryPath(file)}\n${identity}`)
      .digest("hex")
      .slice(0, 16);
    const count = (counts.get(hash) ?? 0) + 1;
    counts.set(hash, count);
    return `${hash}:${count}`;
  };
}

function region({ line, column, endLine, endColumn }: Region) {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function artifact(file: string) {
  return { uri: repositoryPath(file).split("/").map(encodeURIComponent).join("/") };
}

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function inert(message: string) {
  const text = message.replace(/[{}]/g, "$&$&");
  return { text: text.includes("](") ? text.replace(/[[\]\\]/g, "\\$&") : text };
}
