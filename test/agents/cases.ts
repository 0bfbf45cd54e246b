import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Control, Dialog, Key } from "../../server/src/platforms/dialog";
import { callsOf, preview } from "../../server/src/platforms/preview";
import type { Json, PlatformId } from "../../server/src/questions/model";
import { readQuestions } from "../../server/src/read/read-questions";
import { ours } from "./ours";
import type { Case } from "./recording";

const EXAMPLES = join(__dirname, "../../examples");

/** The calls that we generate for this agent from the examples and from edge-cases.md, with keys to play on each. */
export function casesFor(id: PlatformId): Case[] {
  const { dialog } = ours(id);
  const examples = exampleCalls(id);
  const edges = callsIn(id, "edge-cases.md", join(__dirname, "edge-cases.md"));
  return [
    ...examples.map((call) => ({ ...call, columns: 100, keys: clicksThrough(dialog, call.input) })),
    ...examples.map((call) => ({ ...call, columns: 56, keys: ["Down", "Escape"] as const })),
    ...edges.map((call, index) => ({ ...call, columns: 40 + ((index * 37) % 121), keys: [] })),
  ];
}

export function exampleCalls(id: PlatformId): { name: string; input: Json }[] {
  return readdirSync(EXAMPLES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => callsIn(id, name, join(EXAMPLES, name, "SKILL.md")));
}

function callsIn(id: PlatformId, name: string, path: string): { name: string; input: Json }[] {
  return readQuestions(readFileSync(path, "utf8"))
    .sets.flatMap((set) => callsOf(preview(set, id, "dialog")))
    .map(({ input }, index) => ({ name: `${name}, call ${index + 1}`, input }));
}

/** The keys that our own controls give for answering by mouse, so that the real program tests those too. */
function clicksThrough(dialog: Dialog, input: Json): Key[] {
  const keys: Key[] = [];
  const clicked = new Set<string>();
  const nameOf = ({ group, name }: Control) => `${group}\n${name}`;
  let state = dialog.open(input);
  while (!dialog.outcome(state) && keys.length < 40) {
    const shown = dialog.draw(state, 100).flatMap((line) => line.flatMap(({ control }) => control ?? []));
    const fresh = shown.filter((control) => !clicked.has(nameOf(control)));
    const withRole = (role: Control["role"]) => fresh.filter((control) => control.role === role);
    const [first] = withRole("radio");
    const target =
      withRole("checkbox").find(({ checked }) => !checked) ??
      withRole("radio").find(({ id }) => id !== first.id) ??
      withRole("textbox")[0] ??
      shown.find(({ role, name }) => role === "button" && /^(submit|next|done|scroll down)/i.test(name));
    // One choice a question is enough, and some dialogs stay on it.
    const spent = target?.role === "radio" ? fresh.filter(({ role }) => role !== "button") : target ? [target] : [];
    for (const control of spent) clicked.add(nameOf(control));
    const typing: Key[] = target?.role === "textbox" ? ["type:my own", "Enter"] : [];
    for (const key of target ? [...target.keys, ...typing] : (["Enter"] as const)) {
      keys.push(key);
      state = dialog.press(state, key);
    }
    if (target?.keys.length === 0 && typing.length === 0 && target.role === "button") break;
  }
  return keys;
}
