import type { ComponentChildren } from "preact";
import { useCallback } from "preact/hooks";
import { callsOf, type Preview } from "../../../../server/src/platforms/preview";
import {
  currentStep,
  drawSession,
  press,
  type Session,
  STATUS_LABELS,
  waitingQuestion,
} from "../../../../server/src/platforms/session";
import { printableJson } from "../../../../server/src/questions/printable";
import { MODE_NAMES } from "../agents";
import { Copyable } from "../parts/copyable";
import { Fold } from "../parts/fold";
import { Icon } from "../parts/icon";
import type { Player } from "../terminal/keyboard";
import { Terminal } from "../terminal/terminal";
import { LaterSteps, StepCaption } from "./later-steps";
import type { Move } from "./moves";
import { Outcome } from "./outcome";
import { ReplyBox } from "./reply-box";

interface Props {
  session: Session;
  title: string;
  onMove(move: Move): void;
  /** Buttons for its heading. */
  children: ComponentChildren;
}

export function SessionView({ session, title, onMove, children }: Props) {
  const { preview, status } = session;
  const label = `${title} ${preview.mode}`;
  const step = currentStep(session);
  const asks = preview.steps.length > 0;
  const calls = callsOf(preview);
  const draw = useCallback((columns: number) => drawSession(session, columns), [session]);
  const player: Player = {
    press: (keys) => onMove({ keys }),
    takes: (key) => JSON.stringify(press(session, key).dialog) !== JSON.stringify(session.dialog),
  };

  return (
    <section class="session" aria-label={label}>
      <div class="heading">
        <h3>{title}</h3>
        <span class="mode">{describeMode(preview)}</span>
        {!preview.verified && <span class="badge">Not verified</span>}
        <span class="actions">
          {children}
          <span class={`status ${status}`} role="status">
            {asks && STATUS_LABELS[status]}
          </span>
        </span>
      </div>
      {asks ? (
        <>
          <StepCaption preview={preview} index={session.shown} />
          <Terminal
            {...{ label, draw }}
            plain={!preview.verified}
            player={step?.kind === "dialog" ? player : undefined}
          />
        </>
      ) : (
        <p class="nothing">There is nothing to ask yet.</p>
      )}
      {step?.kind === "text" && (
        <ReplyBox question={waitingQuestion(session)} notice={session.notice} onMove={onMove} />
      )}
      {asks && <Outcome session={session} />}
      {step && <LaterSteps preview={preview} after={session.step} label={label} />}
      {preview.losses.length > 0 && (
        <ul class="losses" aria-label="What this agent drops or changes">
          {preview.losses.map((loss) => (
            <li>
              <Icon name="info" />
              {loss}
            </li>
          ))}
        </ul>
      )}
      {calls.length > 0 && (
        <Fold title={calls.length === 1 ? "Tool call" : `${calls.length} tool calls`}>
          {() => calls.map(({ tool, input }) => <Copyable name="call" text={`${tool}(${printableJson(input, 2)})`} />)}
        </Fold>
      )}
    </section>
  );
}

/** Tells what the convention asks for from what the agent can really do, where the two differ. */
function describeMode({ mode, prescribed, verified }: Preview): string {
  if (mode !== "dialog") return prescribed ? `${MODE_NAMES[mode]}, as the convention prescribes` : MODE_NAMES[mode];
  if (!verified) return "Dialog, read from documents";
  return prescribed ? "Dialog" : "Its real dialog";
}
