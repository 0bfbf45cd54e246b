import type { PlatformId } from "../../questions/model";
import { PLATFORMS } from "..";
import type { Line } from "../dialog";
import { gap, hang, mark, run, widthOf } from "../screen/runs";
import type { Message } from "./message";
import { paragraph, spaced } from "./paragraph";

/** A question asked as text, with its Markdown rendered as the agent would. */
export function drawMessage({ lead, title, items, hint }: Message, platform: PlatformId, columns: number): Line[] {
  const { bullet, listIndent } = PLATFORMS[platform].message ?? { bullet: "", listIndent: 0 };
  const margin = [mark(bullet)];
  const room = columns - widthOf(margin);
  const text = (content = "", bold = false) => (content ? paragraph([], [run(content, { bold })], room) : []);
  const list = items.flatMap(({ name, detail }, index) =>
    paragraph(
      [gap(listIndent), run(`${index + 1}. `)],
      [run(name, { bold: true }), run(detail ? ` — ${detail}` : "")],
      room,
    ),
  );
  return hang(margin, spaced([text(lead), text(title, true), list, text(hint)]));
}
