import { PLATFORMS } from "../../platforms";
import { itemAt, type Span } from "../../questions/span";
import type { WrittenSet } from "../../questions/written";
import { queryExample } from "../examples";
import { type FileRule, type Finding, perFile, type RuleContext } from "../rule";
import { fileKind } from "./file-kind";
import type { FrontField } from "./front-matter";
import { EVERY_FORM } from "./judges";

const AGENT = PLATFORMS["claude-code"];
const ASK_TOOL = AGENT.tool?.name ?? "";

export const cannotAsk: FileRule = {
  name: "cannot-ask",
  severity: "warning",
  forms: EVERY_FORM,
  summary:
    "The question runs where no question tool exists: in a subagent, under `context: fork`, or where it is disallowed.",
  explanation:
    "Claude Code does not offer its question tool there, so the user is never asked. Neither `background: false` nor " +
    "the tool's name under `tools` changes that, and a file that lists it there, or orders its use, is reported even " +
    "with no written question. A subagent is a file in `.claude/agents`, or in a plugin's `agents` folder. Ask in the main " +
    "conversation and pass the answer on, or have the subagent return its question to its caller, which is not reported. " +
    "The same file does get the tool when it runs as the main session, with `--agent`. So one that names that flag, or " +
    "lists `Agent` under `tools` to start others, gets only an info.",
  example: { text: queryExample(), file: { path: ".claude/agents/deployer.md" } },
  check(set, context) {
    const message = whyNoTool(context);
    if (!message) return [];
    if (isAskedHere(set, context)) return [finding(set.marker, message, context)];
    const doubt = "the file also speaks of leaving questions to its caller";
    return isOrderedHere(set, context) ? [noted(set.marker, message, doubt)] : [];
  },
  checkFile(context) {
    const { text, sets, unread = [] } = context.document;
    const reason = whyNoTool(context);
    if (!reason || sets.some((set) => isAskedHere(set, context))) return [];
    const { role, settings } = fileKind(context);
    const span = role === "subagent" && toolIn(settings.get("tools"), context);
    if (!span) {
      const order = unread.find(({ start }) => text.startsWith(ASK_TOOL, start));
      return order && !(role === "subagent" && handsOver(context)) ? [finding(order, reason, context)] : [];
    }
    const message = `${AGENT.name} gives a subagent no question tool, even one that lists ${ASK_TOOL}, so the user is never asked. Have it return its questions to its caller.`;
    return [finding(span, message, context)];
  },
};

function finding(span: Span, message: string, context: RuleContext): Finding {
  const { role, settings } = fileKind(context);
  const leads =
    /\bAgent\b/.test(settings.get("tools")?.value ?? "") || /\bclaude --agent\b/.test(context.document.text);
  const doubt = 'it may be meant as the main session, which "claude --agent" starts with the tool';
  return role === "subagent" && leads ? noted(span, message, doubt) : { span, message };
}

function noted(span: Span, message: string, doubt: string): Finding {
  return { span, message: `${message} Only a note, since ${doubt}.`, severity: "info" };
}

const whyNoTool = perFile((context: RuleContext): string | undefined => {
  if (!context.targets.includes(AGENT.id)) return undefined;
  const { role, settings } = fileKind(context);
  if (role === "subagent") {
    return `${AGENT.name} gives a subagent no question tool, so the user is never asked. Ask before the subagent starts, and pass it the answer.`;
  }
  const place = role === "command" ? "the front matter" : "SKILL.md";
  if (settings.get("context")?.value === "fork") {
    return `${AGENT.name} gives a skill with "context: fork" no question tool, so the user is never asked. Remove that line from ${place}, or take the answer as an argument.`;
  }
  return settings.get("disallowed-tools")?.value.includes(ASK_TOOL)
    ? `"disallowed-tools" takes ${ASK_TOOL} from ${AGENT.name}, so the user is never asked. Remove it from that list in ${place}.`
    : undefined;
});

function toolIn(field: FrontField | undefined, { document }: RuleContext): Span | undefined {
  const start = field?.value.includes(ASK_TOOL) ? document.text.indexOf(ASK_TOOL, field.valueStart) : undefined;
  return start === undefined ? undefined : { start, end: start + ASK_TOOL.length };
}

function isAskedHere(set: WrittenSet, context: RuleContext): boolean {
  return set.block !== undefined || ((!set.call || set.call.platform === AGENT.id) && !isReport(set, context));
}

const CALLER = String.raw`\b(?:orchestrator|coordinator|caller|parent|(?:calling|main|lead) (?:agent|skill|command|session|conversation|thread))\b`;
const NAMES_CALLER = new RegExp(CALLER, "i");
const HANDED_TO_CALLER = new RegExp(
  String.raw`\b(?:return|report|hand|pass|send|relay)\b[^.\n]{0,60}\b(?:question|option|decision|checkpoint)[^.\n]{0,60}${CALLER}|` +
    String.raw`${CALLER}[^.\n]{0,40}\b(?:asks?|presents?|${ASK_TOOL})\b`,
  "i",
);
const REPORT_HEADING = /\b(?:returns?|output|report|response)(?: (?:format|template|contract|value))?\W*$/i;

const handsOver = perFile(({ document }) => HANDED_TO_CALLER.test(document.text));

/** What a subagent writes for its caller to ask. A call by the tool's name is its own, unless it stands in its report. */
function isReport(set: WrittenSet, context: RuleContext): boolean {
  if (fileKind(context).role !== "subagent") return false;
  const { text, layout } = context.document;
  const heading = itemAt(layout.headings, set.span.start, ({ span }) => span.start);
  if (set.fence && REPORT_HEADING.test(heading?.text ?? "")) return true;
  return !text.startsWith(`${ASK_TOOL}(`, set.span.start) && handsOver(context);
}

/** The line that leads to it names the tool, and nobody else who is to use it. */
function isOrderedHere({ lead }: WrittenSet, { document: { text, lines } }: RuleContext): boolean {
  if (!lead || !text.startsWith(ASK_TOOL, lead.start)) return false;
  return !NAMES_CALLER.test(lines.content(lines.lineAt(lead.start)));
}
