/** What an agent does with a file before its model reads it, as seen in the real program. */
export interface Loading {
  /** The hidden folders in which it looks for skills, as `.claude` in `.claude/skills`. */
  readonly skillHomes: readonly string[];
  /** It does not load a SKILL.md that has one of these. */
  readonly refuses: readonly SkillFlaw[];
  readonly substitutions: readonly Substitution[];
  /** The files from which it strips top-level comments. */
  readonly stripsCommentsIn?: RegExp;
  /** It loads skills that were written for other agents, whose authors may never have meant them for it. */
  readonly isGuest?: boolean;
}

export type SkillFlaw = EncodingFlaw | "no-front-matter" | "invalid-yaml" | "no-name" | "no-description";

/** How a file's bytes differ from plain UTF-8. */
export type EncodingFlaw = "byte-order-mark" | "utf-16" | "other-encoding";

/** `command` is Markdown in `.claude/commands` or in a plugin. */
export type FileRole = "skill" | "command" | "toml-command" | "GEMINI.md";

export type Substitution = { readonly in: readonly FileRole[] } & (
  | {
      /** `$5` becomes an argument. */
      readonly syntax: "argument";
      /** With no such argument it is replaced all the same. */
      readonly always: boolean;
      /** A backslash before the `$` does not save it. */
      readonly noEscape?: boolean;
    }
  | {
      /** `` !`cmd` `` is run. */
      readonly syntax: "shell";
      /** Only at a line's start or after white space. */
      readonly needsSpace: boolean;
    }
  | {
      /** ` @name` becomes a file's text. */
      readonly syntax: "import";
    }
  | {
      /** The tags of the file's host: `{{args}}`, `!{…}` and `@{…}`. */
      readonly syntax: "tag";
    }
);
