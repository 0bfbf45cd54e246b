import type { PlatformId } from "../../questions/model";
import type { Line } from "../dialog";
import { gap, hang, mark, run, widthOf } from "../screen/runs";
import type { Message } from "./message";
import { paragraph, spaced } from "./paragraph";

/** What each terminal agent puts before its own message, and how far it indents a list. */
const LOOKS: Partial<Record<PlatformId, { readonly bullet: string; readonly listIndent: number }>> = {
  "claude-code": { bullet: "● ", listIndent: 0 },
  "copilot-cli": { bullet: " ● ", listIndent: 0 },
  "gemini-cli": { bullet: "✦ ", listIndent: 1 },
  codex: { bullet: "• ", listIndent: 0 },
  "codex-plan": { bullet: "• ", listIndent: 0 },
};

/** A question asked as text, with its Markdown rendered as the agent would. */
export function drawMessage({ lead, title, items, hint }: Message, platform: PlatformId, columns: number): Line[] {
  const { bullet, listIndent } = LOOKS[platform] ?? { bullet: "", listIndent: 0 };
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
