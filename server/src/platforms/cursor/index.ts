import type { Platform } from "../platform";
import { NO_LIMITS, USUAL } from "../schema";

/** Its question tool has never been recorded, so it is given only the text that the convention prescribes. */
export const cursor: Platform = {
  id: "cursor",
  name: "Cursor",
  modes: ["text"],
  prescribed: { query: "text", gather: "text" },
  // As unofficial copies describe it.
  unrecordedTool: {
    platform: "cursor",
    name: "AskQuestion",
    keys: {
      call: [{ name: "title", value: "text", meaning: "A title above all the questions." }, USUAL.questions],
      question: [
        USUAL.id,
        { ...USUAL.question, name: "prompt" },
        USUAL.options,
        { ...USUAL.multiSelect, name: "allowMultiple" },
      ],
      option: [{ name: "id", value: "text", meaning: "What the model gets back for this option." }, USUAL.label],
    },
    limits: NO_LIMITS,
  },
};
