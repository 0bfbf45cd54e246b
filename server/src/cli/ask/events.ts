import { closeSync, openSync, statSync, writeFileSync } from "node:fs";
import { type Answer, valueOf } from "../../answers/answer";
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

export function openEvents(path: string | undefined, questionFile: string, lineAt: (stop: Stop) => number): Events {
  const descriptor = path === undefined ? undefined : open(path, questionFile);
  const write = (event: string, stop: Stop, details: object) => {
    if (descriptor === undefined) return;
    const line = printableJson({ event, key: stop.key, question: stop.question.text, line: lineAt(stop), ...details });
    attempt(() => writeFileSync(descriptor, `${line}\n`));
  };
  return {
    asked(stop) {
      const { kind, options, defaults, example, required } = stop.question;
      write("question_asked", stop, {
        type: kind,
        options: options.map(({ label, description }) => ({ label, description })),
        default: defaults?.map((index) => index + 1),
        example,
        required,
        fallback: stop.set.fallback,
      });
    },
    answered(stop, answer) {
      const value = answer && valueOf(stop.question, answer);
      write("question_answered", stop, { value, source: answer?.source ?? "skipped" });
    },
    awaiting: (stop, reason) => write("awaiting_input", stop, { reason }),
    close() {
      if (descriptor !== undefined && descriptor !== process.stderr.fd) closeSync(descriptor);
    },
  };
}

function open(path: string, questionFile: string): number {
  if (path === "-") throw new UsageError("--events needs a file, since standard output holds the answers.");
  // Opening it afresh would fail on a socket, and would empty a log that it is appended to.
  if (path === "/dev/stderr") return process.stderr.fd;
  const [target, source] = [path, questionFile].map((each) => attempt(() => statSync(each, { throwIfNoEntry: false })));
  if (target?.isFile() && target.ino === source?.ino && target.dev === source.dev) {
    throw new UsageError(`--events would overwrite ${questionFile}, the file that holds the questions.`);
  }
  return attempt(() => openSync(path, "w"));
}

function attempt<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`Cannot write the events: ${(error as Error).message}.`, { cause: error });
  }
}
