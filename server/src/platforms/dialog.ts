import type { Json } from "../questions/model";
import type { Card } from "./card";

/** An agent's dialog as a pure state machine. A state is plain JSON, and is never changed in place. */
export interface Dialog<State = unknown> {
  /** `input` is a call that the tool accepts. */
  open(input: Json): State;
  press(state: State, key: Key): State;
  draw(state: State, columns: number): Screen;
  /** Present where the real dialog is a card in an editor. `draw` then gives the same rows as text. */
  card?(state: State): Card;
  /** The keys that bring up one of the call's questions, for a dialog with no tabs. */
  turnKeys?(state: State, position: number): readonly Key[];
  /** Absent while the dialog still waits. */
  outcome(state: State): Outcome | undefined;
}

/**
 * A key by its name in tmux, or typed characters. Digits and letters are typed; the space bar is `Space`. A card also
 * takes a click on one of its parts, and a new text for its field.
 */
export type Key =
  | "Up"
  | "Down"
  | "Left"
  | "Right"
  | "Enter"
  | "Space"
  | "Tab"
  | "BTab"
  | "Escape"
  | "BSpace"
  | "DC"
  | "Home"
  | "End"
  | `C-${string}`
  | `M-${string}`
  | `S-${string}`
  | `type:${string}`
  | `click:${string}`
  | `fill:${string}`;

export interface Outcome {
  readonly status: "answered" | "dismissed";
  /** Exactly what the model gets back. Absent when it gets nothing. */
  readonly result?: string;
  readonly isError?: boolean;
  /** The agent stops here, so no default or fallback is applied. */
  readonly turnEnded: boolean;
  /** One for each question of the call. Empty when dismissed. */
  readonly replies: readonly Picked[];
}

export interface Picked {
  /** Indexes into the options of the call's question. */
  readonly rows: readonly number[];
  readonly typed?: string;
  /** The user said that none of the rows applies, which is an answer, unlike silence. */
  readonly none?: boolean;
}

export type Screen = readonly Line[];

/** Runs hold no control characters and no line ends. */
export type Line = readonly Run[];

export interface Run {
  readonly text: string;
  readonly style?: Style;
  /** Every run of one row, tab or input, on however many lines, carries a control with the same id. */
  readonly control?: Control;
  /** Box lines, pointers and ticks, which a screen reader skips. */
  readonly decoration?: boolean;
  /** The second column of the emoji before it, for a terminal that gives the emoji only one. */
  readonly filler?: boolean;
}

export interface Style {
  /** `#RRGGBB` as on the agent's dark theme, or a terminal colour. */
  readonly color?: Color;
  readonly background?: Color;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

export type Color = `#${string}` | "red" | "green" | "yellow" | "blue" | "cyan" | "white";

/** What a stretch of the screen is to a mouse and to a screen reader. */
export interface Control {
  readonly id: string;
  readonly role: "radio" | "checkbox" | "tab" | "textbox" | "button";
  readonly name: string;
  readonly description?: string;
  /** The question that it belongs to. */
  readonly group?: string;
  /** Ticked, chosen, or the open tab. */
  readonly checked?: boolean;
  readonly focused?: boolean;
  /** What has been typed into a textbox. */
  readonly value?: string;
  /** The keys that do what a click on it should do, from this state. */
  readonly keys: readonly Key[];
}

/** A screen without its colours, as a terminal's capture would give it. */
export function plainScreen(screen: Screen): string[] {
  return screen.map((line) => line.reduce((text, run) => text + run.text, "").trimEnd());
}
