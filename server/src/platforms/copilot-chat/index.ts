import { wholeCall } from "../call-building";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { inputFor, rejection, shownQuestion } from "./call";
import { losses } from "./losses";
import { droppedHtml } from "./markdown";
import { SCHEMA } from "./schema";

/** The tool and its carousel are part of VS Code, so the version is VS Code's. */
export const copilotChat: Platform = {
  id: "copilot-chat",
  name: "Copilot Chat",
  verified: { version: "1.114.0", date: "2026-12-26" },
  modes: ["dialog", "text"],
  prescribed: { query: "dialog", gather: "dialog" },
  tool: {
    ...SCHEMA,
    recipe: {
      query:
        `${shapeOf(SCHEMA)}, with the default as \`recommended\`. Answers come back by header, so never repeat one. ` +
        "The question is Markdown: put any `<tag>` in backticks. `skipped: true` is no answer",
      gather:
        '`{questions: [{header, question: "question (e.g. example)"}]}`, without options, for each field. ' +
        "An empty `freeText` is no answer",
    },
    parts: (set) => [wholeCall(set, { tool: SCHEMA.name, input: inputFor(set) }, SCHEMA.limits)],
    rejection,
    losses,
    droppedHtml: (question) => droppedHtml(shownQuestion(question)),
  },
};
