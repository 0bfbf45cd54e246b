/** The few words that the readers know. Structure finds a question; these only name its parts. */

export const OPTIONS_WORD =
  "options|choices|opciones|opções|optionen|opzioni|choix|варианты|опции|選択肢|オプション|选项|選項|선택지|옵션";

export const QUESTION_WORD = "question|pregunta|pergunta|frage|domanda|вопрос|質問|问题|問題|질문";

export type Role = keyof typeof KEYS;

const KEYS = {
  questions: "questions",
  question: `(?:${QUESTION_WORD})(?: text)?|prompt|message|q`,
  header: "header|ヘッダー|헤더",
  options: OPTIONS_WORD,
  multiSelect: "multi[-_ ]?select|multiple|allow_?multiple",
  type: "type",
  id: "id",
  placeholder: "placeholder",
  label: "label|name",
  description: "description",
};
const ROLES = Object.keys(KEYS) as Role[];
const ROLE_NAME = new RegExp(`^(?:${ROLES.map((role) => `(${KEYS[role]})`).join("|")}) ?\\d{0,2}$`, "i");

/** What a key stands for, in a row of these words. */
export function roleOf(key: string, words: string): Role | undefined {
  const match = ROLE_NAME.exec(key);
  const role = match ? ROLES.find((_, index) => match[index + 1]) : undefined;
  // "Question 1: Scope" is a title, and in "`question`: What is asked" the key is only being explained.
  if (role === "question" && /\d$/.test(key) && !/["“?？]/.test(words)) return undefined;
  return role && words.startsWith("`") && !/["?？]|:\W*$|true|false/.test(words) ? undefined : role;
}

/** The types that a question tool knows. A list with another is some other program's form. */
export const KNOWN_TYPE = /choice|text|yes.?no|select|single|multi|confirm|boolean/i;

export const ASKS = /[?？](?![\w/=])/;

/** "Question 2 — ", which begins the title of one among several. */
export const NUMBERED = new RegExp(`^\\**(?:${QUESTION_WORD}|q|tab) ?\\d+[\\s.:：)—–-]*`, "i");

export const OR = "\\s(?:or|ou?|oder|или|또는)\\s|\\s?(?:または|或者?|还是|か(?=「))";

/** In the header of a table whose rows have options of their own. */
export const OPTIONS_COLUMN = new RegExp(`[^|]{4}\\|[\\s*]*(?:${OPTIONS_WORD})[\\s*]*\\|$`, "i");

export const ENDS_IN_COLON = /[:：][\s*_`]*$/;

/** A lead-in to things to pick from. */
const CHOOSING =
  "offer|cho[io]|select|pick|decide|which|whether|how (?:to|they)|ask(?: the user)? (?:what|how|where)|elegir|escolh|wähl|scegli";
export const OFFERS = new RegExp(`${OPTIONS_WORD}|\\b(?:${CHOOSING})|выб[еори]|選[択んば]|选择|선택`, "i");

/** A lead-in to things to do, to check or to ask about, which nobody picks from. */
export const ENUMERATES =
  /\b(?:steps|criteria|checks|cases|rules|questions|fields|information|details|topics|examples|in order|about|when|collect|gather)\b[^,.:]{0,30}\W*$|以下の(?:質問|情報|項目)|以下(?:问题|信息)|收集|収集|수집/i;

export const PICKS_SEVERAL =
  /multi[-_ ]?(?:select|choice)(?!\W{0,6}(?:false|no\b))|multiple\W{1,4}true|\b(?:select|choose|pick|check) (?:all|any|multiple|several|one or more)\b|mehrfach|s[eé]le\S+ m[uú]ltipl[ae]|множествен|複数選択(?!不)|マルチセレクト|多选|複選|(?:복수|다중) ?선택/i;

/** What follows is an example, and not what is asked. */
export const FOR_EXAMPLE = /(?:e\.g\.|such as|\blike|examples?|例|如|예)[\s,:：]*$/i;

/** "Put them all in one call". */
export const ONE_CALL = /\b(?:in|into|as|use|with) (?:one|a single)\b[^.]{0,40}\bcall\b/i;

/** In an option's own words: it is not always offered. An "(if …)" inside a sentence is about what the option does. */
export const CONDITION =
  /(?=[ociwu])(?:(?<=[([#]\s?[*_]{0,2})(?:only(?! [a-z]+ )|only (?:on|in)|conditional|when|unless)|(?<=(?:[([—–#]|\s-)\s?[*_]{0,2})(?:only (?:if|when|for)|if(?! you|[^)\n]*\)(?:\.| [a-z]))))\b[^)\]\r\n]{0,60}|\b(?:show|offer|includ|appear|omit|hid)\w*(?: this| it)?(?: option)?(?: only)? (?:if|when|unless)\b|\b(?:if|when|where) (?:applicable|available|relevant)\b/i;

/** An item that tells the model when or how to make options, and is not one itself. */
export const INSTRUCTION =
  /^[\s*_(#/]*(?:(?:if|when|unless|for each|one (?:\w+ )?(?:per|for)|plus|up to|etc|default(?=\W{0,2}:)|note(?=\W{0,2}:))\b|\.{3}|…)/i;

/** Beside `Options`: they are made or picked at run time. */
export const MADE_LATER =
  /\b(?:depend\w*|only|that appl\w+|per|each|if|(?<!defaults? )from(?! these| the following)|dynamic\w*|examples?|such as)\b|e\.g/i;

/** In an item: it is about the question, and no answer to it. */
export const ABOUT_ASKING =
  /\b(?:the user|options|questions?|recommendation|header|labels?|descriptions?|multiSelect|must|should)\b|^context$|^tab\b/i;
