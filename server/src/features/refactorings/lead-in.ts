import type { Edit, Span } from "../../questions/span";
import { type QuestionDocument, setAt, type WrittenSet } from "../../questions/written";
import { Page } from "../../read/forms/page";
import { namesInProse } from "../../read/prose/mentions";
import { isBlank, textBefore } from "../../write/layout";

/** With more lines than these between two questions, one order to ask does not speak of both. */
const MOST_APART = 8;

/** The places where the words that lead into a set name one agent's tool. Those that forbid it are left out. */
export function leadsOf(document: QuestionDocument): (set: WrittenSet) => Span[] {
  const { text, lines, layout, sets } = document;
  const page = new Page(text, lines, layout);
  const names = namesInProse(page, page.mentions).filter(
    ({ start, stance, tools }) => stance !== "ban" && tools.length > 0 && !setAt(document, start + 1),
  );
  return (set) => {
    let line = lines.lineAt(Math.min((set.fence ?? set).span.start, set.questions[0]?.textSpan?.start ?? Infinity));
    do line--;
    while (line > 0 && isBlank(lines.content(line)));
    const from = lines.start(Math.max(0, line));
    const previous = sets[sets.indexOf(set) - 1]?.span;
    const isAnothers = (start: number) =>
      previous && start < previous.start && line - lines.lineAt(previous.end) > MOST_APART;
    const isOwn = (start: number) => start === set.lead?.start && !isAnothers(start);
    return names.filter(({ start }) => isOwn(start) || (from <= start && start < set.span.start));
  };
}

const KEYS_IN_SENTENCE =
  /(?:\bheader\W{1,3}?["“]([^"”]+)["”][,;]? +)?\b(?:question\W{0,2} +|(?:prompt|question|q)\W{0,2}:\W{0,3})["“「'*_`]*$/i;

/** The keys that a sentence gives a menu's question, as in `header "Store", question "Which?"`. */
export function keysBefore(document: QuestionDocument, set: WrittenSet) {
  const asked = set.questions[0]?.textSpan;
  const before = asked && asked.start < set.span.start ? textBefore(document, asked.start).slice(-200) : "";
  const [keys, header] = KEYS_IN_SENTENCE.exec(before) ?? [];
  // With no colon and no header, "question" is a word of the sentence.
  const isKey = keys !== undefined && (header !== undefined || keys.includes(":"));
  return asked && isKey ? { start: asked.start - keys.length, header } : undefined;
}

const ARTICLES = "(?:(?:the|an?|your|one|another|single|second|third|final|separate|built-in|interactive) )*";
const USE_VERB = new RegExp(`\\b(?:use|call|invoke|run) ${ARTICLES}$`, "i");
const MEANS = new RegExp(`(?:^|\\s+|\\b)(?:via|with|through|(?:by )?(?:\\w+ly )?(?:using|calling)) ${ARTICLES}$`, "i");
const NOUN = /\b(an?|one|each|every|single|multi-tab) $/i;
const CLAUSE_START = /(?:^[\s>]*(?:[-*+]|\w{1,2}[.)])?|[.,:;→—(]|\bthen)[\s*_]*$/i;
const SAYS_ASK = /\b(?:ask|confirm|clarif|offer|prompt|present|request|question)[^.]*$/i;
/** Alone, any other verb, as in "to batch the updates", would tell the agent to do that itself. */
const TO_ASK = /^ to (?:ask|confirm|clarify|offer|prompt|present|request|let|inform|get|gather|collect|guide)\b/;
/** What it is the user who does. */
const TO_ANSWER = /^ to (?:choose|select|pick|decide|approve|validate)\b/;
/** The block says these itself, and is what a last "with" led into. */
const AFTER_NAME =
  /^(?: (?:tool|call|widget)\b| ?(?:ツール|工具|도구))?(?: \(`?multiSelect:? ?\w*`?\)| with `?multiSelect(?::? ?true)?`?| (?:with|to ask|to prompt)(?=[*_]*:))?/;
/** "By means of", in Japanese and Korean after the name, and in Chinese before it. */
const MEANS_AFTER = /^ ?(?:を(?:使って|使用して|使用し|使い|用いて)、?|で|[을를] 사용(?:하여|해) |으?로 )(?=\p{L})/u;
const USED_ALONE = /^ ?を(?:(使用し|使い)(?=ます)|使用する|使う)/;
const MEANS_BEFORE = /(?:使用|通过|调用|用) ?$/;

/** Makes a sentence say the same without the tool's name. Nothing where its grammar is not known, or in a heading. */
export function withoutName({ text, lines }: QuestionDocument, name: Span): Edit | undefined {
  const line = lines.lineAt(name.start);
  if (/^[\s>]*#{1,6}\s/.test(lines.content(line))) return undefined;
  let { start, end } = name;
  start -= /#(?:tool:)?$/.exec(text.slice(Math.max(0, start - 6), start))?.[0].length ?? 0;
  while (/[`*]/.test(text[end] ?? "") && text[start - 1] === text[end]) [start, end] = [start - 1, end + 1];
  end += AFTER_NAME.exec(text.slice(end, end + 60))?.[0].length ?? 0;
  const before = text.slice(Math.max(lines.start(line), start - 200), start);
  const after = text.slice(end, Math.min(lines.end(line), end + 200));
  const put = (words: string, back = 0, on = 0) => ({ start: start - back, end: end + on, text: words });
  const like = (model: string, words: string) => (/^\s*\p{Lu}/u.test(model) ? capitalised(words) : words);

  const [verb] = USE_VERB.exec(before) ?? [];
  const [purpose, initial = ""] = /^(?: to|,) (\p{L})/u.exec(after) ?? [];
  if (verb && purpose && TO_ASK.test(after)) return put(like(verb, initial), verb.length, purpose.length);
  const isOwnAim = after.startsWith(" to ") && !TO_ANSWER.test(after);
  if (verb) return put(like(verb, isOwnAim ? "ask the user in order" : "ask the user"), verb.length);

  const [means] = MEANS.exec(before) ?? [];
  if (means) {
    const clause = before.slice(0, -means.length);
    if (!CLAUSE_START.test(clause) || /\p{L}[*_]*$/u.test(clause))
      return put(SAYS_ASK.test(clause) ? "" : " by asking the user", means.length);
    const own = means.trimStart();
    return purpose ? put(like(own, initial), own.length, purpose.length) : put(like(own, "ask the user"), own.length);
  }

  const [bare, polite] = USED_ALONE.exec(after) ?? [];
  if (bare) return put(polite ? "質問し" : "質問する", Number(before.endsWith(" ")), bare.length);
  const [particle] = MEANS_AFTER.exec(after) ?? [];
  if (particle) return put("", 0, particle.length);
  const [chinese] = MEANS_BEFORE.exec(before) ?? [];
  if (chinese)
    return /^ ?[询提问让向请确收呈展获]/.test(after)
      ? put("", chinese.length, Number(after[0] === " "))
      : put("询问用户", chinese.length);

  const [noun, article = ""] = NOUN.exec(before) ?? [];
  if (noun && !/^ (?!with |for |to )\p{L}/u.test(after))
    return put(`${article.replace(/^(a)n$/i, "$1")} prompt`, noun.length);
  if (before.endsWith(" (") && after.startsWith(")")) return put("", 2, 1);
  if (/^[:：]/.test(after) && /[\u3040-\u9fff]/.test(before + after))
    return put(/[\u3040-\u30ff]/.test(before + after) ? "質問" : "询问用户");
  if (!CLAUSE_START.test(before)) return undefined;
  const model = /(?:[,;(]|then)[\s*_]*$/i.test(before) ? "a" : "A";
  if (/^(?:[*_]*[:：]|[*_]* \(|[*_]*$| (?:with|for)\b)/.test(after)) return put(like(model, "ask the user"));
  const [next, first = ""] = /^ (?:to |(?=(?:choices|options|選択肢)))(\p{L})/u.exec(after) ?? [];
  return next ? put(like(model, first), 0, next.length) : undefined;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
