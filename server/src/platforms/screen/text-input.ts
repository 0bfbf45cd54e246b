import type { Key, Line, Style } from "../dialog";
import { run } from "./runs";
import { graphemes, safe } from "./text";

/** A one-line field. The cursor is an offset into the text. */
export interface TextInput {
  readonly text: string;
  readonly cursor: number;
}

export const EMPTY_INPUT: TextInput = { text: "", cursor: 0 };

/** A field that holds this text, with the cursor at its end. */
export function fieldWith(text: string): TextInput {
  return { text, cursor: text.length };
}

export function inserted({ text, cursor }: TextInput, added: string): TextInput {
  return { text: text.slice(0, cursor) + added + text.slice(cursor), cursor: cursor + added.length };
}

/** The field after a key, with the editing keys that all the agents share. Absent when the key is not one of them. */
export function edit({ text, cursor }: TextInput, key: Key): TextInput | undefined {
  const before = text.slice(0, cursor);
  const after = text.slice(cursor);
  const join = (left: string, right: string) => ({ text: left + right, cursor: left.length });
  const typed = typedBy(key);
  if (typed !== undefined) return inserted({ text, cursor }, typed);

  const back = cursor - (graphemes(before).at(-1)?.length ?? 0);
  const forward = cursor + (graphemes(after)[0]?.length ?? 0);
  switch (key) {
    case "Left":
    case "C-b":
      return { text, cursor: back };
    case "Right":
    case "C-f":
      return { text, cursor: forward };
    case "Home":
    case "C-a":
      return { text, cursor: 0 };
    case "End":
    case "C-e":
      return { text, cursor: text.length };
    case "BSpace":
      return join(text.slice(0, back), after);
    case "DC":
      return join(before, text.slice(forward));
    case "C-u":
      return join("", after);
    case "C-k":
      return join(before, "");
    case "C-w":
      return join(before.slice(0, before.trimEnd().lastIndexOf(" ") + 1), after);
    default:
      return undefined;
  }
}

/** The characters that a key types, if any. */
export function typedBy(key: Key): string | undefined {
  if (key === "Space") return " ";
  return key.startsWith("type:") ? safe(key.slice("type:".length), " ") : undefined;
}

/** A dialog's `press` that takes typed text a character at a time, as a digit or a letter may be a command. */
export function byKeystroke<State>(afterKey: (state: State, key: Key) => State): (state: State, key: Key) => State {
  return (state, key) => {
    if (!key.startsWith("type:")) return afterKey(state, key);
    return graphemes(typedBy(key) ?? "").reduce(
      (now, each) => afterKey(now, each === " " ? "Space" : `type:${each}`),
      state,
    );
  };
}

/** The presses that move from one row or tab to another. */
export function steps(from: number, to: number, back: Key, forward: Key): Key[] {
  return Array<Key>(Math.abs(to - from)).fill(to < from ? back : forward);
}

/** The field's text with its cursor drawn in. A cursor at the end takes a column of its own. */
export function withCursor({ text, cursor }: TextInput, style?: Style): Line {
  const under = graphemes(text.slice(cursor))[0] ?? "";
  const cursorRun = run(under || " ", { ...style, inverse: true });
  return [run(text.slice(0, cursor), style), cursorRun, run(text.slice(cursor + under.length), style)];
}
