import { closeSync, openSync, statSync, writeFileSync } from "node:fs";
import { type Answer, answerValue } from "../../answers/answer";
import type { Stop } from "../../answers/flow";
import { printableJson } from "../../questions/printable";
import { UsageError } from "../command";

/** Each event is on disk before the reply to it is read, so that a program can answer as they arrive. */
export interface Events {
  asked(stop: Stop): void;
  /** Null for a question that was skipped. */
  answered(stop: Stop, answer: Answer | null): void;
  awaiting(stop: Stop, reason: string): void;
  close(): void;
}

/** `inputs` are the file that holds the questions, and then any that hold answers. */
export function openEvents(
  path: string | undefined,
  inputs: readonly string[],
  lineAt: (stop: Stop) => number,
): Events {
  const descriptor = path === undefined ? undefined : openLog(path, inputs);
  const write = (event: string, stop: Stop, details: object) => {
    if (descriptor === undefined) return;
    const line = printableJson({ event, key: stop.key, question: stop.question.text, line: lineAt(stop), ...details });
    orRefuse(() => writeFileSync(descriptor, `${line}\n`));
  };
  return {
    asked(stop) {
      const { kind, options, defaults, defaultText, example, required, optionsFrom } = stop.question;
      write("question_asked", stop, {
        type: kind,
        options: options.map(({ label, description }) => ({ label, description })),
        options_from: optionsFrom,
        default: defaults?.map((index) => index + 1) ?? defaultText,
        example,
        required,
        fallback: stop.set.fallback,
        must_answer: stop.set.mustAnswer,
      });
    },
    answered(stop, answer) {
      const value = answer && answerValue(stop.question, answer);
      write("question_answered", stop, { value, source: answer?.source ?? "skipped" });
    },
    awaiting: (stop, reason) => write("awaiting_input", stop, { reason }),
    close() {
      if (descriptor !== undefined && descriptor !== process.stderr.fd) closeSync(descriptor);
    },
  };
}

function openLog(path: string, inputs: readonly string[]): number {
  if (path === "-") throw new UsageError("--events needs a file, since standard output holds the answers.");
  // Opening it afresh would fail on a socket, and would empty a log that it is appended to.
  if (path === "/dev/stderr") return process.stderr.fd;
  const [target, ...sources] = [path, ...inputs].map((each) =>
    orRefuse(() => statSync(each, { throwIfNoEntry: false })),
  );
  const same = sources.findIndex(
    (source) => target?.isFile() && target.ino === source?.ino && target.dev === source.dev,
  );
  const held = same === 0 ? "questions" : "answers";
  if (same >= 0) throw new UsageError(`--events would overwrite ${inputs[same]}, the file that holds the ${held}.`);
  return orRefuse(() => openSync(path, "w"));
}

function orRefuse<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`Cannot write the events: ${(error as Error).message}.`, { cause: error });
  }
}
