import { optionLine } from "../../platforms/call-building";
import { count } from "../../questions/count";
import type { Rule } from "../rule";
import { agentsThat } from "../wording";
import { FORMS_WITH_OPTIONS, judgesOf } from "./judges";

export const droppedOption: Rule = {
  name: "dropped-option",
  severity: "warning",
  forms: FORMS_WITH_OPTIONS,
  summary: "Codex leaves an option out of its dialog without a word.",
  explanation:
    "Codex's `request_user_input_async` accepts the call, then shows only the first 32 options, and none whose label " +
    "and description together pass 512 bytes. Outside a call to that tool this is only a note, since Codex may ask " +
    "as text instead.",
  example: {
    text:
      "```js\nrequest_user_input_async({ questions: [{\n" +
      `  title: "Which shard?",\n  options: [${Array.from({ length: 33 }, (_, index) => `"${index + 1}"`).join(", ")}],\n` +
      "}] })\n```\n",
  },
  *check(set, context) {
    const judges = judgesOf(set, context);
    const bytes = judges.bound("keptOptionBytes");
    const kept = judges.bound("keptOptions");
    const rejectedAt = judges.bound("maxOptionLength")?.value ?? Infinity;
    const severity = set.form === "call" ? undefined : "info";
    for (const { kind, options, openEnded } of set.questions) {
      if (kind !== "choice") continue;
      const first = kept && set.call && !openEnded ? options[kept.value] : undefined;
      if (kept && first) {
        const message = `${count(options.length, "option")}: ${agentsThat(kept.agents, "drop")} all after the first ${kept.value} without a word. Split the question.`;
        yield { span: first.span, message, severity };
      }
      for (const option of options) {
        const longest = Math.max(option.label.length, option.description?.length ?? 0);
        // A UTF-16 unit takes at most three bytes, so most options need no counting.
        if (!bytes || longest > rejectedAt || (2 * longest + 3) * 3 <= bytes.value) continue;
        const size = new TextEncoder().encode(optionLine(option)).length;
        if (size <= bytes.value) continue;
        const message = `This option takes ${count(size, "byte")}: ${agentsThat(bytes.agents, "drop")} one over ${bytes.value} from the dialog without a word. Shorten it.`;
        yield { span: (option.descriptionNode ?? option.labelNode ?? option).span, message, severity };
      }
    }
  },
};
