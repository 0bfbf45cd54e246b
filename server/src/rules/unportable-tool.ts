import { PLATFORMS } from "../platforms";
import type { Platform } from "../platforms/platform";
import type { WrittenSet } from "../questions/written";
import { namesIn } from "../read/forms/tools";
import { FORMS_FOR_A_TOOL } from "./meaning/judges";
import { type Fix, perFile, type Rule, type RuleContext } from "./rule";
import { agentsThat } from "./wording";

export const unportableTool: Rule = {
  name: "unportable-tool",
  severity: "warning",
  forms: FORMS_FOR_A_TOOL,
  summary: "A question is written for one agent's tool, and a target agent lacks that tool.",
  explanation:
    "That agent's model must guess what to do in its place, and may not ask at all. The rule is silent until " +
    "`platforms` in the config or the settings, or `--platform`, names the targets. It then lists what is still " +
    "[to port](porting.md).",
  fix: "In the editor, converts the question to a block. `skill-questions convert` does so for whole folders.",
  example: {
    text: 'Use AskUserQuestion: "Which store?"\n\nA) Postgres\nB) SQLite\n',
    file: { hasNamedTargets: true },
  },
  check(set, context) {
    const name = context.file.hasNamedTargets ? toolWrittenFor(set, context) : undefined;
    if (name === undefined) return [];
    // Two agents' tools may share a name and no more, which matters only to a literal call.
    const owner = set.form === "call" && set.call.platform ? PLATFORMS[set.call.platform] : undefined;
    const has = (agent: Platform) => (owner ? agent === owner : (agent.tool ?? agent.unrecordedTool)?.name === name);
    const agents = context.targets.map((id) => PLATFORMS[id]).filter((agent) => !has(agent));
    if (agents.length === 0) return [];
    const tool = owner ? `${owner.name}'s ${name}` : name;
    const message = `This is written for ${tool}, which ${agentsThat(agents, "lack")}, so it may never be asked there. Convert it to a block.`;
    const fix: Fix = { title: "Convert to a portable block", edits: [], action: "convert" };
    return [{ span: set.marker, message, fixes: () => [fix] }];
  },
};

/** Absent where the text says only "your question tool". */
function toolWrittenFor({ call, lead }: WrittenSet, context: RuleContext): string | undefined {
  const names = namesInFile(context);
  const led = lead && names.find(({ start }) => start === lead.start);
  return call?.tool ?? (led ?? names.find(({ tools }) => tools.length > 0))?.tools[0]?.name;
}

const namesInFile = perFile(({ document }) => namesIn(document.text));
