import type { Key } from "../../../server/src/platforms/dialog";

type Pressed = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "altKey" | "shiftKey" | "metaKey">;

const KEY_NAMES = new Map<string, Key>([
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
export function terminalKey({ key, ctrlKey, altKey, shiftKey, metaKey }: Pressed): Key | undefined {
  // Ctrl with Alt is AltGr, which types a character. Cmd and Ctrl with Shift are VS Code's.
  if (metaKey || (ctrlKey && (altKey || shiftKey))) return undefined;
  const name = KEY_NAMES.get(key);
  if (ctrlKey || altKey) {
    const chord = name ?? (/^[!-~]$/.test(key) ? key.toLowerCase() : undefined);
    return chord === undefined ? undefined : `${ctrlKey ? "C" : "M"}-${chord}`;
  }
  if (!shiftKey || name === undefined || name === "Space" || name === "BSpace") return name;
  return name === "Tab" ? "BTab" : `S-${name}`;
}

const TURNS: Partial<Record<string, Key>> = { KeyN: "M-n", KeyP: "M-p" };

const IN_ROWS: Partial<Record<string, Key>> = { ArrowUp: "Up", ArrowDown: "Down", Enter: "Enter", " ": "Space" };

/** The key that a card takes from the part that has the focus. The browser does the rest: Tab, editing and buttons. */
export function cardKey(pressed: Pressed, part: "rows" | "field" | undefined): Key | undefined {
  const { key, code, ctrlKey, altKey, shiftKey, metaKey } = pressed;
  if (key === "Escape") return "Escape";
  if (ctrlKey || metaKey) return key === "Enter" ? "C-Enter" : undefined;
  // By place, since Alt changes the character on a Mac, and some layouts need Shift for a digit.
  if (altKey) return TURNS[code];
  if (part === "rows") return /^Digit\d$/.test(code) ? `type:${code.slice(-1)}` : IN_ROWS[key];
  return part === "field" && key === "Enter" && !shiftKey ? "Enter" : undefined;
}
