import { TOOLS } from "../../platforms";
import type { ToolSchema } from "../../platforms/schema";
import type { Span } from "../../questions/span";

/** A place where a text names a question tool. */
export interface ToolName extends Span {
  /** The tools of that name, which a call's keys tell apart. None for "your question tool". */
  readonly tools: readonly ToolSchema[];
}

/** Each place where a text names a question tool, in order. */
export function namesIn(text: string): ToolName[] {
  const found: ToolName[] = [];
  for (const anchor of ANCHORS) {
    for (let at = text.indexOf(anchor), end; at >= 0; at = text.indexOf(anchor, end)) {
      let start = at;
      while (isInWord(text, start - 1)) start--;
      for (end = at + anchor.length; isInWord(text, end);) end++;
      const word = text.slice(start, end);
      // A word with two anchors is found once.
      const name = ANCHORS.find((each) => word.includes(each)) === anchor && nameAt(text, word, end);
      if (name) found.push(name);
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** The tools that a whole text is a name of. */
export function toolsNamed(name: string): readonly ToolSchema[] {
  return SPELLINGS.find(({ spelling }) => spelling === name)?.tools ?? [];
}

/** The longest first, so that `vscode/askQuestions` is taken whole. */
const SPELLINGS = [...new Set(TOOLS.flatMap(namesOf))]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => ({
    spelling,
    lastWord: spelling.replace(/^.*\W/, ""),
    tools: TOOLS.filter((tool) => namesOf(tool).includes(spelling)),
    isOrdinary: TOOLS.some(({ ordinaryNames }) => ordinaryNames?.includes(spelling)),
  }));

/** A pattern for any name that is no ordinary word. */
export const TOOL_NAME = `(?<!\\w)(?:${SPELLINGS.flatMap(({ spelling, isOrdinary }) => (isOrdinary ? [] : spelling)).join("|")})\\b`;

/** Every name holds one of these. A search for a few plain words is several times quicker than a pattern. */
const ANCHORS = [
  ...new Set(SPELLINGS.map(({ lastWord }) => /uestion/.exec(lastWord)?.[0] ?? /_user/.exec(lastWord)?.[0] ?? lastWord)),
];

function namesOf({ name, spellings = [] }: ToolSchema): string[] {
  return [name, ...spellings];
}

function isInWord(text: string, at: number): boolean {
  return /\w/.test(text.charAt(at));
}

/** After "question", in a text that names the tool only by what it does. */
const ANY_TOOL = /(?:[- ]asking)? tool\b/iy;

function nameAt(text: string, word: string, end: number): ToolName | undefined {
  ANY_TOOL.lastIndex = end;
  if (ANY_TOOL.test(text) && /^questions?$/i.test(word))
    return { start: end - word.length, end: ANY_TOOL.lastIndex, tools: [] };
  const known = SPELLINGS.find(({ spelling, lastWord }) => lastWord === word && text.endsWith(spelling, end));
  if (!known) return undefined;
  const start = end - known.spelling.length;
  return known.isOrdinary && !isPlainlyATool(text, start, end) ? undefined : { start, end, tools: known.tools };
}

/** It is called a tool, is given a list of questions, or is what the agent is told to use. */
function isPlainlyATool(text: string, start: number, end: number): boolean {
  const after = text.slice(end, end + 80);
  if (/^(?:[`*"]{0,3} tool\b|\([\s>{]*["']?questions["']? ?[:=])/.test(after)) return true;
  const isMarked = after.startsWith("`") || /[_A-Z]/.test(text.slice(start + 1, end));
  return (
    isMarked &&
    /\b(?:use|using|call|invoke|via|through|tool:?)(?: the)? [*`]{0,3}$/i.test(
      text.slice(Math.max(0, start - 20), start),
    ) &&
    /^[`*]{0,3}(?:[:.]\W|[:.]?$|[\r\n]| \(| (?:to|with)\b)/.test(after)
  );
}
