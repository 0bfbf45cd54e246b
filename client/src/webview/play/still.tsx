import { useCallback, useMemo } from "preact/hooks";
import { turnedTo } from "../../../../server/src/platforms/dialogs";
import { cardOfStep, drawStep } from "../../../../server/src/platforms/draw-step";
import type { Preview } from "../../../../server/src/platforms/preview";
import { ChatCard } from "../chat/chat-card";
import { Terminal } from "../terminal/terminal";

interface Props {
  preview: Preview;
  index: number;
  label: string;
  /** The question whose tab is to be open. */
  question?: number;
}

/** A step that is still to come, so that the author need not answer others to see it. */
export function Still({ preview, index, label, question = 0 }: Props) {
  const state = useMemo(() => turnedTo(preview, index, question), [preview, index, question]);
  const draw = useCallback((columns: number) => drawStep(preview, index, columns, state), [preview, index, state]);
  const card = cardOfStep(preview, index, state);
  const name = `${label}, step ${index + 1}`;
  return (
    <div class="later">
      <StepCaption preview={preview} index={index} />
      {card ? (
        <ChatCard label={name} card={card} />
      ) : (
        <Terminal label={name} draw={draw} plain={isPlain(preview, index)} />
      )}
    </div>
  );
}

/** Says which of several steps this is, and why one is asked as text. */
export function StepCaption({ preview: { steps }, index }: { preview: Preview; index: number }) {
  const step = steps[index];
  const reason = step?.kind === "text" ? step.reason : undefined;
  const parts = [steps.length > 1 && `Step ${index + 1} of ${steps.length}`, reason].filter(Boolean);
  return parts.length > 0 ? <p class="caption">{parts.join(" · ")}</p> : null;
}

/** Only an agent's own screen looks like a terminal: our account of what happens does not. */
export function isPlain({ verified, steps }: Preview, index: number): boolean {
  const kind = steps[index]?.kind;
  return !verified || kind === "unattended" || kind === "rejection";
}
