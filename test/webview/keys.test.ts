import assert from "node:assert/strict";
import { keyOf } from "../../client/src/webview/terminal/keys";

describe("keys pressed in a dialog", () => {
  const cases = [
    ["an arrow", { key: "ArrowDown" }, "Down"],
    ["Shift+Tab", { key: "Tab", shiftKey: true }, "BTab"],
    ["Shift+Enter", { key: "Enter", shiftKey: true }, "S-Enter"],
    ["a space between capitals", { key: " ", shiftKey: true }, "Space"],
    ["Ctrl+D with Caps Lock on", { key: "D", ctrlKey: true }, "C-d"],
    ["Alt+Up", { key: "ArrowUp", altKey: true }, "M-Up"],
    ["a letter, which comes as input", { key: "a" }, undefined],
    ["a character typed with AltGr", { key: "@", ctrlKey: true, altKey: true }, undefined],
    ["the command palette", { key: "P", ctrlKey: true, shiftKey: true }, undefined],
    ["a Cmd shortcut", { key: "ArrowLeft", metaKey: true }, undefined],
  ];
  for (const [name, event, key] of cases) {
    it(`reads ${name} as ${key ?? "no key"}`, () => assert.equal(keyOf(event), key));
  }
});
