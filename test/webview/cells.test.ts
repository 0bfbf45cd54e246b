import assert from "node:assert/strict";
import { areasOf, piecesOf, withoutFillers } from "../../client/src/webview/terminal/cells";
import { drawStep } from "../../server/src/platforms/draw-step";
import { preview } from "../../server/src/platforms/preview";
import { textOf } from "../../server/src/platforms/screen/runs";
import { choice, query } from "../answers/sets";

const widths = (text) => piecesOf(text).map((piece) => [piece.text, piece.columns]);

describe("a terminal's cells", () => {
  it("keeps ASCII together, and gives every other character its own width", () => {
    assert.deepEqual(widths("❯ 1. 日本 ok"), [
      ["❯", 1],
      [" 1. ", 4],
      ["日", 2],
      ["本", 2],
      [" ok", 3],
    ]);
  });

  it("never splits an accent from its letter, or an emoji into its parts", () => {
    assert.deepEqual(widths("cafe\u0301👩‍💻!"), [
      ["caf", 3],
      ["e\u0301", 1],
      ["👩‍💻", 2],
      ["!", 1],
    ]);
  });

  it("gives ⚠️ two columns in Claude Code's dialog, without the space that a terminal may need", () => {
    const screen = drawStep(preview(query(choice("Go?", ["⚠️ Yes", "No"])), "claude-code"), 0, 40);
    const row = screen.find((line) => textOf(line).includes("Yes"));
    assert.deepEqual([textOf(row).trim(), textOf(withoutFillers(row)).trim()], ["❯ 1. ⚠️  Yes", "❯ 1. ⚠️ Yes"]);
  });

  it("draws a rule as one piece between its corners", () => {
    assert.deepEqual(piecesOf("╭───╮"), [
      { text: "╭", columns: 1, box: "down right" },
      { text: "───", columns: 3, box: "across" },
      { text: "╮", columns: 1, box: "down left" },
    ]);
  });

  it("covers all the lines of a control, counting columns and not characters", () => {
    const control = { id: "one", role: "radio", name: "日本", keys: [] };
    const screen = [
      [{ text: "Where?" }],
      [{ text: "中" }, { text: "1. 日本", control }],
      [{ text: "     " }, { text: "Tokyo", control }],
    ];
    assert.deepEqual(areasOf(screen), [{ control, top: 1, bottom: 3, left: 2, right: 10 }]);
  });

  it("makes rows equally wide, but not those that share a line", () => {
    const row = (name) => ({ text: name, control: { id: name, role: "radio", name, keys: [] } });
    const screen = [[row("A")], [row("Longest")], [row("Yes"), row("No")]];
    assert.deepEqual(
      areasOf(screen).map(({ right }) => right),
      [7, 7, 3, 5],
    );
  });
});
