import { type Answer, answerValue } from "./answer";
import { type Given, goesOn, payloadKeys, type Stop } from "./flow";
import { filledQuestion } from "./mentions";

/** The answers so far, by key. */
export interface Report {
  /** With `incomplete`, nothing waits, but some of the file could not be read. */
  readonly status: "complete" | "awaiting_input" | "incomplete";
  readonly answers: readonly ReportedAnswer[];
  readonly waiting: { readonly key: string; readonly question: string } | null;
}

export interface ReportedAnswer {
  readonly key: string;
  readonly value: string | readonly string[];
  readonly source: Answer["source"];
  /** The value is a fallback, for the agent to follow. */
  readonly isInstruction: boolean;
}

/** `waiting` is the first question that needs an answer and has none. */
export function reportOf(given: Given, waiting?: Stop): Report {
  const keyOf = payloadKeys();
  const keys = new Map([...given.keys()].map((stop) => [stop, keyOf(stop)]));
  const answers = [...keys].flatMap(([stop, key]) => {
    const answer = given.get(stop);
    return answer && !goesOn(stop, given) ? reported(key, stop, answer) : [];
  });
  if (!waiting) return { status: "complete", answers, waiting: null };
  const key = keys.get(waiting) ?? keyOf(waiting);
  return { status: "awaiting_input", answers, waiting: { key, question: filledQuestion(waiting, given).text } };
}

function reported(key: string, { question }: Stop, answer: Answer): ReportedAnswer {
  const { source, instruction } = answer;
  return { key, value: answerValue(question, answer), source, isInstruction: instruction !== undefined };
}

const INSTRUCTION_MARK = "[instruction]";

/** What a skill is handed: a status line, then `Key: Value | Key: Value` on one line. */
export function payloadOf({ status, answers, waiting }: Report): string {
  const heading = status === "complete" ? "[Elicitation complete]" : "[Elicitation incomplete]";
  const pairs = answers.map((entry) => `${escapeKey(entry.key)}: ${valueText(entry)}`).join(" | ");
  const lines = [heading, pairs];
  if (waiting !== null) lines.push(`[Awaiting input] ${withReferences(waiting.key)}`);
  return lines.join("\n");
}

function valueText({ value, isInstruction }: ReportedAnswer): string {
  const text = withReferences([value].flat().join(", "));
  if (isInstruction) return `${INSTRUCTION_MARK} ${text}`;
  return text.toLowerCase().startsWith(INSTRUCTION_MARK) ? reference("[") + text.slice(1) : text;
}

/** The first ": " of a pair ends its key. */
function escapeKey(key: string): string {
  return withReferences(key).replace(/:(?= )/g, reference);
}

/** References, unlike backslashes, leave no `|` to split on, and leave a Windows path as it was typed. */
function withReferences(text: string): string {
  return text.replace(/[|\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|&(?=#\d+;)/gu, reference);
}

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
