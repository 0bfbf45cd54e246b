import type { Preview } from "../../../../server/src/platforms/preview";
import { Still } from "./still";

const MOST_DRAWN = 4;

interface Props {
  preview: Preview;
  after: number;
  label: string;
  question?: number;
}

/** The first screen of each of the next few steps. */
export function LaterSteps({ preview, after, label, question }: Props) {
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
