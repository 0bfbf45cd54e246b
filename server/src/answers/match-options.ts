import type { Option, Question } from "../questions/model";

/** The options that a reply names, with any words that name none; or why it cannot be understood. */
export type Match =
  | { readonly picked: readonly number[]; readonly rest?: string; readonly problem?: undefined }
  | { readonly problem: string; readonly picked?: undefined };

export function matchOptions(question: Question, reply: string): Match {
  const match = matchWhole(question.options, reply) ?? matchList(question, reply);
  if (match.problem !== undefined) return match;
  const picked = [...new Set(match.picked)].sort((a, b) => a - b);
  if (picked.length > 1 && question.kind !== "multi-choice") {
    return { problem: `"${reply}" names ${picked.length} options, and this question takes only one.` };
  }
  return { ...match, picked };
}

function matchWhole(options: readonly Option[], reply: string): Match | undefined {
  const one = matchOne(options, reply) ?? matchYesOrNo(options, reply);
  if (one) return one;
  // Quotes say that the words are meant as they stand, even if they look like a number or the start of a label.
  const quoted = /^["“]([^"“”]+)["”]$/.exec(reply)?.[1];
  if (quoted) return matchName(options, quoted) ?? { picked: [], rest: quoted };
  const start = `${fold(reply)} `;
  const begun = indexesOf(options, ({ label }) => fold(label).startsWith(start));
  return begun.length > 1 ? onlyOne(options, reply, begun) : undefined;
}

/** "y" or "yes" is the option whose first word is "Yes", as in "Yes, deploy it". So too for "n" and "no". */
function matchYesOrNo(options: readonly Option[], reply: string): Match | undefined {
  const said = fold(reply).replace(/[.!]$/, "");
  const word = ["yes", "no"].find((each) => said === each || said === each[0]);
  if (!word) return undefined;
  const picked =
    matchName(options, word)?.picked ??
    indexesOf(options, ({ label }) => /^[\p{L}'-]+/u.exec(fold(withoutOrnaments(label)))?.[0] === word);
  return onlyOne(options, reply, picked);
}

/** Several numbers or labels, or else free text. */
function matchList({ options, kind }: Question, reply: string): Match {
  const multi = kind === "multi-choice";
  if (multi && fold(reply) === "none") return { picked: [] };
  if (multi && fold(reply) === "all") return { picked: options.map((_, index) => index) };
  const picked: number[] = [];
  const rest: string[] = [];
  let problem: Match | undefined;
  for (const part of listParts(options, reply)) {
    const match = matchOne(options, part) ?? matchRange(options, part);
    if (!match) rest.push(part);
    else if (match.problem !== undefined) problem ??= match;
    else picked.push(...match.picked);
  }
  // In a sentence such as "2, but only on Fridays", no part stands for the whole.
  if (rest.length > 0 && (!multi || picked.length === 0)) return { picked: [], rest: reply };
  if (problem) return problem;
  return picked.length > 0 ? { picked, rest: rest.join(", ") || undefined } : { picked, rest: reply };
}

/** Commas part a list. Spaces and "and" do so only between options, so that free text stays whole. */
function listParts(options: readonly Option[], reply: string): string[] {
  const isOption = (part: string) => (matchOne(options, part) ?? matchRange(options, part)) !== undefined;
  return itemsOf(options, reply)
    .map((part) => part.trim())
    .filter(Boolean)
    .flatMap((part) => {
      if (isOption(part)) return part;
      const joined = part.split(/(?:^|\s)(?:and|&|\+)\s/i).flatMap((each) => each.trim() || []);
      const spaced = joined.flatMap((each) => (isOption(each) ? each : each.split(/\s+/)));
      return spaced.every(isOption) ? spaced : part;
    });
}

/** The most commas that a name within a list may hold, which keeps the search linear. */
const MOST_COMMAS = 4;

/** Splits at each comma that is not part of an option's name. */
function itemsOf(options: readonly Option[], reply: string): string[] {
  const pieces = reply.split(/(?<=[,;，、])/);
  const items: string[] = [];
  for (let start = 0; start < pieces.length;) {
    const upTo = (end: number) =>
      pieces
        .slice(start, end)
        .join("")
        .replace(/[,;，、]$/, "");
    let end = Math.min(start + MOST_COMMAS + 1, pieces.length);
    while (end > start + 1 && !matchName(options, upTo(end))) end--;
    items.push(upTo(end));
    start = end;
  }
  return items;
}

function matchOne(options: readonly Option[], reply: string): Match | undefined {
  const named = matchName(options, reply);
  const digits = /^(?:#|option )?(-?\d+)[.)]?$/.exec(fold(reply))?.[1];
  if (digits === undefined) return named;
  const index = Number(digits) - 1;
  const numbered = options[index];
  if (!numbered) return named ?? outOfRange(options, digits);
  if (named?.picked && named.picked[0] !== index) {
    return {
      problem: `${reply} is ambiguous: it is the number of "${numbered.label}" and the name of another option. Reply #${digits} for the number, or "${reply}" in quotes for the name.`,
    };
  }
  return { picked: [index] };
}

function matchRange(options: readonly Option[], reply: string): Match | undefined {
  const [, first, last] = /^(\d+)[-–](\d+)$/.exec(reply)?.map(Number) ?? [];
  if (first === undefined || last === undefined || first > last) return undefined;
  if (first < 1 || last > options.length) return outOfRange(options, String(first < 1 ? first : last));
  return { picked: Array.from({ length: last - first + 1 }, (_, offset) => first - 1 + offset) };
}

/** What nobody types: emoji, Markdown's marks and a last ellipsis. */
function withoutOrnaments(label: string): string {
  return label.replace(
    /\(recommended\)|\*\*|`|(?:…|\.{3})$|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\uFE0F|\u200D/giu,
    "",
  );
}

/** The ways to name an option, the surest first. */
const OPTION_NAMES: readonly ((option: Option) => string | undefined)[] = [
  ({ label }) => label,
  ({ label }) => label.replace(/\(recommended\)/i, ""),
  ({ description }) => description,
  ({ label }) => withoutOrnaments(label),
  ({ label, description }) => description && `${label} — ${description}`,
];

function matchName(options: readonly Option[], reply: string): Match | undefined {
  const exact = indexesOf(options, ({ label }) => label === reply);
  if (exact.length === 1) return { picked: exact };
  const bare = (text: string) => fold(text).replace(/(?<!\.)\.$/, "");
  const wanted = bare(reply);
  for (const nameOf of wanted ? OPTION_NAMES : []) {
    const picked = indexesOf(options, (option) => bare(nameOf(option) ?? "") === wanted);
    if (picked.length > 0) return onlyOne(options, reply, picked);
  }
  return undefined;
}

/** Absent where the reply names none of the options. */
function onlyOne(options: readonly Option[], reply: string, picked: readonly number[]): Match | undefined {
  if (picked.length < 2) return picked.length === 1 ? { picked } : undefined;
  const candidates = picked.map((index) => `${index + 1} (${options[index]?.label})`).join(" or ");
  return { problem: `"${reply}" is ambiguous: it could be ${candidates}. Reply with the number.` };
}

function outOfRange(options: readonly Option[], number: string): Match {
  return { problem: `${number} is out of range: the options are numbered 1 to ${options.length}.` };
}

function indexesOf(options: readonly Option[], test: (option: Option) => boolean): number[] {
  return options.flatMap((option, index) => (test(option) ? index : []));
}

/** Upper case comes first so that "STRASSE" meets "Straße". */
export function fold(text: string): string {
  return text.normalize("NFKC").toUpperCase().toLowerCase().replace(/’/g, "'").replace(/\s+/g, " ").trim();
}
