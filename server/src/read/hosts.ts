import type { Host, Tag } from "../questions/host";
import { LIMITS } from "./limits";
import { Finder } from "./markdown/finder";
import { mayHoldQuestions } from "./may-hold-questions";
import { readPrompt } from "./toml";

const TEMPLATE = /\.(?:tmpl|tpl|template|gotmpl|j2|jinja2?|njk|hbs|handlebars|mustache|liquid|twig|tera)(?:\.\w+)?$/i;
const MDX = /\.mdx(?:\.\w+)?$/i;
const TOML = /\.toml$/i;

const HTML_COMMENT = { open: "<!--", close: "-->" };
const MDX_COMMENT = { open: "{/*", close: "*/}" };

/** The one place that tells, from a file's path, what surrounds its Markdown. */
export function hostOf(source: string, path?: string): Host {
  if (TOML.test(path ?? "")) {
    const prompt = readPrompt(source);
    const fault = prompt.fault !== undefined && mayHoldQuestions(source) ? prompt.fault : undefined;
    return {
      ...hostOf(prompt.text),
      ...prompt,
      path,
      source,
      fault,
      tags: tagsIn(prompt.text, path),
      sizeLimit: LIMITS.commandSize,
    };
  }
  const isMdx = MDX.test(path ?? "");
  return {
    path,
    source,
    text: source,
    sizeLimit: LIMITS.fileSize,
    isMdx,
    comment: isMdx ? MDX_COMMENT : HTML_COMMENT,
    tags: tagsIn(source, path),
    spell: (edits) => edits,
  };
}

/** In TOML an escape may stand in a tool's name or a block's opener, so a look at the source does not settle it. */
export function mayEscapeText(source: string, path = ""): boolean {
  return TOML.test(path) && source.includes("\\");
}

/** Gemini CLI's own: the arguments, a shell command, a file. */
const COMMAND_TAG = /\{\{args\}\}|[!@]\{(?:[^{}]|\{\{?[^{}]*\}\}?)*\}/g;

export function tagsIn(text: string, path = ""): Tag[] {
  if (!TOML.test(path)) return TEMPLATE.test(path) ? templateTags(text) : [];
  return [...text.matchAll(COMMAND_TAG)].map(({ index, 0: tag }) => {
    return { start: index, end: index + tag.length, isValue: true };
  });
}

/** Each opener with its closer, as Jinja, Liquid, Handlebars and Go share them. */
const TAG_CLOSERS = { "{{!--": "--}}", "{{{": "}}}", "{{": "}}", "{%": "%}", "{#": "#}" };

/** Handlebars' sections and comments, and Go's actions, which are written in the braces of a value. */
const STEERS = /\{[%#]|\{\{[-~]?\s*(?:[#/^!]|(?:if|else|end|range|with|define|block)\b|\$\w+\s*:?=)/y;

/** An opener with no closer before the next of its kind is text, as `{#anchor}` and a half-typed tag are. */
function templateTags(text: string): Tag[] {
  const kinds = Object.entries(TAG_CLOSERS).map(([open, close]) => {
    return { open, close, openers: new Finder(text, open), closers: new Finder(text, close) };
  });
  const tags: Tag[] = [];
  for (let start = text.indexOf("{"); start >= 0;) {
    const kind = kinds.find(({ open }) => text.startsWith(open, start));
    let end = start + 1;
    if (kind) {
      const closer = kind.closers.next(start + kind.open.length);
      if (closer < kind.openers.next(start + kind.open.length)) {
        end = closer + kind.close.length;
        STEERS.lastIndex = start;
        tags.push({ start, end, isValue: !STEERS.test(text) });
      }
    }
    start = text.indexOf("{", end);
  }
  return tags;
}
