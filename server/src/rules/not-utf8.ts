import { mayHoldQuestions } from "../read/may-hold-questions";
import { queryExample } from "./examples";
import { fileKind } from "./meaning/file-kind";
import { fileRule } from "./rule";
import { agentsThat } from "./wording";

export const notUtf8 = fileRule({
  name: "not-utf8",
  severity: "warning",
  summary: "A skill's file, or a file with a question, is not saved as UTF-8.",
  explanation:
    "Agents read a file as UTF-8, so `Café` in Windows-1252 reaches the model as `Caf�`, and some refuse such a " +
    "skill: see [Agents](agents.md#which-skills-load). `check` reads it as they do, and reads UTF-16 if it has a " +
    "byte-order mark. In the editor the rule is about the file as it was last saved.",
  example: {
    text: queryExample({ labels: ["Tea", "Caf\uFFFD"] }),
    file: { path: "skills/order/references/menu.md", encoding: "other-encoding" },
  },
  checkFile(context) {
    const { document, file } = context;
    const { encoding } = file;
    if (encoding !== "utf-16" && encoding !== "other-encoding") return [];
    const hidesQuestion = encoding === "utf-16" && mayHoldQuestions(document.text.replaceAll("\0", ""));
    if (!file.skill && document.sets.length === 0 && !hidesQuestion) return [];
    const { role, loaders } = fileKind(context);
    const refusing = role === "skill" ? loaders.filter(({ loading }) => loading.refuses.includes(encoding)) : [];
    const effect =
      encoding === "utf-16"
        ? "This file is UTF-16, or has a NUL beside each letter, which most agents cannot read"
        : 'This file is not UTF-8, so agents read "\uFFFD" in place of some of its characters';
    const refusal = refusing.length > 0 ? `, and ${agentsThat(refusing, "skip")} the skill` : "";
    const start = Math.max(0, document.text.indexOf(encoding === "utf-16" ? "\0" : "\uFFFD"));
    const span = { start, end: Math.min(start + 1, document.text.length) };
    return [{ span, message: `${effect}${refusal}. Save it as UTF-8.` }];
  },
});
