import type { Line, Run } from "../dialog";
import { graphemes } from "./text";

/** For an agent that gives an emoji such as ⚠️ two cells: a terminal that draws it in one shows the other as a space. */
export function withFillers(line: Line): Line {
  return line.flatMap((each): Run | Run[] => {
    if (!each.text.includes("\uFE0F")) return each;
    return graphemes(each.text).flatMap((text) => [
      { ...each, text },
      ...(isNarrow(text) ? [{ ...each, text: " ", filler: true }] : []),
    ]);
  });
}

function isNarrow(character: string): boolean {
  return character.includes("\uFE0F") && !/^\p{Emoji_Presentation}/u.test(character);
}
