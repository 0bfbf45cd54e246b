// Writes the config file's JSON schema, and the same settings into package.json, from the code's own tables.
import { readFileSync, writeFileSync } from "node:fs";
import { PLATFORMS } from "../server/src/platforms";
import { PLATFORM_IDS } from "../server/src/questions/model";
import { RULES } from "../server/src/rules";
import { CONFIG_NAME, LEVELS } from "../server/src/workspace/config";

const globs = (description: string) => ({
  type: "array",
  items: { type: "string", minLength: 1 },
  default: [],
  description,
});

const SETTINGS = {
  platforms: {
    type: "array",
    items: { type: "string", enum: PLATFORM_IDS, enumDescriptions: PLATFORM_IDS.map((id) => PLATFORMS[id].name) },
    minItems: 1,
    uniqueItems: true,
    default: PLATFORM_IDS,
    description:
      "The agents that the skills must work on. A rule that comes from one agent applies only if it is listed.",
  },
  rules: {
    type: "object",
    properties: Object.fromEntries(
      RULES.map(({ name, summary }) => [name, { type: "string", enum: LEVELS, markdownDescription: summary }]),
    ),
    additionalProperties: false,
    default: {},
    description: "A level for each rule, in place of its own: error, warning, info or off.",
  },
  include: globs(
    "Globs of files to read besides .md, .markdown, .mdx, .mdc and Gemini CLI's commands, such as *.md.tmpl.",
  ),
  ignore: globs("Globs of files and folders to leave unchecked."),
};

export function configSchema() {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: CONFIG_NAME,
    type: "object",
    allowTrailingCommas: true,
    properties: {
      $schema: { type: "string" },
      ...SETTINGS,
      baseline: {
        type: "string",
        minLength: 1,
        description: "A file of known faults, which pass. `check --update-baseline` writes it.",
      },
    },
    additionalProperties: false,
  };
}

export function editorSettings() {
  return Object.fromEntries(
    Object.entries(SETTINGS).map(([name, { description, ...rest }]) => [
      `skillQuestions.${name}`,
      { ...rest, scope: "resource", description: `${description} Applies to files with no ${CONFIG_NAME} above them.` },
    ]),
  );
}

if (require.main === module) {
  const write = (path: string, value: unknown) => writeFileSync(path, `${JSON.stringify(value, undefined, 2)}\n`);
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  Object.assign(manifest.contributes.configuration.properties, editorSettings());
  write("package.json", manifest);
  write("syntaxes/config.schema.json", configSchema());
}
