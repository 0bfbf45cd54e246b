import { useCallback } from "preact/hooks";
import { drawStep } from "../../../../server/src/platforms/draw-step";
import type { Preview } from "../../../../server/src/platforms/preview";
import { Terminal } from "../terminal/terminal";

const MOST_DRAWN = 4;

/** The first screen of each batch that is still to come, so that the author need not answer to see it. */
export function LaterSteps({ preview, after, label }: { preview: Preview; after: number; label: string }) {
  const later = [...preview.steps.keys()].slice(after + 1);
  return (
    <>
      {later.slice(0, MOST_DRAWN).map((index) => (
        <LaterStep key={index} {...{ preview, index, label }} />
      ))}
      {later.length > MOST_DRAWN && <p class="caption">…and {later.length - MOST_DRAWN} more after these.</p>}
    </>
  );
}

/** Says which of several steps this is, and why one is asked as text. */
export function StepCaption({ preview: { steps }, index }: { preview: Preview; index: number }) {
  const step = steps[index];
  const reason = step?.kind === "text" ? step.reason : undefined;
  const parts = [steps.length > 1 && `Step ${index + 1} of ${steps.length}`, reason].filter(Boolean);
  return parts.length > 0 ? <p class="caption">{parts.join(" · ")}</p> : null;
}

function LaterStep({ preview, index, label }: { preview: Preview; index: number; label: string }) {
  const draw = useCallback((columns: number) => drawStep(preview, index, columns), [preview, index]);
  return (
    <div class="later">
      <StepCaption preview={preview} index={index} />
      <Terminal label={`${label}, step ${index + 1}`} draw={draw} plain={!preview.verified} />
    </div>
  );
}
