import assert from "node:assert/strict";
import fc from "fast-check";
import { type Control, plainScreen } from "../../server/src/platforms/dialog";

/** Opens a call on a dialog and presses keys. Each state goes through JSON, as it does when the panel reloads. */
export function player(dialog, columns = 80) {
  return function play(input, ...keys) {
    const state = keys.reduce(
      (before, key) => dialog.press(JSON.parse(JSON.stringify(before)), key),
      dialog.open(input),
    );
    const screen = dialog.draw(state, columns);
    const controls = [
      ...new Map<string, Control>(
        screen.flat().flatMap(({ control }) => (control ? [[control.id, control]] : [])),
      ).values(),
    ];
    const click = (name) => play(input, ...keys, ...controls.find((control) => control.name === name).keys);
    return { screen, lines: plainScreen(screen), controls, click, outcome: dialog.outcome(state) };
  };
}

const PIECES = [
  ..." \n\t\r\x1b\u202e*_`~[]()<>#|-$\\&字🚀",
  "word",
  "e\u0301",
  "https://a.io/b",
  "- ",
  "1. ",
  "|-|-|",
  "👨‍👩‍👧",
];
const KEYS = "Up Down Left Right Enter Space Tab BTab Escape BSpace Home End S-Left S-Right C-] C-j C-n type:2".split(
  " ",
);

export function survivesAnything(dialog, callOf) {
  it("draws any text at any width after any keys, without a control character", () => {
    const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 20 }).map((pieces) => pieces.join(""));
    const keys = fc.array(
      fc.oneof(
        fc.constantFrom(...KEYS),
        text.map((typed) => `type:${typed}`),
      ),
      { maxLength: 8 },
    );
    const property = fc.property(
      text,
      text,
      text,
      keys,
      fc.integer({ min: 1, max: 90 }),
      (a, b, c, pressed, columns) => {
        const { lines } = player(dialog, columns)(callOf(a, b, c), ...pressed);
        assert.ok(lines.length > 0);
        assert.doesNotMatch(lines.join(""), /[\p{Cc}\u202e]/u);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 200 });
  });
}
