import { tagsAt } from "../questions/host";
import { touches, type Span } from "../questions/span";
import type { Caveat, QuestionDocument, WrittenSet } from "../questions/written";
import type { Finding } from "./rule";
import { quote } from "./wording";

/** A finding as an info that gives its reason, where the file casts doubt on it. Doubt never hides one. */
export function withDoubt(document: QuestionDocument, set: WrittenSet, rule: string, finding: Finding): Finding {
  const reason = set.block ? undefined : reasonToDoubt(document, set, rule, finding.span);
  return reason
    ? { ...finding, severity: "info", message: `${finding.message} Only a note, since ${reason}.` }
    : finding;
}

/** Where words mark a set as an example of what not to do, the reason that quotes them. */
export function markedAsWrong(document: QuestionDocument, set: WrittenSet): string | undefined {
  for (const line of linesLeadingTo(document, set)) {
    // "❌ Tests failed. Ask what to do:" is about the task.
    const isOrder = ORDER_TO_ASK.test(line);
    if (VERDICT.test(line) || (CROSS.test(line) && !isOrder))
      return `it is marked as a wrong example: ${quote(line.replace(/^[\s#*_/-]+|[\s*_]+$/g, ""))}`;
    if (isOrder || RIGHT.test(line)) break;
  }
  return undefined;
}

// The `u` flag beside `i` would make these take longer to compile than a thousand files take to check.
const VERDICT = /^\W*(?:incorrect|wrong|bad)(?:[ -](?:example|usage|pattern))?[*_ ]*(?:$|[:(>—–]|-+ )/i;
const CROSS = /^[\s#*_/-]*❌/;
const RIGHT = /^\W*(?:✅|(?:correct|right|good)\b)/i;
const ORDER_TO_ASK = /\b(?:ask|offer)\b|\buse \W*ask/i;
const CUT_AT_RUN_TIME =
  /\b(?:(?:include|show|offer|present) only|only (?:include|show|offer|present|the applicable))(?: \w+){0,3} (?:options|choices|questions)\b|\bthe (?:[2-4]|two|three|four) most \w+/i;
/** A list that is printed has no limit. */
const AS_TEXT =
  /(?<!(?:not|never|n['’]t|instead of|rather than)\b[^.]{0,60})\b(?:(?:as|in) (?:an? )?(?:plain[- ]text|numbered (?:text|list))|(?:print|display) (?:this|the) (?:menu|summary))/i;
/** Below a question in a design record or a quiz. */
const SETTLED = /^[\s>*_-]*(?:decision|resolution|answer)[*_]{0,2}:/i;

/** The rules that count what may be cut, added to or half read. */
const COUNTS = ["option-count", "question-count", "dropped-option"];

const DOUBTS: Readonly<Record<Caveat["kind"], string>> = {
  "half-read": "some options could not be read, near",
  template: "it reads as a format for the model to fill in:",
  conditional: "some options are not always offered:",
  unsure: "this may be a list of something other than options:",
};

function reasonToDoubt(document: QuestionDocument, set: WrittenSet, rule: string, at: Span): string | undefined {
  const wrong = markedAsWrong(document, set);
  if (wrong) return wrong;
  const tag = tagsAt(document.host, set.span).find(({ isValue }) => !isValue);
  if (tag) return `the template decides what it holds: ${quote(document.text.slice(tag.start, tag.end))}`;
  const isCount = COUNTS.includes(rule);
  const { text, lines } = document;
  const [nearest = ""] = linesLeadingTo(document, set);
  // A list's own question may stand between it and the order to ask.
  const order = set.lead ? lines.content(lines.lineAt(set.lead.start)).slice(0, CUE_REACH.characters) : "";
  const cut = isCount && CUT_AT_RUN_TIME.exec(`${nearest} ${order}`);
  if (cut) return `its options are cut at run time: ${quote(cut[0])}`;
  if (!set.dialect) {
    const printed = AS_TEXT.exec(`${nearest}. ${order}`);
    if (printed) return `it is shown as text: ${quote(printed[0])}`;
    const below = lines.start(lines.lineAt(set.span.end) + 1);
    const settled = !set.questions[0]?.header && SETTLED.exec(text.slice(below, below + 100));
    if (settled) return `the file answers it itself: ${quote(settled[0].replace(/\W/g, ""))}`;
  }
  const caveat = set.questions.find(
    ({ span, caveat }) => caveat && (set.questions.length === 1 || touches(span, at.start)),
  )?.caveat;
  // Doubt about a question's options leaves it one question.
  const countsOptions = isCount && rule !== "question-count";
  if (!caveat || !(countsOptions || caveat.kind === "template" || caveat.kind === "unsure")) return undefined;
  return `${DOUBTS[caveat.kind]} ${quote(text.slice(caveat.span.start, caveat.span.end))}`;
}

/** How far cues are looked for, so that a line of megabytes or a long fence costs no more than any other. */
const CUE_REACH = { lines: 6, characters: 600 };

const CONTAINER_MARKS = /^(?:[\s>]|[-*+] |\d{1,9}[.)] )*/;

/** The two lines with words that lead to a set, the nearest first. They stop at a heading, and at another fence. */
function linesLeadingTo({ text, lines }: QuestionDocument, set: WrittenSet): string[] {
  const first = lines.lineAt(set.span.start);
  const opening = set.fence && lines.lineAt(set.fence.span.start);
  const lead: string[] = [];
  for (let line = first; line >= Math.max(0, first - CUE_REACH.lines) && lead.length < 2; line--) {
    const start = lines.start(line);
    const source = text.slice(start, Math.min(lines.end(line), set.span.start, start + CUE_REACH.characters));
    const words = source.replace(CONTAINER_MARKS, "");
    const isCode = opening !== undefined && line >= opening;
    if (!isCode && /^(?:```|~~~)/.test(words)) break;
    if (line === opening || /^[\s*_`]*$/.test(words) || (isCode && line === first)) continue;
    lead.push(words);
    if (!isCode && words.startsWith("#")) break;
  }
  return lead;
}
