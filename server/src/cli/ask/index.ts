import { type Flow, flowOf, type Stop } from "../../answers/flow";
import { payloadOf, type Report } from "../../answers/report";
import { scriptOf } from "../../answers/script";
import { endsInMore } from "../../questions/chain";
import { count } from "../../questions/count";
import { PLATFORM_IDS } from "../../questions/model";
import { printableJson } from "../../questions/printable";
import { plainSet, type QuestionDocument, type UnreadOrder } from "../../questions/written";
import { findProblems } from "../../rules/check";
import { reportedUnread, unreadQuestion } from "../../rules/unread-question";
import { type Command, EXIT, UsageError } from "../command";
import { warn, writeOutput } from "../io";
import { firstLine, readDocument, SEE_CHECK, setAtLine } from "../pick-sets";
import { type Asker, NOBODY, sharingReplies } from "./asker";
import { openEvents } from "./events";
import { type Interview, interview } from "./interview";
import { keyedAnswers, keyedAsker, refuseUnreached } from "./keyed-asker";
import { lineAsker } from "./line-asker";
import { terminalAsker } from "./terminal-asker";

export const ask: Command = {
  help: `Usage: skill-questions ask FILE [options]

Asks a file's questions in order. Prompts go to standard error, and the answers to standard output.
When standard input is a pipe, it takes one line of reply for each question or field.

A reply is a number, several numbers, a label or a description in any case, free text, or "use defaults".
An empty reply, or the end of input, applies the default or the fallback.
A "when" that is a sentence is put as a yes-or-no question. With no reply it is taken to be true, and a note says so.

  --answer KEY=VALUE  The reply to the question with this key, or yes or no to a sentence; may be repeated
  --answers FILE      The same, from a YAML or JSON mapping. With either, the rest take their defaults
  --line N            Only the block, call or list on this line; may be repeated
  --defaults          Ask nothing: apply every default and fallback
  --no-free-text      A question with options takes only those options
  --format FORMAT     payload or json (default: payload)
  --events FILE       Write question_asked, question_answered and awaiting_input there, as JSON lines

Exit status: 0 complete, 2 wrong use, a question that cannot be read, a piped or keyed reply that cannot be taken,
or an answer to a question that is not reached, 3 a question awaits an answer.`,
  flags: {
    answer: { type: "string", multiple: true },
    answers: { type: "string", multiple: true },
    line: { type: "string", multiple: true },
    defaults: { type: "boolean" },
    "no-free-text": { type: "boolean" },
    format: { type: "string" },
    events: { type: "string" },
  },
  async run(args) {
    const file = args.only("FILE");
    const lines = args.numbers("line", 1);
    const json = args.choice("format", ["payload", "json"]) === "json";
    const { document, name } = readDocument(file);
    const flow = pickFlow(document, name, lines);
    const lineAt = ({ place }: Stop) => document.lines.numberAt(document.sets[place.set]?.span.start ?? 0);
    const placeOf = (stop: Stop) => `${name}:${lineAt(stop)}`;

    const freeText = !args.has("no-free-text");
    const isKeyed = args.has("answer") || args.has("answers");
    const keyed = isKeyed
      ? keyedAsker(keyedAnswers(args.texts("answer"), args.texts("answers"), flow), freeText)
      : undefined;
    const events = openEvents(args.text("events"), [file, ...args.texts("answers")], lineAt);
    // A file that came on standard input has used it up.
    const asker = keyed ?? (args.has("defaults") || file === "-" ? NOBODY : personAsker(freeText));
    const outcome = await interview(flow, asker, events).finally(() => {
      asker.close();
      events.close();
    });
    const { report, stopped } = outcome;
    for (const [stop, note] of guesses(outcome)) warn(`${placeOf(stop)}: ${note}`);
    refuseUnreached(keyed?.unused() ?? [], flow, stopped?.stop, placeOf);

    const unread = lines.length > 0 || stopped ? [] : unreadOrders(document);
    const placeOfOrder = ({ start }: UnreadOrder) => `${name}:${document.lines.numberAt(start)}`;
    const unasked = "the agent is told to ask here, but no written question was found, so none was asked.";
    for (const order of unread) if (!order.isWritten) warn(`${placeOfOrder(order)}: ${unasked}`);
    const halfRead = unread.filter(({ isWritten }) => isWritten);
    const handed: Report = halfRead[0] ? { ...report, status: "incomplete" } : report;
    writeOutput(`${json ? answersAsJson(handed, outcome) : payloadOf(handed)}\n`);
    if (halfRead[0]) {
      throw new UsageError(
        `${placeOfOrder(halfRead[0])}: ${count(halfRead.length, "question")} could be read only in part, starting here, so the answers are incomplete. ` +
          `Pick the others with --line, or silence ${unreadQuestion.name}.`,
      );
    }
    if (!stopped) return EXIT.fine;
    const { stop, response } = stopped;
    const { key, question } = stop;
    const place = placeOf(stop);
    const named = key === question.text || stop.sentences.includes(key) ? `"${key}"` : `"${question.text}" (${key})`;
    if (response.kind === "bad")
      throw new UsageError(`${place}: cannot take the reply to ${named}. ${response.message}`);
    warn(`${place}: still awaiting your answer to ${named}. ${response.message}`);
    return EXIT.awaiting;
  },
};

/** Refuses where the payload would look complete, and lack a question or an option. */
function pickFlow(document: QuestionDocument, name: string, lines: readonly number[]): Flow {
  const { sets } = document;
  const script = scriptOf(document);
  const picked = new Set(lines.length > 0 ? lines.map((line) => setAtLine(document, name, line)) : sets);
  const wanted = sets.map((set) => picked.has(set));
  const entries = script.entries.map((entry) => ({ ...entry, set: plainSet(entry.set) }));
  const flow = flowOf({ entries }, (index) => wanted[index] === true);
  const way = picked.size > 1 ? " To ask the others, pick them with --line." : "";

  // A "More…" that seems to lead nowhere may lead to what could not be read.
  const chained = flow.filter(({ question }) => endsInMore(question));
  for (const { place } of chained) wanted[place.set + 1] ||= !script.entries[place.set + 1]?.apart;
  for (const [index, set] of sets.entries()) {
    const damage = wanted[index] && script.entries[index]?.damage;
    if (damage) throw new UsageError(`${name}:${firstLine(document, set)}: ${damage} ${SEE_CHECK}${way}`);
  }
  if (script.cutShort && (lines.length === 0 || chained.some(({ leadsOn }) => !leadsOn))) {
    const others = sets.length > 0 && lines.length === 0 ? " To ask those that were, pick them with --line." : "";
    throw new UsageError(`${name} is past a limit, so not all of its questions were read.${others}`);
  }
  if (flow.length === 0) throw new UsageError(`${name} has no question to ask.`);
  return flow;
}

/** Where the file orders a question that could not be read. That may be a false alarm, so the others are still asked. */
function unreadOrders(document: QuestionDocument): UnreadOrder[] {
  if (document.unread.length === 0) return [];
  return reportedUnread(document, findProblems(document, { file: {}, targets: PLATFORM_IDS, levels: {} }));
}

function personAsker(freeText: boolean): Asker {
  const canDraw = process.stdin.isTTY && process.stderr.isTTY && process.env.TERM !== "dumb";
  return sharingReplies(canDraw ? terminalAsker(freeText) : lineAsker(freeText));
}

/** Where the path that was taken rests on something that only the agent can know, or on a slip in a `when`. */
function* guesses({ verdicts, untested }: Interview): Iterable<[Stop, string]> {
  for (const { stop, sentence, assumed } of verdicts) {
    if (assumed) yield [stop, `took "${sentence}" to be true. Settle it with --answer "${sentence}=yes" or "=no".`];
  }
  for (const { stop, reason } of untested) yield [stop, `did not ask "${stop.key}": ${reason}.`];
}

function answersAsJson({ status, answers, waiting }: Report, { verdicts }: Interview): string {
  const sentences = verdicts.map(({ sentence, holds, assumed }) => ({ sentence, holds, assumed }));
  const listed = answers.map(({ key, value, source }) => ({ key, value, source }));
  const json = { status, answers: listed, waiting, sentences: sentences.length > 0 ? sentences : undefined };
  return printableJson(json, 2);
}
