import type * as Yaml from "yaml";
import type { Answer } from "../../answers/answer";
import { answerLabels, chainOf, describeWhen, type Flow, payloadKeys, type Stop } from "../../answers/flow";
import { type Reading, readReply } from "../../answers/reply";
import { endsInMore } from "../../questions/chain";
import type { Question, QuestionSet } from "../../questions/model";
import { nearest } from "../../questions/nearest";
import { decode } from "../../workspace/encoding";
import { UsageError } from "../command";
import { readInput } from "../io";
import { type Asker, NOBODY } from "./asker";

export interface KeyedAsker extends Asker {
  /** The keys whose answers no question has taken so far. */
  unused(): string[];
}

/** Gives each question the answer under its key. The others are left to their defaults. */
export function keyedAsker(answers: KeyedAnswers, freeText: boolean): KeyedAsker {
  const unused = new Set(answers.keys());
  return {
    ...NOBODY,
    ask(stop) {
      const replies = answers.get(stop.key);
      if (!replies) return NOBODY.ask(stop);
      unused.delete(stop.key);
      const isChained = stop.leadsOn || stop.continues;
      return Promise.resolve(
        isChained ? readInChain(stop, replies, freeText) : readAll(stop.set, stop.question, replies, freeText),
      );
    },
    unused: () => [...unused],
  };
}

function readAll(set: QuestionSet, question: Question, replies: readonly string[], freeText: boolean): Reading {
  // A script sees no numbered list, so a label that is a number means that label.
  const isNumberLabel = (reply: string) => /^\d+$/.test(reply) && question.options.some(({ label }) => label === reply);
  const read = (reply: string) => readReply(set, question, isNumberLabel(reply) ? `"${reply}"` : reply, freeText);
  const [only] = replies;
  if (only !== undefined && replies.length === 1) return read(only);
  if (question.kind !== "multi-choice") {
    return { kind: "bad", message: `${replies.length} answers are given, and this question takes one.` };
  }
  const parts: Answer[] = [];
  for (const reply of replies) {
    const reading = read(reply);
    if (reading.kind !== "answer") return reading;
    parts.push(reading.answer);
  }
  const picked = [...new Set(parts.flatMap((part) => part.picked))].sort((a, b) => a - b);
  const typed = parts.flatMap((part) => part.typed ?? []).join(", ") || undefined;
  return { kind: "answer", answer: { source: typed ? "typed" : "chosen", picked, typed } };
}

/** A chain has one key, so its answer is read against all its options, and "More…" is picked on the way there. */
function readInChain(stop: Stop, replies: readonly string[], freeText: boolean): Reading {
  const chain = chainOf(stop);
  const opener = replies.find((label) => endsInMore({ ...stop.question, options: [{ label }] }));
  if (opener) return { kind: "bad", message: `"${opener}" only opens the next part. Give a label from any part.` };
  const optionsOf = (parts: Flow) => parts.flatMap((part) => part.question.options.slice(0, answerLabels(part).length));
  const options = optionsOf(chain);
  const reading = readAll(stop.set, { ...stop.question, options }, replies, freeText);
  if (reading.kind !== "answer" || reading.answer.source !== "chosen") return reading;

  const before = optionsOf(chain.filter(({ index }) => index < stop.index)).length;
  const picked = reading.answer.picked.map((index) => Math.min(index - before, stop.question.options.length - 1));
  return { kind: "answer", answer: { source: "chosen", picked } };
}

/** The replies under each key: several for a list, or for a flag that is repeated. */
type KeyedAnswers = ReadonlyMap<string, readonly string[]>;

/** How many keys an error lists. */
const MOST_KEYS = 12;

/** A flag takes the place of a file's answer, and a later file's of an earlier one's. */
export function keyedAnswers(flags: readonly string[], files: readonly string[], flow: Flow): KeyedAnswers {
  const keys = new Set([...flow.map(payloadKeys()), ...flow.flatMap(({ sentences }) => sentences)]);
  const flagged = new Map<string, string[]>();
  for (const flag of flags) {
    const [key, value] = splitFlag(flag, keys);
    flagged.set(key, [...(flagged.get(key) ?? []), value]);
  }
  const answers = new Map([...files.flatMap(readAnswers), ...flagged]);
  for (const key of answers.keys()) if (!keys.has(key)) throw unknownKey(key, [...keys]);
  return answers;
}

/** An answer may yet be for a question at or below the one at which the asking stopped. */
export function refuseUnreached(
  unused: readonly string[],
  flow: Flow,
  stopped: Stop | undefined,
  placeOf: (stop: Stop) => string,
): void {
  const numbered = flow.map(payloadKeys());
  for (const key of unused) {
    const meant = flow.filter((stop) => [stop.key, numbered[stop.index], ...stop.sentences].includes(key));
    const [first] = meant;
    if (!first || meant.some(({ index }) => stopped && index >= stopped.index)) continue;
    const reasons = meant.filter((stop) => stop.key === key && !stop.continues).map(whenAsked);
    const reason = reasons.slice(0, MOST_KEYS).join(", or if ");
    throw new UsageError(
      `${placeOf(first)}: "${key}" has an answer, but was not reached.${reason ? ` It is asked only if ${reason}.` : ""}`,
    );
  }
}

function whenAsked({ set, question }: Stop): string {
  return [set.when, question.when].flatMap((when) => (when ? describeWhen(when) : [])).join(", and ");
}

/** A key may be a question's whole text, so it may hold "=" too. */
function splitFlag(flag: string, keys: ReadonlySet<string>): [key: string, value: string] {
  const signs = [...flag.matchAll(/=/g)].map(({ index }) => index);
  const at = signs.find((index) => keys.has(flag.slice(0, index).trim())) ?? signs[0];
  if (!at) throw new UsageError(`--answer takes KEY=VALUE, not "${flag}".`);
  return [flag.slice(0, at).trim(), flag.slice(at + 1)];
}

function unknownKey(key: string, keys: readonly string[]): UsageError {
  const meant = nearest(key, keys);
  const listed = keys.slice(0, MOST_KEYS).map((each) => `"${each}"`);
  const hint = meant
    ? `Did you mean "${meant}"?`
    : `The keys are ${listed.join(", ")}${keys.length > MOST_KEYS ? ", and more" : ""}.`;
  return new UsageError(`No question has the key "${key}". ${hint}`);
}

/** Every value is text as it is written, so that `no`, `1.10` and `007` stay what they are. */
function readAnswers(path: string): [string, string[]][] {
  if (path === "-") throw new UsageError("--answers needs a file, since standard input is not read.");
  const { isMap, isScalar, isSeq, isAlias, LineCounter, parseDocument } = require("yaml") as typeof Yaml;
  const lineCounter = new LineCounter();
  const document = parseDocument(decode(readInput(path)).text, { lineCounter, prettyErrors: false });
  const refusal = (offset: number, message: string) =>
    new UsageError(`${path}:${lineCounter.linePos(offset).line}: ${message}`);
  const [error] = document.errors;
  if (error) throw refusal(error.pos[0], `This is not one YAML or JSON mapping: ${error.message.split(";")[0]}.`);
  const { contents } = document;
  if (!contents) return [];
  if (!isMap(contents)) throw refusal(contents.range[0], "The answers must be a mapping from each key to its answer.");

  const resolved = (node: unknown) => (isAlias(node) ? node.resolve(document) : node);
  return contents.items.map(({ key, value }) => {
    const textOf = (written: unknown) => {
      const node = resolved(written);
      if (isScalar(node)) return node.value === null ? "" : (node.source ?? "");
      throw refusal(key.range[0], "An answer must be text, or a list of texts.");
    };
    const answer = resolved(value);
    return [textOf(key).trim(), isSeq(answer) ? answer.items.map(textOf) : [answer ? textOf(answer) : ""]];
  });
}
