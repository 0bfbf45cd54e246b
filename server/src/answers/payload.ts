import type { Entry, Report } from "./report";

const INSTRUCTION = "[instruction]";

/** What a skill is handed: a status line, then `Key: Value | Key: Value` on one line. */
export function payloadOf({ status, answers, waiting }: Report): string {
  const heading = status === "complete" ? "[Elicitation complete]" : "[Elicitation incomplete]";
  const pairs = answers.map((entry) => `${escapeKey(entry.key)}: ${valueText(entry)}`).join(" | ");
  const lines = [heading, pairs];
  if (waiting !== null) lines.push(`[Awaiting input] ${escape(waiting.key)}`);
  return lines.join("\n");
}

function valueText({ value, isInstruction }: Entry): string {
  const text = escape([value].flat().join(", "));
  if (isInstruction) return `${INSTRUCTION} ${text}`;
  return text.toLowerCase().startsWith(INSTRUCTION) ? reference("[") + text.slice(1) : text;
}

/** The first ": " of a pair ends its key. */
function escapeKey(key: string): string {
  return escape(key).replace(/:(?= )/g, reference);
}

/** References, unlike backslashes, leave no `|` to split on, and leave a Windows path as it was typed. */
function escape(text: string): string {
  return text.replace(/[|\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|&(?=#\d+;)/gu, reference);
}

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
