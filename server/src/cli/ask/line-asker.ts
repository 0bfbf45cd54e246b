import { createInterface } from "node:readline";
import { readReply } from "../../answers/reply";
import type { Line } from "../../platforms/dialog";
import { paint } from "../paint";
import { type Asker, INTERRUPTED, noReply, readTyped } from "./asker";
import { drawProblem, drawPrompt, drawResponse, drawRows, STATUS } from "./draw-prompt";

/** Prompts in whole lines, and takes a line for each reply. Only a person at a terminal is asked again. */
export function lineAsker(freeText: boolean): Asker {
  const reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
  const replies = reader[Symbol.asyncIterator]();
  const isPerson = process.stdin.isTTY;
  let interrupted = false;
  const interrupt = () => {
    interrupted = true;
    reader.close();
  };
  process.once("SIGINT", interrupt);

  return {
    async ask(stop) {
      printLines([...drawPrompt(stop, Infinity), ...drawRows(stop.question, undefined, Infinity).flat()]);
      for (;;) {
        printLines([[{ text: isPerson ? `${STATUS} (or "skip")` : STATUS }]]);
        const reply = await replies.next();
        if (interrupted) return INTERRUPTED;
        const response = reply.done
          ? noReply(stop)
          : isPerson
            ? readTyped(stop, reply.value, freeText)
            : readReply(stop.set, stop.question, reply.value, freeText);
        if (response.kind !== "bad" || !isPerson) return response;
        printLines(drawProblem(response.message, Infinity));
      }
    },
    confirm: (stop, response) => printLines(drawResponse(stop, response, Infinity)),
    close() {
      process.off("SIGINT", interrupt);
      reader.close();
      // A program that still holds the pipe open is waiting for us to end.
      process.stdin.destroy();
    },
  };
}

function printLines(lines: readonly Line[]): void {
  process.stderr.write(lines.map((line) => `${paint(line, false)}\n`).join(""));
}
