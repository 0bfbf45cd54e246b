import assert from "node:assert/strict";
import { cardKey, terminalKey } from "../../client/src/webview/keys";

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
    it(`reads ${name} as ${key ?? "no key"}`, () => assert.equal(terminalKey(event), key));
  }
});

describe("keys pressed in a card", () => {
  const cases = [
    ["Cmd+Enter", { key: "Enter", metaKey: true }, "field", "C-Enter"],
    ["Option+P on a Mac", { key: "π", code: "KeyP", altKey: true }, "field", "M-p"],
    ["the 2 of a French keyboard", { key: "é", code: "Digit2" }, "rows", "type:2"],
    ["a digit in the field", { key: "2", code: "Digit2" }, "field", undefined],
    ["Shift+Enter in the field", { key: "Enter", shiftKey: true }, "field", undefined],
    ["Enter on a button", { key: "Enter" }, undefined, undefined],
    ["Ctrl+1, which is VS Code's", { key: "1", code: "Digit1", ctrlKey: true }, "rows", undefined],
  ];
  for (const [name, event, part, key] of cases) {
    it(`reads ${name} as ${key ?? "no key"}`, () => assert.equal(cardKey(event, part), key));
  }
});
