import type { Question } from "./model";
import { columnsOf } from "./width";

/** The dialog's short title: the author's, or else a guess from the field's name or the question. */
export function headerOf(question: Pick<Question, "text" | "header" | "key">): { text: string; guessed: boolean } {
  if (question.header?.trim()) return { text: question.header, guessed: false };
  const text = fitHeader(nameWords(question.key ?? "")) || fitHeader(subjectWords(question.text)) || "Question";
  return { text, guessed: true };
}

/** The same headers, with a number after each that repeats an earlier one. */
export function distinctHeaders(headers: readonly string[]): string[] {
  const taken = new Set(headers);
  const lastNumbers = new Map<string, number>();
  return headers.map((header) => {
    let number = (lastNumbers.get(header) ?? 0) + 1;
    while (number > 1 && taken.has(`${header} ${number}`)) number++;
    lastNumbers.set(header, number);
    return number > 1 ? `${header} ${number}` : header;
  });
}

/** The shortest limit that an agent advises. */
const MOST_COLUMNS = 12;

/** A subject stands near the start, and a question may be megabytes long. */
const READ_CHARACTERS = 300;

function headerWords(text: string): string[] {
  return text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}+#]*(?:[-'’./][\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu) ?? [];
}

const FILLER_WORDS = new Set(
  `a about all also am an and any are as at be before best by can choose could did do does enter first for from has have
  here how i if in into is it its kind like many may me much my need next now of on one ones or our pick please prefer
  provide select shall should sort that the their them there these this those to us use want was we were what when where
  which who why will with would you your i'd i'll it's let's what's where's who's you'd you're`.split(/\s+/),
);

const ACRONYMS = new Set(["api", "aws", "ci", "cli", "db", "http", "id", "ip", "sdk", "sql", "ui", "uri", "url"]);

function nameWords(name: string): string[] {
  const spaced = name.slice(0, READ_CHARACTERS).replace(/(\p{Ll})(\p{Lu})(?=\p{Ll})/gu, (_, a: string, b: string) => {
    return `${a} ${b.toLowerCase()}`;
  });
  const words = headerWords(spaced.replace(/[-_.]/g, " "));
  return words.map((word) => (ACRONYMS.has(word) ? word.toUpperCase() : word));
}

/** The first run of words that say something, in the sentence that asks. */
function subjectWords(text: string): string[] {
  const sentences = text.slice(0, READ_CHARACTERS).split(/(?<=[.!?])\s+|(?<=[。！？])/);
  const sentence = sentences.find((each) => /[?？]$/.test(each)) ?? sentences[0] ?? "";
  const clauses = sentence.split(/[(),:;—]/).map(headerWords);
  const isFiller = (word: string) => FILLER_WORDS.has(word.toLowerCase().replace("’", "'"));
  for (const words of clauses) {
    const start = words.findIndex((word) => !isFiller(word));
    if (start < 0) continue;
    const length = words.slice(start).findIndex(isFiller);
    return words.slice(start, length < 0 ? undefined : start + length);
  }
  return clauses.flat();
}

/** As many whole words as fit, or the start of the first. */
function fitHeader([first = "", ...others]: readonly string[]): string {
  let text = first.replace(/^\p{Ll}(?!.*\p{Lu})/u, (letter) => letter.toUpperCase());
  if (columnsOf(text) > MOST_COLUMNS) {
    const characters = text.match(/\P{M}\p{M}*/gu)?.slice(0, MOST_COLUMNS) ?? [];
    while (columnsOf(characters.join("")) >= MOST_COLUMNS) characters.pop();
    return `${characters.join("")}…`;
  }
  for (const word of others) {
    if (columnsOf(`${text} ${word}`) > MOST_COLUMNS) break;
    text += ` ${word}`;
  }
  return text;
}
