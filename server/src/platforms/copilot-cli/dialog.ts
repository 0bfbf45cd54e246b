import type { Dialog, Outcome, Picked } from "../dialog";
import { DECLINED } from "./call";
import { draw } from "./draw";
import type { FormField } from "./form";
import { open, press, type State, typedValue } from "./state";

export const copilotCliDialog: Dialog<State> = { open, press, draw, outcome };

function outcome(state: State): Outcome | undefined {
  if (!state.end) return undefined;
  if (state.end !== "accepted") {
    const result = state.end === "declined" ? DECLINED : "User cancelled the request.";
    return { status: "dismissed", result, turnEnded: false, replies: [] };
  }
  const replies = state.fields.map((field, tab) => pickedIn(field, state.values[tab]));
  return { status: "answered", result: response(state), turnEnded: false, replies };
}

function response({ fields, values }: State): string {
  const given = fields.flatMap(({ key, kind }, tab) => {
    const text = values[tab]?.join(", ");
    if (text === undefined || (kind === "number" && text === "")) return [];
    return { key, text: kind === "number" && Number.isFinite(Number(text)) ? String(Number(text)) : text };
  });
  if (given.length === 0) return "User accepted but provided no values.";
  // A lone value comes without its key, even when the form has other fields.
  return `User responded: ${given.map(({ key, text }) => (given.length === 1 ? text : `${key}=${text}`)).join(", ")}`;
}

function pickedIn(field: FormField, values: readonly string[] | null | undefined): Picked {
  if (!values) return { rows: [] };
  // A multi-select that was emptied is sent, where one that was never touched is left out.
  if (values.length === 0) return { rows: [], none: true };
  const rows = values.map((held) => field.choices.findIndex(({ value }) => value === held)).filter((row) => row >= 0);
  const typed = typedValue(field, values);
  return typed === undefined ? { rows } : { rows, typed };
}
