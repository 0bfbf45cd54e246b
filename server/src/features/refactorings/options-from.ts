import type { WrittenOption } from "../../questions/written";
import { OPTIONS_WORD } from "../../read/prose/words";
import type { QuestionSite } from "../../write/layout";

/** Options that are made at run time, where a sentence stands in their place. */
export interface RunTimeOptions {
  /** The author's words, with no brackets or comment marks. */
  readonly sentence: string;
  readonly fixed: readonly WrittenOption[];
}

const NAMES_A_SOURCE = /\b(?:from|each|per|found|listed|list of|detected|discovered|available|based on|returned)\b/i;
const ONE_FOR_EACH = /^(?:one|an?) (?:\w+ )?(?:per|for (?:each|every))\b/i;
const OPTIONS_KEY = new RegExp(`(?:${OPTIONS_WORD})["'*_\`]*[ ]?[:：=][*_\`]*`, "i");

/** Where the author has said that a question's options come from: in place of them all, or as the first of them. */
export function runTimeOptions({ document: { text, lines }, question }: QuestionSite): RunTimeOptions | undefined {
  const { options, optionsNode, span, caveat } = question;
  const [first, ...fixed] = options;
  if (first && optionsNode?.kind === "list" && question.node && !caveat) {
    const sentence = sentenceIn(text.slice(optionsNode.span.start, first.span.start));
    const isRestFixed = optionsNode.items.length === options.length && options.every(({ labelNode }) => labelNode);
    const isWhole = isRestFixed && !/\.{3}|…/.test(text.slice(first.span.start, optionsNode.span.end));
    // Any other comment there may only say where the written options came from.
    if (sentence && ONE_FOR_EACH.test(sentence) && isWhole) return { sentence, fixed: options };
  }
  if (first) {
    const sentence = first.description === undefined ? sentenceIn(first.label) : undefined;
    const isRecipe = sentence !== undefined && (!first.labelNode || ONE_FOR_EACH.test(sentence));
    const isSure = !caveat || (caveat.span.start < first.span.end && caveat.span.end > first.span.start);
    const standsForMany = isRecipe && (ONE_FOR_EACH.test(sentence) || /\w{2}s\b/.test(sentence));
    return standsForMany && isSure && fixed.every(({ labelNode }) => labelNode) ? { sentence, fixed } : undefined;
  }
  const source = text.slice(span.start, span.end);
  const key = OPTIONS_KEY.exec(source);
  const line = lines.lineAt(span.start + (key?.index ?? 0));
  // Deeper lines below the key would be examples, or options that were not read.
  const indentOf = (at: number) => lines.content(at).search(/[^\s>]/);
  if (!question.node && indentOf(line + 1) > indentOf(line)) return undefined;
  const said = optionsNode
    ? text.slice(optionsNode.span.start, optionsNode.span.end)
    : key && text.slice(span.start + key.index + key[0].length, lines.end(line));
  const sentence = said ? sentenceIn(said) : undefined;
  return sentence === undefined ? undefined : { sentence, fixed: [] };
}

/** Words, and not code, that name a source. */
function sentenceIn(source: string): string | undefined {
  const words = source.replace(/^(?:[\s[<{("'#]|\/[/*]|\.{3})+|(?:[\s\]>}"',]|\*\/|\.{3})+$/g, "");
  const sentence = words.includes("(") ? words : words.replace(/\)$/, "");
  const isCode = /[\r\n{}[\]=]|\w\(|\bfor \w+ in\b/.test(sentence.replace(/`[^`]*`/g, ""));
  return !isCode && sentence.split(" ").length > 2 && NAMES_A_SOURCE.test(sentence) ? sentence : undefined;
}
