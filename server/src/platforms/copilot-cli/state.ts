import type { Json } from "../../questions/model";
import type { Key } from "../dialog";
import { isObject, textAt } from "../json";
import { edit, fieldWith, type TextInput } from "../screen/text-input";
import { type FormField, readField } from "./form";

export interface State {
  readonly message: string;
  readonly fields: readonly FormField[];
  /** What each field holds: at most one value, but for a multi-select. Null until it is touched or has a default. */
  readonly values: readonly (readonly string[] | null)[];
  readonly tab: number;
  /** The row after the last choice is "Other". */
  readonly row: number;
  /** The open text field, or what is being typed for "Other". */
  readonly input: TextInput;
  readonly end?: "accepted" | "declined" | "cancelled";
}

export function open(input: Json): State {
  const schema = isObject(input) ? input.requestedSchema : undefined;
  const properties = isObject(schema) && isObject(schema.properties) ? schema.properties : {};
  const fields = Object.entries(properties).flatMap(([key, property]) => readField(key, property) ?? []);
  const values = fields.map((field) => (field.default === undefined ? null : [field.default].flat().map(String)));
  return showTab({ message: textAt(input, "message"), fields, values }, 0);
}

export function press(state: State, key: Key): State {
  const { fields, tab, row } = state;
  const field = fields[tab];
  if (state.end) return state;
  if (key === "Escape" || key === "C-c" || key === "C-g") return { ...state, end: "cancelled" };
  if (key === "C-d") return { ...state, end: "declined" };
  if (key === "Tab") return tab < fields.length - 1 ? showTab(state, tab + 1) : state;
  if (key === "BTab") return tab > 0 ? showTab(state, tab - 1) : state;
  if (!field) return key === "Enter" ? accept(state) : state;
  if (field.choices.length === 0) return pressInText(state, field, key);
  return row < field.choices.length ? pressOnChoice(state, field, key) : pressOnOther(state, field, key);
}

/** The value that is none of the field's choices. */
export function typedValue({ choices }: FormField, values: readonly string[] | null | undefined): string | undefined {
  const offered = new Set(choices.map(({ value }) => value));
  return values?.find((value) => value !== "" && !offered.has(value));
}

/** Up and Down count only while a number field is empty or holds a number. */
export function adjustable({ kind }: FormField, { text }: TextInput): boolean {
  return kind === "number" && Number.isFinite(Number(text));
}

function showTab(state: Pick<State, "message" | "fields" | "values">, tab: number): State {
  const field = state.fields[tab];
  const values = state.values[tab];
  const text = (field && typedValue(field, values)) ?? "";
  const chosen = field?.kind === "single" ? field.choices.findIndex(({ value }) => value === values?.[0]) : 0;
  const row = field && text ? field.choices.length : Math.max(0, chosen);
  return { ...state, tab, row, input: fieldWith(text) };
}

function pressInText(state: State, field: FormField, key: Key): State {
  if (key === "Enter") return accept(state);
  const counts = (key === "Up" || key === "Down") && adjustable(field, state.input);
  const counted = String(Number(state.input.text) + (key === "Up" ? 1 : -1));
  const input = counts ? fieldWith(counted) : edit(state.input, key);
  if (!input) return state;
  return { ...(input.text === state.input.text ? state : hold(state, [input.text])), input };
}

function pressOnChoice(state: State, { kind, choices }: FormField, key: Key): State {
  const value = choices[state.row]?.value ?? "";
  const held = state.values[state.tab] ?? [];
  if (key === "Up" || key === "C-p") return { ...state, row: Math.max(0, state.row - 1) };
  if (key === "Down" || key === "C-n") return { ...state, row: state.row + 1 };
  if (key === "Enter") return accept(kind === "multi" ? state : hold(state, [value]));
  if (key !== "Space" || kind !== "multi") return state;
  return hold(state, held.includes(value) ? held.filter((each) => each !== value) : [...held, value]);
}

function pressOnOther(state: State, field: FormField, key: Key): State {
  const typed = state.input.text.trim();
  if (key === "Up" || key === "C-p" || (key === "Enter" && !typed)) return { ...state, row: state.row - 1 };
  if (key !== "Enter") return { ...state, input: edit(state.input, key) ?? state.input };
  const held = field.kind === "multi" ? (state.values[state.tab] ?? []) : [];
  const earlier = typedValue(field, held);
  return accept(hold(state, [...new Set([...held.filter((value) => value !== earlier), typed])]));
}

function hold(state: State, values: readonly string[]): State {
  return { ...state, values: state.values.map((each, tab) => (tab === state.tab ? values : each)) };
}

function accept(state: State): State {
  return state.tab < state.fields.length - 1 ? showTab(state, state.tab + 1) : { ...state, end: "accepted" };
}
