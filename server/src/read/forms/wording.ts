/** How authors say that something is a sketch, may change at run time, or is an example of what not to do. */

const either = (...patterns: string[]) => new RegExp(patterns.join("|"), "iu");

/** A few words within one sentence. */
const GAP = "[^.!?\\n]{0,60}";

const SLOT =
  "\\[[^[\\]]{1,200}\\]|\\$?\\{\\{?[^{}]{1,200}\\}\\}?|<[^<>]{1,200}>|\\$[A-Z_][A-Z_\\d]+|\\$\\([^()]{1,200}\\)";
const HAS_SLOT = new RegExp(SLOT);
const IS_SLOT = new RegExp(`^(?:${SLOT}|\\.{3}|…|etc\\.?)(?: ?\\([^()]{0,80}\\))?$`);

/** Claude Code keeps this label for itself, so its brackets mark no slot. */
const RESERVED = "[No preference]";

/** The whole text is for the model to fill in, as `[Area]` or `...` is. */
export function isPlaceholder(text: string): boolean {
  return text !== RESERVED && IS_SLOT.test(text);
}

export function hasPlaceholder(text: string): boolean {
  return text !== RESERVED && (HAS_SLOT.test(text) || IS_SLOT.test(text));
}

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
  "\\b(?:if|when|unless|only|optional|conditional\\w*|omit\\w*|either|batch|(?:call|round) \\d)\\b",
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
);

const VERDICT = "incorrect|wrong|bad|invalid|broken|anti-?patterns?|avoid|don['’]?ts?|do not|never|before|old|problem";
const NOUN = "examples?|usage|use|patterns?|way|calls?|approach|format|code|practice";

/** Heads an example of what not to do. */
export const MARKED_WRONG = either(
  "[❌✗✘✖🚫👎]",
  `^[^\\p{L}]{0,12}(?:(?:an? )?example\\W{1,4})?(?:${VERDICT})(?: (?:${NOUN}))?[*_ ]{0,4}(?:$|[:(!—–,.]|-+ )`,
  `\\((?:incorrect|wrong|bad|invalid|broken)\\b|\\b(?:incorrect|wrong|bad|invalid|broken) (?:${NOUN})\\b`,
  "\\banti-?patterns?\\b|\\bcounter-?example|\\b(?:common|typical) (?:mistakes?|errors|pitfalls)\\b|\\bnot to do\\b",
  "\\b(?:don['’]?t|do not|never|avoid) (?:do|doing|write|writing) (?:this|it|the following)\\b|\\bnot (?:like )?this\\W*$",
  "\\b(?:this|these|following|below)(?: \\w+)? (?:(?:is|are) (?:wrong|incorrect|invalid|rejected)|fails|breaks)\\b",
  "\\b(?:will|would) (?:fail|error|be rejected)\\W*$|\\btoo many (?:options|questions)\\b|\\.toThrow|\\braises\\(",
  "错误(?:示例|写法|做法|用法)|反例|悪い例|잘못된 (?:예|사용)",
);

/** Heads the example that follows a wrong one. */
export const MARKED_RIGHT = either(
  "^[^\\p{L}]{0,12}[✅✓✔👍]",
  "^[^\\p{L}]{0,12}(?:(?:an? )?example\\W{1,4})?(?:correct|right|good|better|valid|fix|fixed|do|after|instead|solution)" +
    `(?: (?:${NOUN}|this))?[*_ ]{0,4}(?:$|[:(!—–,.]|-+ )`,
  "\\binstead\\W*$|正确|良い例|올바른",
);

/** Stands just before a tool's name to say that the tool is not used here. */
export const NOT_THE_TOOL =
  /\b(?:not|never|no|without|n['’]t|instead of|rather than|avoid)(?: (?:use|using|call|calling|invoke|via|with|through|need|an?|the))*[ `*_]*$/i;
