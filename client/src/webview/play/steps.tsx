import { useCallback, useMemo } from "preact/hooks";
import { turnedTo } from "../../../../server/src/platforms/dialogs";
import { cardOfStep, drawStep } from "../../../../server/src/platforms/draw-step";
import type { Preview } from "../../../../server/src/platforms/preview";
import type { Player } from "../terminal/keyboard";
import { TerminalView } from "../terminal/terminal";
import { ChatCard } from "./chat-card";

interface Props {
  preview: Preview;
  index: number;
  label: string;
  /** The question whose tab is to be open. */
  question?: number;
}

const MOST_DRAWN = 4;

/** The first screen of each of the next few steps. */
export function LaterSteps({ preview, after, label, question }: Omit<Props, "index"> & { after: number }) {
  const later = [...preview.steps.keys()].slice(after + 1);
  return (
    <>
      {later.slice(0, MOST_DRAWN).map((index) => (
        <Still key={index} {...{ preview, index, label, question }} />
      ))}
      {later.length > MOST_DRAWN && <p class="caption">…and {later.length - MOST_DRAWN} more after these.</p>}
    </>
  );
}

/** A step that is still to come, so that the author need not answer others to see it. */
function Still({ preview, index, label, question = 0 }: Props) {
  const state = useMemo(() => turnedTo(preview, index, question), [preview, index, question]);
  return (
    <div class="later">
      <StepScreen label={`${label}, step ${index + 1}`} {...{ preview, index, state }} />
    </div>
  );
}

type ScreenProps = Props & { state: unknown; player?: Player; isCaptionOnly?: boolean };

/** A step as a card or a terminal. Its caption says which of several it is, and why it is asked as text. */
export function StepScreen({ preview, index, label, state, player, isCaptionOnly }: ScreenProps) {
  const { steps, verified } = preview;
  const step = steps[index];
  const caption = [steps.length > 1 && `Step ${index + 1} of ${steps.length}`, step?.kind === "text" && step.reason];
  const draw = useCallback((columns: number) => drawStep(preview, index, columns, state), [preview, index, state]);
  const card = cardOfStep(preview, index, state);
  // Only an agent's own screen looks like a terminal: our account of what happens does not.
  const plain = !verified || step?.kind === "unattended" || step?.kind === "rejection";
  return (
    <>
      {caption.some(Boolean) && <p class="caption">{caption.filter(Boolean).join(" · ")}</p>}
      {card && <ChatCard {...{ label, card }} onKeys={player?.press} />}
      {!card && !isCaptionOnly && <TerminalView {...{ label, draw, plain, player }} />}
    </>
  );
}
