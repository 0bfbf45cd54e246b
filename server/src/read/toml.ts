import type * as Toml from "toml-eslint-parser";
import type { Host } from "../questions/host";
import { type Embedding, Lines } from "../questions/lines";
import { applyEdits, type Edit, itemAt, lastBefore } from "../questions/span";
import { LIMITS } from "./limits";

export type Prompt = Pick<Host, "text" | "embedding" | "fault" | "spell">;

/** The Markdown in a Gemini CLI command: the string under `prompt`, with its escapes undone. */
export function readPrompt(source: string): Prompt {
  // The reader names the limit.
  if (source.length > LIMITS.commandSize) return { text: source, spell: () => undefined };
  const found = /prompt["']?[ \t]*=/.test(source) ? findPrompt(source) : undefined;
  if (!found || "fault" in found) {
    const at = found?.at ?? 0;
    const embedding = { file: new Lines(source), toFile: () => at, fromFile: () => 0 };
    return { text: "", embedding, fault: found?.fault, spell: () => undefined };
  }

  const { text, embedding } = unescaped(source, found);
  const isBasic = found.style === "basic";
  const spellings = isBasic ? [(text: string) => text.replaceAll("\\", "\\\\"), escaped] : [(text: string) => text];
  const spell = (edits: readonly Edit[]) => {
    const meant = applyEdits(text, edits);
    return spellings
      .map((spelt) => edits.map((edit) => ({ ...inFile(embedding, edit), text: spelt(edit.text) })))
      .find((candidate) => readPrompt(applyEdits(source, candidate)).text === meant);
  };
  return { text, embedding, spell };
}

function findPrompt(source: string): Toml.AST.TOMLStringValue | { fault: string; at: number } | undefined {
  const { parseTOML, ParseError } = require("toml-eslint-parser") as typeof Toml;
  try {
    const [{ body }] = parseTOML(source.replace(/^\uFEFF/, " "), { tomlVersion: "1.0" }).body;
    const pairs = body.flatMap((node) => (node.type === "TOMLKeyValue" ? [node] : []));
    const value = pairs.find(({ key }) => /^["']?prompt["']?$/.test(source.slice(...key.range)))?.value;
    return value?.type === "TOMLValue" && value.kind === "string" ? value : undefined;
  } catch (error) {
    if (error instanceof ParseError)
      return { fault: error.message.replace(/^./, (first) => first.toLowerCase()), at: error.index };
    if (error instanceof RangeError) return { fault: "it nests too deeply", at: 0 };
    throw error;
  }
}

const TOML_ESCAPE = /\\(?:u(.{4})|U(.{8})|([btnfr"\\])|\s+)/g;

/** The library gives a string's value but not where each character came from, and it evens out the line ends. */
function unescaped(source: string, { range, style, multiline }: Toml.AST.TOMLStringValue) {
  const quotes = multiline ? 3 : 1;
  const start = range[0] + quotes + (/^\r?\n/.exec(source.slice(range[0] + quotes))?.[0].length ?? 0);
  const raw = source.slice(start, range[1] - quotes);
  /** From each of these places on, the text and the file run in step. */
  const steps = [{ text: 0, file: start }];
  let saved = 0;
  const undo = (escape: string, short: string, long: string, letter: string, index: number) => {
    const code = short ?? long;
    const meant: string = code ? String.fromCodePoint(parseInt(code, 16)) : letter ? JSON.parse(`"${escape}"`) : "";
    saved += escape.length - meant.length;
    steps.push({ text: index + escape.length - saved, file: start + index + escape.length });
    return meant;
  };
  const text = style === "basic" ? raw.replace(TOML_ESCAPE, undo) : raw;

  const embedding: Embedding = {
    file: new Lines(source),
    toFile(offset) {
      const step = itemAt(steps, offset, ({ text }) => text);
      return step ? step.file + offset - step.text : start;
    },
    fromFile(offset) {
      const index = lastBefore(steps, offset, ({ file }) => file);
      const step = steps[index];
      return step ? Math.min(step.text + offset - step.file, steps[index + 1]?.text ?? text.length) : 0;
    },
  };
  return { text, embedding };
}

function inFile({ toFile }: Embedding, { start, end }: Edit) {
  return { start: toFile(start), end: toFile(end) };
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}
