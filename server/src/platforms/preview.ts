import { runsBy } from "../questions/collections";
import { isBlock, type PlatformId, type QuestionSet } from "../questions/model";
import { PLATFORMS } from ".";
import type { CallQuestion, Call, Mode, Part, Platform, Tool } from "./platform";
import { asDrawn, roundsOf, runTimeNotes } from "./run-time";
import { keyFor } from "./schema";
import { markdownOf, messageGroups, messageOf } from "./text/message";

/** How one agent asks one set, in one mode. */
export interface Preview {
  readonly set: QuestionSet;
  readonly platform: PlatformId;
  readonly mode: Mode;
  /** The agent's name, with the version that was run. */
  readonly title: string;
  /** False for an agent that is known only from documents. */
  readonly verified: boolean;
  /** Every question once, in order. A set with no question has none. */
  readonly steps: readonly Step[];
  /** What this agent drops or changes, a sentence each. */
  readonly losses: readonly string[];
  /** What is only settled at run time, on any agent, a sentence each. */
  readonly notes: readonly string[];
}

/** One thing that the user meets while an agent asks a set. `questions` are indexes into the set's questions. */
export type Step = { readonly questions: readonly number[] } & (
  | { readonly kind: "dialog"; readonly call: Call; readonly asked: readonly CallQuestion[] }
  | { readonly kind: "rejection"; readonly call: Call; readonly error: string }
  | {
      readonly kind: "text";
      readonly markdown: string;
      /** Why the agent's dialog cannot ask this. */
      readonly reason?: string;
    }
  | {
      readonly kind: "unattended";
      readonly explanation: string;
      /** The question, where the agent prints it before going on. */
      readonly markdown?: string;
      /** What the model gets back, where the agent answers for the user. */
      readonly result?: string;
    }
);

/** `mode` must be one of the platform's modes. `asked` holds the indexes of the questions to ask, in their rounds. */
export function preview(
  written: QuestionSet,
  id: PlatformId,
  mode = prescribedMode(written, id),
  asked: readonly (readonly number[])[] = roundsOf(written),
): Preview {
  const platform = PLATFORMS[id];
  const { name, verified, modes, tool } = platform;
  if (!modes.includes(mode)) throw new RangeError(`${name} has no ${mode} mode.`);
  const limits = mode === "dialog" ? tool?.limits : undefined;
  const set = asDrawn(worded(written), limits);
  const about = {
    set,
    platform: id,
    mode,
    title: verified ? `${name} ${verified.version}` : name,
    verified: verified !== undefined,
    losses: [],
    notes: runTimeNotes(written, name, limits),
  };
  if (set.questions.length === 0 && set.call?.input === undefined) return { ...about, steps: [] };
  if (mode === "unattended") return { ...about, steps: [unattendedStep(set, platform, asked.flat())] };
  if (mode === "text" || !tool) return { ...about, steps: asked.flatMap((round) => textSteps(set, round)) };

  const steps = asked.flatMap((round) => dialogSteps(set, round, tool));
  // What a dialog would drop is beside the point when no dialog opens.
  if (steps.every(({ kind }) => kind === "rejection")) return { ...about, steps };
  const lost = asked.flatMap((round) => tool.losses(withQuestions(set, round)));
  return { ...about, steps, losses: [...new Set([...suppliedKeys(set, tool, name), ...lost])] };
}

/** The mode that the convention asks for. A literal call to the agent's own tool asks for its dialog. */
export function prescribedMode(set: QuestionSet, id: PlatformId): Mode {
  if (set.call?.platform === id && PLATFORMS[id].tool) return "dialog";
  return PLATFORMS[id].prescribed[set.form === "gather" ? "gather" : "query"];
}

/** How an agent that follows the guide asks: with its tool, if it has one. */
export function usualMode(id: PlatformId): Mode {
  return PLATFORMS[id].tool ? "dialog" : "text";
}

export function callsOf({ steps }: Preview): Call[] {
  return steps.flatMap((step) => ("call" in step ? step.call : []));
}

/** A menu or a sketch may leave the question for the model to word, which is no cause for a rejection. */
function worded(set: QuestionSet): QuestionSet {
  const { questions, call } = set;
  if (isBlock(set) || call?.input !== undefined || questions.every(({ text }) => text.trim())) return set;
  const standIn = (index: number) => `[Question${questions.length > 1 ? ` ${index + 1}` : ""}, in the model's words]`;
  return { ...set, questions: questions.map((each, at) => (each.text.trim() ? each : { ...each, text: standIn(at) })) };
}

/** Says which keys of the call are ours. A block is no call, so nothing is missing from one. */
function suppliedKeys(set: QuestionSet, tool: Tool, agent: string): string[] {
  const id = keyFor(tool, "question", "key");
  const lacksId = id?.required && !isBlock(set) && set.questions.some(({ key }) => key === undefined);
  const lacking = (set.call?.platform === tool.platform && set.call?.lacks) || (lacksId ? [id.name] : []);
  if (lacking.length === 0) return [];
  const [keys, them] = [lacking.map((key) => `"${key}"`).join(" and "), lacking.length > 1 ? "them" : "it"];
  return [
    `${agent} requires ${keys}, which the file leaves out: the preview supplies ${them}, and the model must too.`,
  ];
}

function withQuestions(set: QuestionSet, indexes: readonly number[]): QuestionSet {
  if (indexes.length === set.questions.length) return set;
  return { ...set, questions: indexes.flatMap((index) => set.questions[index] ?? []) };
}

function dialogSteps(set: QuestionSet, round: readonly number[], tool: Tool): Step[] {
  const inSet = (index: number) => round[index] ?? index;
  const shareReason = (a: Part, b: Part) => a.kind === "text" && b.kind === "text" && a.reason === b.reason;
  return runsBy(tool.parts(withQuestions(set, round)), shareReason).flatMap((parts): Step | Step[] => {
    const [part] = parts;
    const questions = parts.flatMap(questionsIn).map(inSet);
    if (part.kind === "text") return textSteps(set, questions, part.reason);
    const { call } = part;
    const error = tool.rejection(call.input);
    if (error !== undefined) return { kind: "rejection", questions, call, error };
    const asked = part.asked.map((each) => ({ ...each, question: inSet(each.question) }));
    return { kind: "dialog", questions, call, asked };
  });
}

function questionsIn(part: Part): number[] {
  return part.kind === "text" ? [part.question] : part.asked.map(({ question }) => question);
}

function textSteps(set: QuestionSet, indexes: readonly number[], reason?: string): Step[] {
  return messageGroups(set, indexes).map((questions) => {
    return { kind: "text", questions, markdown: markdownOf(messageOf(set, questions)), ...(reason && { reason }) };
  });
}

/** What happens to a set when the agent runs with nobody to ask. */
function unattendedStep(set: QuestionSet, platform: Platform, questions: readonly number[]): Step {
  const printed = platform.printsUnattended && set.form !== "gather" ? messageGroups(set, questions) : [];
  return {
    kind: "unattended",
    questions,
    explanation: platform.unattended ?? "Nobody is there to answer.",
    markdown: printed.map((group) => markdownOf(messageOf(set, group))).join("\n\n") || undefined,
    result: platform.unattendedResult,
  };
}
