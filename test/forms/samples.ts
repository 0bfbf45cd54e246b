import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { problemsOf } from "../support/rules";

export const TREES = ["Oak", "Elm", "Ash", "Fir", "Yew", "Box", "Bay", "Lime", "Pine"];

export const trees = (count, write, between = "\n") => TREES.slice(0, count).map(write).join(between);

export const fenced = (code, language = "") => `\`\`\`${language}\n${code}\n\`\`\`\n`;

export const options = (count) => trees(count, (tree) => `{ label: "${tree}", description: "Plant ${tree}" }`, ", ");

export const question = (list, text = "Which tree?") => `{ question: "${text}", header: "Tree", options: [${list}] }`;

export const call = (...questions) => `AskUserQuestion({ questions: [\n${questions.join(",\n")}\n] })`;

export const bullets = (count, indent = "") => trees(count, (tree) => `${indent}- "${tree}" — plant ${tree}`);

export const lettered = (count, lead = "") => trees(count, (tree, at) => `${lead}${"ABCDEFGHI"[at]}) ${tree}`);

const indented = (text, first, rest) => first + text.trimEnd().replaceAll("\n", `\n${rest}`) + "\n";

/** The same Markdown in each container and with each line end. */
export const SETTINGS = {
  plain: (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "lone CR": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "a quote": (text) => indented(text, "> ", "> "),
  "a list item": (text) => indented(text, "1. ", "   "),
  "a quote in a list item": (text) => indented(text, "- > ", "  > ").replaceAll("\n", "\r\n"),
  "a tag": (text) => `<step name="🌳">\n${text.trimEnd()}\n</step>\n`,
};

export function onlySet(text) {
  const { sets } = readQuestions(text);
  assert.equal(sets.length, 1, `${sets.length} sets in:\n${text}`);
  return sets[0];
}

export const labelsOf = (text) => onlySet(text).questions.flatMap((each) => each.options.map(({ label }) => label));

/** A test for each text: in every setting it raises exactly these errors and warnings. */
export function itRaises(expected, texts) {
  for (const [name, text] of Object.entries(texts)) {
    it(name, () => {
      for (const [setting, put] of Object.entries(SETTINGS)) {
        const found = problemsOf(put(text)).filter(({ severity }) => severity !== "info");
        const rules = found.map(({ severity, rule }) => `${severity} ${rule}`);
        assert.deepEqual(rules, expected, `${setting}: ${rules}\n${text}`);
      }
    });
  }
}
