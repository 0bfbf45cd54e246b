import type { Asked, Call } from "./platform";

/** One thing that the user meets while an agent asks a set. `questions` are indexes into the set's questions. */
export type Step = DialogStep | RejectionStep | TextStep | UnattendedStep;

export interface DialogStep {
  readonly kind: "dialog";
  readonly questions: readonly number[];
  readonly call: Call;
  readonly asked: readonly Asked[];
}

export interface RejectionStep {
  readonly kind: "rejection";
  readonly questions: readonly number[];
  readonly call: Call;
  readonly error: string;
}

export interface TextStep {
  readonly kind: "text";
  readonly questions: readonly number[];
  readonly markdown: string;
  /** Why the agent's dialog cannot ask this. */
  readonly reason?: string;
}

export interface UnattendedStep {
  readonly kind: "unattended";
  readonly questions: readonly number[];
  readonly explanation: string;
  /** The question, where the agent prints it before going on. */
  readonly markdown?: string;
  /** What the model gets back, where the agent answers for the user. */
  readonly result?: string;
}
