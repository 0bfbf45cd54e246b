import { Parser } from "commonmark";
import type { Json } from "../../questions/model";
import { optionLine, withExample } from "../call-building";
import { type AskedSet, type OptionQuestion, optionTool } from "../option-tool";
import type { Platform } from "../platform";
import { shapeOf } from "../schema";
import { textOf } from "../screen/runs";
import { rejection, keptOptions } from "./call";
import { CODEX } from "./facts";
import { childrenOf, inlineLines } from "./inline";
import { SCHEMA } from "./schema";

const NO_MULTI_SELECT = "Codex has no multi-select, so a multi-choice is asked as text.";

export const codex: Platform = {
  ...CODEX,
  id: "codex",
  name: "Codex",
  unattended: "codex exec prints the question and goes on without an answer.",
  printsUnattended: true,
  tool: optionTool({
    ...SCHEMA,
    agent: "Codex",
    recipe: {
      query: `${shapeOf(SCHEMA, "label — description")}; ask a multi-choice as text`,
      gather: '`{questions: [{title: "question (e.g. example)"}]}`, a question without options for each field',
      waiting:
        "It returns at once, and **ending your turn removes the question**. Call `sleep` until each answer has come " +
        "as a user message. If you have no `sleep` tool, or ten minutes pass, ask what is left as text.",
    },
    questionInput,
    whyText: ({ kind }) => (kind === "multi-choice" ? NO_MULTI_SELECT : undefined),
    rejection,
    losses,
  }),
};

function questionInput({ source, options }: OptionQuestion): Json {
  return options.length > 0 ? { title: source.text, options: options.map(optionLine) } : { title: withExample(source) };
}

function losses({ set: { questions, prompt } }: AskedSet): string[] {
  const { limits } = SCHEMA;
  const picked = questions.filter(({ kind }) => kind !== "multi-choice");
  const lost = picked.length < questions.length ? [NO_MULTI_SELECT] : [];
  if (picked.length === 0) return lost;
  for (const { options, defaults: [index] = [] } of picked) {
    if (index) lost.push(`The default, "${options[index]?.label}", is ignored: the cursor starts on row 1.`);
    const dropped = options.length - keptOptions(options.map(optionLine)).length;
    if (dropped === 0) continue;
    const count = dropped === 1 ? "1 option is" : `${dropped} options are`;
    lost.push(
      `${count} dropped in silence: Codex keeps the first ${limits.keptOptions}, if within ${limits.keptOptionBytes} bytes.`,
    );
  }
  if (picked.some(({ options }) => options.some(({ description }) => description))) {
    lost.push("Options have no description of their own, so each is joined to its label.");
  }
  if (picked.some(({ header }) => header)) lost.push("The header is left out: this tool rejects one.");
  if (prompt) lost.push("The prompt is left out: this tool has no place for it.");
  lost.push(
    ...markupLosses(picked.flatMap(({ text, options }) => [text, ...options.map(optionLine)])),
    "The picker starts collapsed, and is shown here after shift+← has opened it. " +
      "Codex works on meanwhile, and the picker goes when the turn ends.",
  );
  return lost;
}

function holdsMaths(text: string): boolean {
  return /\$[^\s$({][^$\n]{0,200}(?<!\s)\$(?![\p{L}\p{N}])|\\\(.{1,200}\\\)/u.test(text);
}

/** What the picker's Markdown does to these titles and options. */
function markupLosses(texts: readonly string[]): string[] {
  const lost: string[] = [];
  if (texts.some(hasMarkup))
    lost.push("Markdown is rendered, so its marks are not shown. The model gets them back as written.");
  if (texts.some(holdsMaths)) {
    lost.push("Codex may set what is between dollar signs or in \\( \\) as TeX. That is not drawn here.");
  }
  return lost;
}

function hasMarkup(text: string): boolean {
  const blocks = childrenOf(new Parser().parse(text));
  if (blocks.some(({ type }) => type !== "paragraph" && type !== "html_block")) return true;
  const shown = blocks.map((block) => block.literal ?? inlineLines(block, {}).map(textOf).join(""));
  return shown.join("").replace(/\s/g, "") !== text.replace(/\s/g, "");
}
