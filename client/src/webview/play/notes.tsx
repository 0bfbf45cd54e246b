import { PLATFORMS } from "../../../../server/src/platforms/index";
import { callsOf, type Preview } from "../../../../server/src/platforms/preview";
import { printable, printableJson } from "../../../../server/src/questions/printable";
import { Copyable } from "../parts/copyable";
import { Fold } from "../parts/fold";

/** What is settled at run time, what the agent drops or changes, and the exact calls. */
export function Notes({ preview }: { preview: Preview }) {
  const { platform, steps } = preview;
  // A step that is asked as text has already given its reason.
  const losses = preview.losses.filter((loss) => !steps.some((step) => step.kind === "text" && step.reason === loss));
  const calls = callsOf(preview);
  return (
    <>
      <NoteList heading="At run time" notes={preview.notes} />
      <NoteList heading={`What ${PLATFORMS[platform].name} drops or changes`} notes={losses} />
      {calls[0] && (
        <Fold title={`${calls.length === 1 ? "Tool call" : `${calls.length} tool calls`} · ${calls[0].tool}`}>
          {() => calls.map(({ tool, input }) => <Copyable name="call" text={`${tool}(${printableJson(input, 2)})`} />)}
        </Fold>
      )}
    </>
  );
}

function NoteList({ heading, notes }: { heading: string; notes: readonly string[] }) {
  if (notes.length === 0) return null;
  return (
    <div class="losses">
      <h4>{heading}</h4>
      <ul aria-label={heading}>
        {notes.map((note) => (
          <li>{printable(note.replace(/\s+/g, " "))}</li>
        ))}
      </ul>
    </div>
  );
}
