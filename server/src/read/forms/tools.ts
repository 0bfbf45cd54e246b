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
  return [...findNames(text)].sort((a, b) => a.start - b.start);
}

/** False means that the text holds no call, widget array, list or menu. */
export function mayHoldForms(text: string): boolean {
  return (text.includes("QUESTIONS") && /QUESTIONS[ \t]*[=:]/.test(text)) || !findNames(text).next().done;
}

/** The tools that a whole text is a name of. */
export function toolsNamed(name: string): readonly ToolSchema[] {
  return SPELLINGS.find(({ spelling }) => spelling === name)?.tools ?? [];
}

const namesOf = ({ name, spellings = [] }: ToolSchema) => [name, ...spellings];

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
export const TOOL_NAME = `(?<!\\w)(?:${SPELLINGS.flatMap((each) => (each.isOrdinary ? [] : each.spelling)).join("|")})\\b`;

/**
 * Every name holds one of these. Most files name no tool, and a search for a short word that begins with a rare
 * character is several times quicker than one for a pattern.
 */
const ANCHORS = [
  ...new Set(
    SPELLINGS.map(({ lastWord }) => ["questi", "Questi", "_user"].find((part) => lastWord.includes(part)) ?? lastWord),
  ),
].sort((a, b) => b.length - a.length);

const WORD = /(?<=(\w*))\w+/y;
/** Most places hold only the ordinary word, with nothing after it that could make it a tool's name. */
const ORDINARY = /\bquestions?\b(?![`(]|[*"]{0,3}(?:`|(?:[- ]asking)? tool\b))/iy;

function* findNames(text: string): Generator<ToolName> {
  for (const anchor of ANCHORS) {
    for (let at = text.indexOf(anchor), end; at >= 0; at = text.indexOf(anchor, end)) {
      end = at + anchor.length;
      WORD.lastIndex = ORDINARY.lastIndex = at;
      if (ORDINARY.test(text)) continue;
      const [rest = "", before = ""] = WORD.exec(text) ?? [];
      const word = before + rest;
      end = at + rest.length;
      // A word with two anchors is found once.
      const name = ANCHORS.find((each) => word.includes(each)) === anchor && nameAt(text, word, end);
      if (name) yield name;
    }
  }
}

/** After "question", in a text that names the tool only by what it does. */
const ANY_TOOL = /(?:[- ]asking)? tool\b/iy;

function nameAt(text: string, word: string, end: number): ToolName | undefined {
  ANY_TOOL.lastIndex = end;
  if (ANY_TOOL.test(text) && /^questions?$/i.test(word)) {
    return { start: end - word.length, end: ANY_TOOL.lastIndex, tools: [] };
  }
  const known = SPELLINGS.find(({ spelling, lastWord }) => lastWord === word && text.endsWith(spelling, end));
  if (!known) return undefined;
  const start = end - known.spelling.length;
  return known.isOrdinary && !isPlainlyATool(text, start, end) ? undefined : { start, end, tools: known.tools };
}

const CALLED_A_TOOL = /^[`*"]{0,3} tool\b/;
const GIVEN_QUESTIONS = /^\([\s>{]*["']?questions["']? ?[:=]/;
/** The two sides of a name in an order to use it. */
const USE = {
  before: /\b(?:use|using|call|invoke|via|through|tool:?)(?: the)? [*`]{0,3}$/i,
  after: /^[`*]{0,3}(?:[:.]\W|[:.]?$|[\r\n]| \(| (?:to|with)\b)/,
};

function isPlainlyATool(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 20), start), text.slice(end, end + 80)];
  if (CALLED_A_TOOL.test(after) || GIVEN_QUESTIONS.test(after)) return true;
  const isCode = after.startsWith("`") || /[_A-Z]/.test(text.slice(start, end));
  return isCode && USE.before.test(before) && USE.after.test(after);
}
