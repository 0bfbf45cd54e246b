import type { Key } from "../../../../server/src/platforms/dialog";

type Pressed = Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "shiftKey" | "metaKey">;

const NAMES = new Map<string, Key>([
  ["ArrowUp", "Up"],
  ["ArrowDown", "Down"],
  ["ArrowLeft", "Left"],
  ["ArrowRight", "Right"],
  ["Enter", "Enter"],
  [" ", "Space"],
  ["Tab", "Tab"],
  ["Escape", "Escape"],
  ["Backspace", "BSpace"],
  ["Delete", "DC"],
  ["Home", "Home"],
  ["End", "End"],
]);

/** The key as a terminal would send it. Characters are left out: they arrive as input, after any composing. */
export function keyOf({ key, ctrlKey, altKey, shiftKey, metaKey }: Pressed): Key | undefined {
  // Ctrl with Alt is AltGr, which types a character. Cmd and Ctrl with Shift are VS Code's.
  if (metaKey || (ctrlKey && (altKey || shiftKey))) return undefined;
  const name = NAMES.get(key);
  if (ctrlKey || altKey) {
    const chord = name ?? (/^[!-~]$/.test(key) ? key.toLowerCase() : undefined);
    return chord === undefined ? undefined : `${ctrlKey ? "C" : "M"}-${chord}`;
  }
  if (!shiftKey || name === undefined || name === "Space" || name === "BSpace") return name;
  return name === "Tab" ? "BTab" : `S-${name}`;
}
