import { LineBreaker } from "linebreak";

/** The offsets at which Unicode's line breaking algorithm lets a new line start. */
export function lineBreaks(text: string): number[] {
  return Array.from(new LineBreaker(text), ({ position }) => position);
}
