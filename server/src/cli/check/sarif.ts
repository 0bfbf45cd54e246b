import type { Log, Result } from "sarif";
import { version } from "../../../../package.json";
import { printableJson } from "../../questions/printable";
import { RULES } from "../../rules";
import type { Fault, Results } from "./results";

const LEVELS = { error: "error", warning: "warning", info: "note" } as const;

export function sarifReport({ faults, notes }: Results): string {
  const rules = RULES.map(({ name, severity, summary, explanation }) => ({
    id: name,
    shortDescription: { text: summary },
    help: { text: explanation, markdown: explanation },
    defaultConfiguration: { level: LEVELS[severity] },
  }));
  const invocation = {
    executionSuccessful: !notes.some(({ failed }) => failed),
    toolExecutionNotifications: notes.map(({ file, message, failed }) => ({
      level: failed ? LEVELS.error : LEVELS.info,
      message: plain(message),
      locations: [{ physicalLocation: { artifactLocation: artifact(file) } }],
    })),
  };
  const log: Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "skill-questions", version, rules } },
        invocations: [invocation],
        columnKind: "utf16CodeUnits",
        results: faults.map(result),
      },
    ],
  };
  return `${printableJson(log, 2)}\n`;
}

function result({ file, line, column, endLine, endColumn, severity, rule, message }: Fault): Result {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ name }) => name === rule),
    level: LEVELS[severity],
    message: plain(message),
    locations: [{ physicalLocation: { artifactLocation: artifact(file), region } }],
  };
}

function artifact(file: string) {
  return { uri: file.split("/").map(encodeURIComponent).join("/") };
}

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function plain(message: string) {
  const text = message.replace(/[{}]/g, "$&$&");
  return { text: text.includes("](") ? text.replace(/[[\]\\]/g, "\\$&") : text };
}
