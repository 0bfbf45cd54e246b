/** The answers that `--answer` and `--answers` give. */
import type * as Yaml from "yaml";
import { describeWhen, type Flow, payloadKeys, type Stop } from "../../answers/flow";
import { nearest } from "../../questions/nearest";
import { decode } from "../../workspace/encoding";
import { UsageError } from "../command";
import { readInput } from "../input";

/** The replies under each key: several for a list, or for a flag that is repeated. */
export type KeyedAnswers = ReadonlyMap<string, readonly string[]>;

/** How many keys an error lists. */
const MOST_LISTED = 12;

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
    const reason = reasons.slice(0, MOST_LISTED).join(", or if ");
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
  const listed = keys.slice(0, MOST_LISTED).map((each) => `"${each}"`);
  const hint = meant
    ? `Did you mean "${meant}"?`
    : `The keys are ${listed.join(", ")}${keys.length > MOST_LISTED ? ", and more" : ""}.`;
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
