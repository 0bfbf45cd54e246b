import { unattendedAnswer, answerValue } from "../answers/answer";
import { type Flow, flowOf, follow, type Given, payloadKeys, type Stop } from "../answers/flow";
import type { PlatformId, QuestionSet } from "../questions/model";
import { PLATFORMS } from ".";
import type { Card } from "./card";
import type { Line, Screen } from "./dialog";
import { dialogOf } from "./dialogs";
import type { Preview, Step } from "./preview";
import { gap, hang, mark, run, widthOf } from "./screen/runs";
import { type Message, messageGroups, messageOf } from "./text/message";
import { paragraph, spaced } from "./text/paragraph";

/** A step's screen. A dialog is drawn as it opens, unless its state is given. */
export function drawStep(preview: Preview, index: number, columns: number, state?: unknown): Screen {
  const { set, platform, steps } = preview;
  const step = steps[index];
  switch (step?.kind) {
    case undefined:
      return [];
    case "dialog": {
      const dialog = dialogOf(platform);
      return dialog.draw(state ?? dialog.open(step.call.input), columns);
    }
    case "text":
      return drawMessage(messageOf(set, step.questions), platform, columns);
    case "rejection":
      return drawRejection(preview, step, columns);
    case "unattended":
      return drawUnattended(preview, step, columns);
  }
}

/** The same step as a card, where the agent's dialog is one. */
export function cardOfStep({ platform, steps }: Preview, index: number, state?: unknown): Card | undefined {
  const step = steps[index];
  if (step?.kind !== "dialog") return undefined;
  const dialog = dialogOf(platform);
  return dialog.card?.(state ?? dialog.open(step.call.input));
}

/** A question asked as text, with its Markdown rendered as the agent would. */
function drawMessage({ lead, title, items, hint }: Message, platform: PlatformId, columns: number): Line[] {
  const { bullet, listIndent } = PLATFORMS[platform].message ?? { bullet: "", listIndent: 0 };
  const margin = [mark(bullet)];
  const room = columns - widthOf(margin);
  const text = (content = "", bold = false) => (content ? paragraph([], [run(content, { bold })], room) : []);
  const list = items.flatMap(({ name, detail }, index) =>
    paragraph(
      [gap(listIndent), run(`${index + 1}. `)],
      [run(name, { bold: true }), run(detail ? ` — ${detail}` : "")],
      room,
    ),
  );
  return hang(margin, spaced([text(lead), text(title, true), list, text(hint)]));
}

function drawRejection({ title }: Preview, { call, error }: Step & { kind: "rejection" }, columns: number): Line[] {
  const heading = `Rejected: ${title} refuses this ${call.tool} call, and the user never sees the question.`;
  return spaced([
    paragraph([], [run(heading, { color: "red", bold: true })], columns),
    error.split("\n").flatMap((line) => {
      const indent = Math.min(line.length - line.trimStart().length, columns >> 1);
      return paragraph([gap(2 + indent)], [run(line.trimStart())], columns);
    }),
  ]);
}

function drawUnattended({ set, platform }: Preview, step: Step & { kind: "unattended" }, columns: number): Line[] {
  const keyOf = payloadKeys();
  const flow = ownFlow(set);
  const given = follow(flow, ({ question }) => unattendedAnswer(set, question));
  const printed = step.markdown === undefined ? [] : messageGroups(set, step.questions);
  return spaced([
    ...printed.map((group) => drawMessage(messageOf(set, group), platform, columns)),
    paragraph([], [run("Nobody is asked. ", { bold: true }), run(step.explanation, { dim: true })], columns),
    flow
      .filter(({ index }) => step.questions.includes(index))
      .flatMap((stop) =>
        paragraph([mark("- ")], [run(`${keyOf(stop)}: `, { bold: true }), ...fate(stop, given)], columns),
      ),
  ]);
}

/** A field may test another of its set. What the rest of the file would answer is not known here. */
function ownFlow(set: QuestionSet): Flow {
  const keys = set.questions.map(({ key }) => key);
  const questions = set.questions.map(({ when, ...rest }, index) => ({
    ...rest,
    when: typeof when === "object" ? when.filter(({ key }) => keys.slice(0, index).includes(key)) : undefined,
  }));
  return flowOf({ entries: [{ set: { ...set, when: undefined, questions } }] });
}

function fate(stop: Stop, given: Given): Line {
  const { set, question } = stop;
  if (!given.has(stop)) return [run("not asked, given the answers above")];
  const answer = unattendedAnswer(set, question);
  if (!answer && set.mustAnswer) return [run("a person must decide, so the run stops", { color: "yellow" })];
  if (!answer) {
    const lack = set.form === "gather" ? "fallback" : "default";
    return [run(`no ${lack}, so the run stalls or guesses`, { color: "yellow" })];
  }
  if (answer.instruction !== undefined) return [run(`fallback applied — ${answer.instruction.replace(/\s+/g, " ")}`)];
  if (!question.defaults && !answer.typed) return [run("optional, left empty")];
  return [run(`default applied — ${[answerValue(question, answer)].flat().join(", ") || "none"}`)];
}
