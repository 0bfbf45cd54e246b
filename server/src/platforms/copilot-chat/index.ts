import { headerOf } from "../../questions/header";
import type { Json, Question, QuestionSet } from "../../questions/model";
import { wholeCall } from "../call-building";
import { guessedHeaders } from "../option-losses";
import type { Part, Platform } from "../platform";
import { shapeOf } from "../schema";
import { objectsAt, textAt } from "../screen/json";
import { SCHEMA } from "./schema";

const MOST_HEADER = SCHEMA.limits.advisedHeader;
const MOST_QUESTION = 200;

/** Copilot Chat in VS Code, as its source reads. It has not been run. */
export const copilotChat: Platform = {
  id: "copilot-chat",
  name: "Copilot Chat",
  modes: ["dialog", "text"],
  prescribed: { query: "dialog", gather: "dialog" },
  tool: {
    ...SCHEMA,
    recipe: {
      query: `${shapeOf(SCHEMA)}, with each header unique and the default as \`recommended\``,
      gather: '`{questions: [{header, question: "question (e.g. example)"}]}`, without options, for each field',
    },
    parts,
    rejection,
    losses,
  },
};

function parts(set: QuestionSet): Part[] {
  const written = set.call?.platform === "copilot-chat" ? set.call.input : undefined;
  if (written !== undefined) return [wholeCall(set, { tool: SCHEMA.name, input: written })];
  const taken = new Set<string>();
  const questions = set.questions.map((question, index) => {
    // Answers come back keyed by header, so a second of the same name would hide the first.
    let header = headerOf(question).text;
    while (taken.has(header)) header += ` ${index + 1}`;
    taken.add(header);
    return callQuestion(question, header);
  });
  return [wholeCall(set, { tool: SCHEMA.name, input: { questions } })];
}

function callQuestion({ kind, text, options, defaults, example, openEnded }: Question, header: string): Json {
  if (kind === "text" || (openEnded && options.length < 2)) {
    return { header, question: example ? `${text} (e.g. ${example})` : text };
  }
  return {
    header,
    question: text,
    options: options.map(({ label, description }, index) => ({
      label,
      ...(description ? { description } : {}),
      ...(defaults?.includes(index) ? { recommended: true } : {}),
    })),
    multiSelect: kind === "multi-choice",
  };
}

function rejection(input: Json): string | undefined {
  const questions = objectsAt(input, "questions");
  if (questions.length === 0) return "No questions provided. The questions array must contain at least one question.";
  const single = questions.find(({ options }) => Array.isArray(options) && options.length === 1);
  return (
    single && `Question "${textAt(single, "header")}" must have at least two options, or none for free text input.`
  );
}

function losses({ questions, prompt, fallback }: QuestionSet): string[] {
  const lost = guessedHeaders(questions);
  if (questions.some(({ header = "" }) => header.length > MOST_HEADER)) {
    lost.push(`A header is over the ${MOST_HEADER} characters that the tool allows: the model must shorten it.`);
  }
  if (questions.some(({ text }) => text.length > MOST_QUESTION)) {
    lost.push(`A question is over the ${MOST_QUESTION} characters that the tool allows: it may be cut or reworded.`);
  }
  if (prompt) lost.push("The dialog has no place for the prompt: the model must say it first.");
  if (fallback) lost.push("The fallback is not shown: the model must apply it to a field that is skipped.");
  return lost;
}
