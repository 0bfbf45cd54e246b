import { PLATFORMS } from "../../../../server/src/platforms/index";
import { callsOf, type Preview } from "../../../../server/src/platforms/preview";
import { printable, printableJson } from "../../../../server/src/questions/printable";
import { Copyable } from "../parts/copyable";
import { Fold } from "../parts/fold";

/** What the agent drops or changes, and the exact calls. */
export function Notes({ preview }: { preview: Preview }) {
  const { platform, steps } = preview;
  // A step that is asked as text has already given its reason.
  const losses = preview.losses.filter((loss) => !steps.some((step) => step.kind === "text" && step.reason === loss));
  const calls = callsOf(preview);
  const heading = `What ${PLATFORMS[platform].name} drops or changes`;
  return (
    <>
      {losses.length > 0 && (
        <div class="losses">
          <h4>{heading}</h4>
          <ul aria-label={heading}>
            {losses.map((loss) => (
              <li>{printable(loss.replace(/\s+/g, " "))}</li>
            ))}
          </ul>
        </div>
      )}
      {calls[0] && (
        <Fold title={`${calls.length === 1 ? "Tool call" : `${calls.length} tool calls`} · ${calls[0].tool}`}>
          {() => calls.map(({ tool, input }) => <Copyable name="call" text={`${tool}(${printableJson(input, 2)})`} />)}
        </Fold>
      )}
    </>
  );
}
