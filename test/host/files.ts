import { BAD_DEFAULT, FRONT_MATTER, GOOD, LABEL_AS_DEFAULT, NO_DEFAULT } from "../support/samples";

/** VS Code gives each of these a language of its own. */
export const KINDS = ["a.md", "kind/SKILL.md", "a.prompt.md", "a.instructions.md", "a.agent.md", "a.mdc", "a.mdx"];

/** The folder that the suite runs in. */
export const FILES = {
  ...Object.fromEntries(KINDS.map((name) => [name, BAD_DEFAULT])),
  "good.md": GOOD,
  "fix.md": LABEL_AS_DEFAULT,
  "on-save.md": GOOD,
  "closed/never-opened.md": BAD_DEFAULT,
  "team/a.md": NO_DEFAULT,
  "team/a.md.tmpl": BAD_DEFAULT,
  "unguided/SKILL.md": FRONT_MATTER + GOOD,
  "by-command/SKILL.md": FRONT_MATTER + GOOD,
  ".vscode/settings.json": JSON.stringify({
    "files.autoSave": "off",
    "editor.codeActionsOnSave": { "source.fixAll.skillQuestions": "explicit" },
  }),
};
