import type { Json } from "../questions/model";
import { isObject, typeOf } from "./json";
import type { ToolKey, KeyLevel, ToolSchema } from "./schema";

/** One way in which an input does not fit a tool's keys. Each agent words it in its own way. */
export interface Misfit {
  /** A `word` is none of those that its key takes. A `count` is a list's length, outside the limits. */
  readonly kind: "missing" | "unexpected" | "type" | "word" | "count";
  readonly path: readonly (string | number)[];
  readonly expected: "string" | "boolean" | "array" | "object";
  readonly value?: Json;
  /** The bound that a count passes. */
  readonly bound?: number;
}

type Path = Misfit["path"];

const TYPES = { text: "string", flag: "boolean", list: "array", object: "object" } as const;

/** In the order of the keys, with what is wrong inside an object or a list before what is wrong with the whole. */
export function misfits(schema: ToolSchema, input: Json): Misfit[] {
  const { maxQuestions, minOptions = 0, maxOptions = Infinity } = schema.limits;

  function inObject(value: Json, level: KeyLevel, path: Path): Misfit[] {
    if (!isObject(value)) return [{ kind: "type", path, expected: "object", value }];
    const keys = schema.keys[level];
    const others = schema.strict?.includes(level) ? Object.keys(value) : [];
    return [
      ...keys.filter(({ role }) => role).flatMap((key) => inValue(value[key.name], key, [...path, key.name])),
      ...others
        .filter((other) => !keys.some(({ name }) => name === other))
        .map((other): Misfit => ({ kind: "unexpected", path: [...path, other], expected: "object" })),
    ];
  }

  function inValue(value: Json | undefined, key: ToolKey, path: Path): Misfit[] {
    const expected = typeof key.value === "string" ? TYPES[key.value] : "string";
    const misfit = (kind: Misfit["kind"], bound?: number) => [{ kind, path, expected, value, bound }];
    if (value === undefined) return key.required ? misfit("missing") : [];
    if (typeOf(value) !== expected) return misfit("type");
    if (typeof key.value !== "string") return Object.hasOwn(key.value, String(value)) ? [] : misfit("word");
    if (!Array.isArray(value)) return [];
    const isQuestions = key.role === "questions";
    const [least, most] = isQuestions ? [maxQuestions ? 1 : 0, maxQuestions ?? Infinity] : [minOptions, maxOptions];
    return [
      ...value.flatMap((item, index) => inObject(item, isQuestions ? "question" : "option", [...path, index])),
      ...(value.length < least ? misfit("count", least) : value.length > most ? misfit("count", most) : []),
    ];
  }

  return inObject(input, "call", []);
}

export function isTooFew({ kind, value, bound = 0 }: Misfit): boolean {
  return kind === "count" && Array.isArray(value) && value.length < bound;
}
