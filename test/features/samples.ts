import { PLATFORM_IDS } from "../../server/src/questions/model";
import { readQuestions } from "../../server/src/read/read-questions";
import { checkDocument } from "../../server/src/rules/check";

export const OPTIONS = `options:
  - label: Postgres
    description: A shared server
  - label: SQLite
    description: One local file`;

export const QUERY = `<!-- query
type: choice
question: Which store?
${OPTIONS}
default: 2
-->`;

export const GATHER = `<!-- gather
prompt: Confirm the target.
fields:
  - name: region
    question: Which region?
    example: eu-west-1
  - name: ticket
    question: Which ticket?
    example: OPS-1
    required: false
fallback: Read deploy.yaml.
-->`;

export const under = (prefix, text) => text.replace(/^(?=.)/gm, prefix).replace(/\n\n/g, `\n${prefix.trimEnd()}\n`);

export const fence = (code, language = "js") => `\`\`\`${language}\n${code}\n\`\`\``;

/** The rules that a text breaks, of these severities. */
export function faults(text, severities = ["error", "warning"]) {
  return checkDocument(readQuestions(text), { file: {}, targets: PLATFORM_IDS, levels: {} })
    .filter(({ severity }) => severities.includes(severity))
    .map(({ rule }) => rule);
}
