/** How authors say that something is a sketch, may change at run time, or is an example of what not to do. */

// The `u` flag beside `i` would make these take longer to compile than a thousand files take to check.
const either = (...patterns: string[]) => new RegExp(patterns.join("|"), "i");

/** Marks and emoji at the start of a line, before its first word. */
const LEAD = "^[^a-z\\u00c0-\\u1fff\\u3040-\\ud7ff]{0,14}";

/** A few words within one sentence. */
const GAP = "[^.!?\\n]{0,60}";

/** Opens a note that a quick fix moved out of a call. It is about one option, and no cue for the call itself. */
export const MOVED_NOTE = /^[\s>]*About (?:".*"|this call) \(\S+\):/;

/** Beside a call with too few options: it is not shown in full. */
export const SHORTENED = /\b(?:shortened|abbreviated|abridged|truncated|simplified|excerpt|for brevity|schema)\b/i;

/** In an option's own text: it is not always offered. */
export const SOMETIMES_OFFERED = either(
  "\\b(?:only|also) (?:show|offer|includ|list|present|appear|display|add)\\w*( this| it)?( option)? (?:if|when|for|in|on)\\b",
  "\\b(?:shown?|offer(?:ed)?|included?|present(?:ed)?|appears?|omit(?:ted)?|hide|hidden)(?: this| it)?(?: option)?(?: only)? (?:if|when|unless)\\b",
  "[([]\\s*(?:only\\b|conditional|(?:if|when|unless) )",
  "\\b(?:if|when|where|as) (?:applicable|available|relevant)\\b",
);

/** In a comment or remark among a list's items: some are left out, or are not always there. */
export const REMARK_ON_COUNT = either(
  "\\.{3}|…",
  "\\b(?:etc|more|others|additional|remaining|repeat\\w*|each|per|dynamic\\w*|generated?|populated?|up to)\\b",
  "\\b(?:if|when|unless|optional|conditional\\w*|omit\\w*|either|batch|(?:call|round) \\d)\\b",
  "^\\W*only\\b|\\bonly (?:for|on|in|with|show)|^\\W{0,8}(?:\\S+ ){1,3}only\\W*$",
);

/** In the prose beside a list: what is asked is picked from it, added to it, or asked in parts. */
export const LIST_MAY_CHANGE = either(
  `\\b(?:only|just)\\b${GAP}\\b(?:applicable|relevant|that apply|that (?:are|were|exist|match|fit|make))`,
  `\\b(?:include|show|offer|present|list|keep|ask) only\\b|\\bonly (?:include|show|offer|present|list|ask (?:the|those|about|for|what))\\b`,
  "\\b(?:applicable|relevant|matching|appropriate|contextual|candidate|possible) (?:options|choices|ones|questions)\\b",
  "\\b(?:as|if|where|when) (?:applicable|appropriate|relevant)\\b|\\bwhichever\\b|\\bsubset\\b|\\bdynamically\\b",
  `\\b(?:omit|hide|drop|remove|exclude|filter|leave out|skip (?:any|the|those)|add|append|replace|adapt|tailor|vary|trim)\\b${GAP}\\b(?:options?|choices?|questions)\\b`,
  `\\b(?:options?|choices?)\\b${GAP}\\b(?:depends?|vary|varies|omitted|hidden|filtered|only (?:if|when|appears?|shown?))\\b`,
  "\\b(?:pick|choose|select|offer|show|present|use)(?: the)? (?:(?:top|best|up to|at most) [2-4]|[23] ?(?:-|–|to|or) ?[34])\\b",
  `\\b(?:split|spread|paginat\\w+)\\b${GAP}\\b(?:calls|questions|rounds|batches|pages|prompts)\\b|\\bin (?:two |\\d )?(?:batches|rounds)\\b`,
  "\\bone (?:option|entry|choice) (?:per|for each)\\b",
  "\\b(?:the )?(?:[2-4]|two|three|four) (?:most|best|likeliest)\\b|\\b(?:[2-4]|two|three|four) at a time\\b",
  "\\b(?:two|three|[23]|several|multiple|separate|successive|sequential) (?:\\S+ )?(?:calls|rounds|batches|pages)\\b",
);

/** Above a list: the author knows the tool's limit, or has the list shown as text, where there is none. */
export const BEYOND_THE_TOOL = either(
  "\\b(?:max(?:imum)?(?: of)?|at most|up to|limited to|caps? at|only (?:supports|allows|takes)|more than) (?:4|four) (?:options|choices)\\b",
  "\\b(?:4|four)[- ]option (?:limit|cap|max)|\\boptions? limit\\b|\\bfall(?:s|ing)? ?back\\b[^.]{0,40}(?:text|list|menu|:\\W*$)",
  "\\b(?:tool|AskUserQuestion|ask_user|request_user_input)\\W{1,4}(?:is |isn't |tool is )?(?:unavailable|not available|missing)",
  "(?<!(?:\\bnot|\\bnever|n['’]t|\\bno|instead of|rather than|\\bavoid)\\b[^.]{0,60})\\b(?:as|in|with) (?:an? )?(?:plain[- ]text|numbered (?:text|list)|text menu)",
  "\\b(?:4|four) (?:options|choices) (?:at most|max)|\\b(?:becomes|replaced? (?:it )?(?:by|with)) (?:an? )?(?:plain|numbered|text)\\b",
  "\\b(?:otherwise|if not),? (?:print|show|display|list)\\b[^.]{0,40}:\\W*$",
  "\\b(?:print|display|output)(?: \\w+){0,2} (?:summary|report|banner)[*_]{0,2}:\\W*$",
);

/** A question that the document settles itself, as a design record or a quiz does. */
export const SETTLED =
  /^[\s>*_-]*(?:decision|decided|resolution|resolved|chosen|selected|(?:correct |user )?answer)[*_]{0,2}:/i;

/** Code that tests a program, in which a faulty call is a fixture. */
export const TEST_CODE =
  /\bexpect\(|\bassert(?:\.\w+|[A-Z]\w+|_eq!|!)?\(|(?:^|\s)(?:it|test|describe)\(["'`]|\bdef test_|\bfunc Test|#\[test\]/;

const VERDICT =
  "incorrect|wrong|bad|invalid|broken|anti-?patterns?|avoid|don['’]?ts?|do not|never|before|old|problem" +
  "|fails|rejected|ng|errado|incorrect[oa]|incorreto|falsch|mauvais|sbagliato|неправильно|неверно|плохо|错误|誤り";
const NOUN = "examples?|usage|use|patterns?|way|calls?|approach|format|code|practice";

/** Heads an example of what not to do. */
export const MARKED_WRONG = either(
  "[❌✗✘✖]|🚫|👎",
  `${LEAD}(?:(?:an? )?example\\W{1,4})?(?:${VERDICT})(?: (?:${NOUN}))?[*_ ]{0,4}(?:$|[:：(!—–,.]|-+ )`,
  `\\((?:incorrect|wrong|bad|invalid|broken)\\b|\\b(?:incorrect|wrong|bad|invalid|broken) (?:${NOUN})\\b`,
  "\\banti-?patterns?\\b|\\bcounter-?example|\\b(?:common|typical) (?:mistakes?|errors|pitfalls)\\b|\\bnot to do\\b",
  "\\b(?:don['’]?t|do not|never|avoid) (?:do|doing|write|writing) (?:this|it|the following)\\b|\\bnot (?:like )?this\\W*$",
  "\\b(?:this|these|following|below)(?: \\w+)? (?:(?:is|are) (?:wrong|incorrect|invalid|rejected)|fails|breaks)\\b",
  "\\b(?:will|would) (?:fail|error|be rejected)\\W*$|\\btoo many (?:options|questions)\\b|\\.toThrow|\\braises\\(",
  "\\bInputValidationError\\b|\\b(?:to|steps to) reproduce\\b|\\bexceeds (?:the )?(?:\\S+ )?(?:limit|max)",
  "^[\\W\\d]{0,14}(?:bad|wrong|incorrect|avoid)\\b[^.]{0,60}[:>]\\W*$|\\b(?:instead of|rather than|used to be)(?: this)?:\\W*$",
  "错误(?:示例|写法|做法|用法)|反例|悪い例|잘못된 (?:예|사용)",
);

/** A word of failure in such a line is about the skill's task, and is no verdict on the question below. */
export const ABOUT_THE_TASK = either(
  // "If this fails, ask:"
  "^[\\W\\d]{0,14}(?:(?:if|when|on) [^.]{0,200}, (?:then )?)?(?:ask|prompt|confirm|(?:use|call) \\W{0,3}ask)",
  // "If the file has an invalid format", but not "If you write it so, the call is invalid".
  "^[\\W\\d]{0,14}(?:if|when) (?!.*(?:\\b(?:this|these|it|you|calls?|options?|questions?|tool|examples?)\\b|ask|_user))",
  // "Step 2: Fix broken code"
  "^[\\W\\d]{0,14}(?:step|phase) \\d[\\w.]{0,4}\\W{1,4}(?:fix|find|review|handle|detect|check|scan|report|remove)\\b",
  // A tally, as in "✗ Missing: {count}".
  "^[\\W\\d]{0,14}[a-z ]{1,30}: (?:\\d+|\\{\\w+\\})\\s*$",
);

/** Opens an entry of a change log, in which a faulty call is the one that used to do harm. */
export const MENDED = /^[\W\d]{0,14}(?:fixed\b|fix(?:\([\w-]+\))?:)/i;

/** Just below an example. */
export const WAS_WRONG =
  /^\W{0,14}(?:this|that|the (?:\w+ )?above)(?: \w+)? (?:is (?:wrong|incorrect|invalid|rejected)|fails|will fail)\b/i;

/** Heads the example that follows a wrong one. */
export const MARKED_RIGHT = either(
  `${LEAD}(?:[✅✓✔]|👍)`,
  `${LEAD}(?:(?:an? )?example\\W{1,4})?(?:correct|right|good|better|valid|fix|fixed|do|after|instead|solution)` +
    `(?: (?:${NOUN}|this))?[*_ ]{0,4}(?:$|[:(!—–,.]|-+ )`,
  "\\binstead\\W*$|正确|良い例|올바른",
);

/** The words around a tool's name say that the tool is not used here. */
export function isDenied(before: string, after: string): boolean {
  return (NOT_THE_TOOL.test(before) && !FAILS_TO_USE.test(before)) || NOT_USED.test(after);
}

/** In a list of mistakes, "❌ Not using the tool" says to use it. */
const FAILS_TO_USE = /[❌✗].*\bnot (?:using|calling)[ `*_]*$/i;

/** Just before the name. */
const NOT_THE_TOOL =
  /\b(?:not|never|no|without|n['’]t|instead of|rather than|avoid)(?: (?:use|using|call|calling|invoke|via|with|through|need|an?|the))*[ `*_]*$|(?:不要?|禁止)(?:使用|调用|用)[ `*_]*$/i;

/** The same, just after the name. */
const NOT_USED =
  /^[ `*_]*(?:tool )?(?:(?:can['’]?t|cannot|must not|should not) be used|(?:is not|isn['’]t) used|[はを] ?使(?:わ|用しな|用せ))/i;
