// Made-up interviews: few keys and few labels, so that names are shared and conditions meet and clash.
import fc from "fast-check";
import { stringify } from "yaml";

const KEYS = ["a", "b", "c", "d"];
export const LABELS = ["Red", "Green", "Blue"];
export const SENTENCES = ["It rains", "It is late"];

const key = fc.constantFrom(...KEYS);
const some = (values) => fc.subarray(values, { minLength: 1 });
const tests = fc.dictionary(key, some(LABELS), { minKeys: 1, maxKeys: 2, noNullPrototype: true });
const when = fc.oneof(
  { arbitrary: fc.constant(undefined), weight: 4 },
  { arbitrary: tests, weight: 4 },
  { arbitrary: fc.constantFrom(...SENTENCES), weight: 1 },
);
const mention = fc.option(key, { freq: 2, nil: undefined });

const query = fc.record({
  form: fc.constant("query"),
  name: key,
  when,
  mention,
  type: fc.constantFrom("choice", "choice", "multi-choice"),
  more: fc.constantFrom(false, false, false, true),
  found: fc.constantFrom(false, false, false, false, true),
});
const gather = fc.record({
  form: fc.constant("gather"),
  when,
  fields: fc.array(fc.record({ name: key, when, mention }), { minLength: 1, maxLength: 3 }),
});

/** A file of blocks. Every question starts with its own number, as in "Q3". */
export const interviews = (most) =>
  fc.array(fc.oneof(query, query, gather), { minLength: 2, maxLength: most, size: "max" }).map((blocks) => {
    let count = 0;
    const ask = ({ mention }) => `Q${count++} about ${mention ? `{${mention}}` : "it"}?`;
    const yamlOf = (block) =>
      block.form === "gather"
        ? {
            when: block.when,
            prompt: "Say.",
            fields: block.fields.map((each) => ({
              name: each.name,
              when: each.when,
              question: ask(each),
              default: "Red",
            })),
          }
        : {
            name: block.name,
            when: block.when,
            type: block.type,
            question: ask(block),
            "options-from": block.found ? "The palette" : undefined,
            options: [...LABELS.slice(0, 2), block.more ? "More…" : "Blue"].map((label) => ({
              label,
              description: `In ${label}`,
            })),
            default: 1,
          };
    return blocks.map((block) => `<!-- ${block.form}\n${stringify(yamlOf(block))}-->\n`).join("\n");
  });

/** Every reply that a question can be given, as far as a condition can tell them apart. */
export function repliesTo({ kind, options, optionsFrom }) {
  const labels = options.map(({ label }) => label);
  const open = kind === "text" || optionsFrom ? LABELS.filter((label) => !labels.includes(label)) : [];
  const single = [...labels, ...open];
  return kind === "multi-choice" ? [...single, single.join(", "), "none"] : single;
}
