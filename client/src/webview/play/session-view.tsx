import type { ComponentChildren } from "preact";
import { type Preview, usualMode } from "../../../../server/src/platforms/preview";
import {
  currentStep,
  press,
  type Session,
  STATUS_LABELS,
  waitingQuestion,
} from "../../../../server/src/platforms/session";
import { MODE_NAMES } from "../agents";
import type { Player } from "../terminal/keyboard";
import type { Move } from "./moves";
import { Notes, OutcomeView } from "./outcome";
import { ReplyBox } from "./reply-box";
import { LaterSteps, StepScreen } from "./steps";

interface Props {
  session: Session;
  title: string;
  /** The question at the editor's cursor. */
  question?: number;
  onMove(move: Move): void;
  /** Buttons. They go below the screen, which must not move under the pointer when one appears. */
  children: ComponentChildren;
}

export function SessionView({ session, title, question, onMove, children }: Props) {
  const { preview, status, shown } = session;
  const label = `${title} ${preview.mode}`;
  const step = currentStep(session);
  const asks = preview.steps.length > 0;
  const player: Player = {
    press: (keys) => onMove({ keys }),
    takes: (key) => JSON.stringify(press(session, key).dialog) !== JSON.stringify(session.dialog),
  };

  return (
    <section class={step || preview.mode === "unattended" ? "session" : "session over"} aria-label={label}>
      <div class="heading">
        <h3>{title}</h3>
        <span class="mode">{describeMode(preview)}</span>
        {!preview.verified && (
          <span class="badge" title="This agent was never run, so what is drawn here is not its own screen.">
            Not verified
          </span>
        )}
        <span class={`status ${status}`} role="status">
          {asks && STATUS_LABELS[status]}
        </span>
      </div>
      {!asks && <p class="nothing">There is nothing to ask yet.</p>}
      <StepScreen
        {...{ preview, label }}
        index={shown}
        state={session.dialog}
        player={step?.kind === "dialog" ? player : undefined}
        isCaptionOnly={!asks || status === "rejected"}
      />
      {step?.kind === "text" && (
        <ReplyBox question={waitingQuestion(session)} notice={session.notice} onMove={onMove} />
      )}
      {asks && <OutcomeView session={session} />}
      <div class="actions">{children}</div>
      {step && <LaterSteps after={session.step} {...{ preview, label, question }} />}
      <Notes preview={preview} />
    </section>
  );
}

function describeMode({ mode, platform, verified, steps }: Preview): string {
  if (mode === "text" && usualMode(platform) === "dialog") return "Text: what an agent with no tool shows";
  if (mode !== "dialog") return MODE_NAMES[mode];
  if (steps.length > 0 && steps.every(({ kind }) => kind === "text")) return "No dialog for this";
  return verified ? "Dialog" : "Dialog, from documents";
}
