import type * as Yaml from "yaml";
import type { SkillFlaw } from "../platforms/loading";
import type { Span } from "../questions/span";
import type { QuestionDocument } from "../questions/written";
import { LIMITS } from "../read/limits";
import { yamlScalar } from "../write/scalar";
import { queryExample } from "./examples";
import { fileKind, severityFor } from "./meaning/file-kind";
import type { FrontField, FrontMatter } from "./meaning/front-matter";
import { fileRule, type Finding, type RuleContext } from "./rule";
import { agentsThat } from "./wording";

export const skillNotLoaded = fileRule({
  name: "skill-not-loaded",
  severity: "warning",
  summary: "A target agent does not load the skill or command that holds a question.",
  explanation:
    "A question in a skill that does not load is never asked, and most agents say nothing about it. " +
    "[Agents](agents.md#which-skills-load) lists what each one refuses. A skill in one agent's folder, such as " +
    "`.claude/skills`, is judged by the targets that look there. It is an info where SKILL.md has no front matter " +
    "yet, or only a byte-order mark, which the editor reports while the file has no unsaved change. So is what " +
    "only OpenCode refuses, until `platforms` names it. A Gemini CLI command is reported when it is not valid TOML. " +
    "Nothing else about a skill is checked: [agnix](https://github.com/agent-sh/agnix) is a linter for that.",
  fix: "Puts a value in quotes, mends the marks around the front matter, or adds `name` from the folder and `description` from the first line of text.",
  example: {
    text: `---\nname: deploy\ndescription: Deploys a service: staging or production\n---\n\n${queryExample()}`,
    file: { path: "skills/deploy/SKILL.md" },
  },
  *checkFile(context) {
    const { host, sets } = context.document;
    if (host.fault !== undefined) {
      const message = `This is not valid TOML (${host.fault}), so the command does not load, and its questions are not checked.`;
      yield { span: { start: 0, end: 0 }, message };
    }
    if (sets.length === 0 || fileKind(context).role !== "skill") return;
    const findings = [...flawsOf(context)].flatMap((flaw) => refusal(flaw, context));
    yield* findings.length === 0 && context.file.encoding === MARK_FLAW.flaw ? refusal(MARK_FLAW, context) : findings;
  },
});

function refusal({ flaw, cause, advice, ...finding }: Flaw, context: RuleContext): Finding[] {
  const agents = fileKind(context).loaders.filter(({ loading }) => loading.refuses.includes(flaw));
  if (agents.length === 0) return [];
  const message = `${agentsThat(agents, "skip")} a skill ${cause}, so its questions are never asked there. ${advice}`;
  return [{ severity: severityFor(agents, context), ...finding, message }];
}

const MARK_FLAW: Flaw = {
  flaw: "byte-order-mark",
  cause: "that was saved with a byte-order mark",
  advice: "Save it as UTF-8 without one.",
  span: { start: 0, end: 0 },
  severity: "info",
};

interface Flaw extends Omit<Finding, "message"> {
  readonly flaw: SkillFlaw;
  readonly cause: string;
  readonly advice: string;
}

function* flawsOf(context: RuleContext): Generator<Flaw> {
  const { document } = context;
  const { text, lines } = document;
  const { frontMatter } = fileKind(context);
  const top = text.startsWith("\uFEFF") ? 1 : 0;
  const firstLine = { start: top, end: lines.end(0) };
  const lineEnd = lines.lineEndAt(0);

  if (!frontMatter) {
    const written = () =>
      ["---", ...NEEDED_KEYS.map((key) => startingLine(key, context, top)), "---", "", ""].join(lineEnd);
    yield {
      flaw: "no-front-matter",
      cause: "with no front matter",
      advice: 'Add its "name" and "description".',
      span: firstLine,
      severity: "info",
      fixes: () => fix("Add front matter", { start: top, end: top }, written()),
    };
    return;
  }

  const { gap, opener, closer, fields } = frontMatter;
  const unseen = { flaw: "no-front-matter", span: opener } as const;
  if (gap.start < gap.end) {
    const fixes = () => fix("Remove the blank lines above the front matter", gap, "");
    yield { ...unseen, cause: "whose front matter is not on line 1", advice: "Remove the lines above it.", fixes };
  }
  if (!closer || text[closer.start] === ".") {
    const fixes = () => (closer ? fix('Change to "---"', closer, "---") : []);
    const cause = "whose front matter is not closed";
    yield { ...unseen, span: closer ?? opener, cause, advice: 'End it with a line of "---".', fixes };
  }
  if (!closer) return;

  yield* yamlFlaws(document, frontMatter);
  for (const key of NEEDED_KEYS) {
    const field = fields.get(key);
    if (field?.value) continue;
    const at = key === "name" ? lines.start(lines.lineAt(opener.start) + 1) : closer.start;
    const written = () => startingLine(key, context, closer.end) + (field ? "" : lineEnd);
    yield {
      flaw: `no-${key}`,
      cause: `with no "${key}"`,
      advice: "Add it to the front matter.",
      span: field?.span ?? opener,
      fixes: () =>
        fix(`Add "${key}"`, field ? { ...field.span, end: field.valueStart } : { start: at, end: at }, written()),
    };
  }
}

const NEEDED_KEYS = ["name", "description"] as const;

/** What the agents that do load such a skill use in the key's place: its folder's name, and its first line of text. */
function startingLine(key: (typeof NEEDED_KEYS)[number], { file, document }: RuleContext, bodyStart: number): string {
  const body = document.text.slice(bodyStart, document.sets[0]?.span.start);
  const value = key === "name" ? file.path?.split("/").at(-2) : /^[# ]*(\p{L}.*)/mu.exec(body)?.[1];
  return `${key}: ${yamlScalar(value?.trim() ?? "")}`;
}

const PLAINLY_QUOTED = String.raw`"[^"\\]*"|'[^']*'`;
const ITEM = String.raw`(?:${PLAINLY_QUOTED}|\w[\w .()*/-]*)`;
const VALUE = String.raw`(?:[\w./(\x80-\uffff](?:[^:]|:\S)*|${PLAINLY_QUOTED}|\[(?:${ITEM}(?:, ?${ITEM})*)?\])`;
const SIMPLE_LINE = new RegExp(`^ *(?:- ${VALUE}|(?:- )?[\\w-]+:(?: +${VALUE})?)$`);
const LONG_TEXT = /^[\w-]+: [|>]-?(?=(\r?\n +)\S)(?:\1.*|\r?\n)+$/;

/** Most fields are simple values, nested only under a bare key, or one long text. Those are not worth parsing. */
function isSimple(source: string): boolean {
  const lines = source.split(/\r?\n/).filter((line) => !/^ *(?:#|$)/.test(line));
  const columns = new Set([0]);
  const fits = (line: string, index: number) => {
    const [above = "", indent] = [lines[index - 1], line.search(/\S/)];
    const isPlaced = above.endsWith(":") || index === 0 || (columns.has(indent) && indent <= above.search(/[^ -]/));
    columns.add(indent).add(line.search(/[^ -]/));
    return isPlaced && SIMPLE_LINE.test(line);
  };
  return LONG_TEXT.test(source) || lines.every(fits);
}

/** A line at the margin, below a blank one, that is neither a comment nor an item. */
const PARAGRAPH = /\n[ \t]*\r?\n([^\s#-].*)/;

function* yamlFlaws({ text }: QuestionDocument, { fields }: FrontMatter): Generator<Flaw> {
  for (const [key, field] of fields) {
    const source = text.slice(field.span.start, field.span.end);
    if (source.length > LIMITS.blockSize || isSimple(source)) continue;
    const { errors } = (require("yaml") as typeof Yaml).parseDocument(source, { prettyErrors: false });
    if (errors.length === 0) continue;
    const span = { start: field.valueStart, end: field.span.end };
    const paragraph = PARAGRAPH.exec(source);
    if (paragraph) {
      const end = field.span.start + paragraph.index + paragraph[0].length;
      yield {
        flaw: "invalid-yaml",
        cause: 'whose front matter runs on into its text, as far as the next "---"',
        advice: 'End the front matter with a line of "---" below its last key.',
        span: { start: end - (paragraph[1] ?? "").length, end },
      };
      return;
    }
    const meant = textMeant(text, field);
    yield {
      flaw: "invalid-yaml",
      cause: "whose front matter is not valid YAML",
      advice: meant === undefined ? `Mend "${key}".` : `Put the value of "${key}" in quotes.`,
      span,
      fixes: () => (meant === undefined ? [] : fix("Put the value in quotes", span, yamlScalar(meant, "double"))),
    };
  }
}

/** A bare text that starts on its key's line. Anything else may have been meant as a list or a mapping. */
function textMeant(text: string, { valueStart, span }: FrontField): string | undefined {
  const [first = "", ...later] = text.slice(valueStart, span.end).split(/\r\n?|\n/);
  const isText = /^[^"'|>]/.test(first) && later.every((line) => /^\s+[^\s#-]/.test(line));
  return isText ? [first, ...later].map((line) => line.trim()).join(" ") : undefined;
}

function fix(title: string, span: Span, text: string) {
  return [{ title, edits: [{ start: span.start, end: span.end, text }] }];
}
