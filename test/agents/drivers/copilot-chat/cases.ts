import type { Key } from "../../../../server/src/platforms/dialog";
import type { Json } from "../../../../server/src/questions/model";
import type { Case } from "../../recording";

const STORE = {
  header: "Store",
  question: "Where do builds go?",
  options: [
    { label: "Disk", description: "On this machine" },
    { label: "Bucket", description: "Shared by the team", recommended: true },
    { label: "Nowhere", recommended: true },
  ],
};

const NOTIFY = {
  header: "Notify",
  question: "Who is told?",
  multiSelect: true,
  options: [
    { label: "Author", description: "Of the last commit" },
    { label: "On call", recommended: true },
    { label: "Team" },
    { label: "Support", description: "In office hours", recommended: true },
  ],
};

const TAG = { header: "Tag", question: "Which tag?" };

const plain = (header: string, ...labels: string[]) => ({
  header,
  question: `${header}?`,
  options: labels.map((label) => ({ label })),
});

const GO = plain("Go", "Yes", "No");

const TWELVE = plain("Month", ..."Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" "));

const asking = (...questions: string[]) => questions.map((question, index) => ({ header: `Q${index}`, question }));

/** `keys` are parted by spaces. A card has no columns. */
function sample(name: string, questions: readonly Json[], keys: string): Case {
  return { name, input: { questions }, columns: 0, keys: (keys.match(/\S+/g) ?? []) as Key[] };
}

/** What only this agent does. */
export const CASES: readonly Case[] = [
  sample("no question", [], ""),
  sample("one option", [GO, plain("Sure", "Yes")], ""),
  sample("an empty list of options", [{ ...TAG, options: [], multiSelect: true, allowFreeformInput: false }], "Enter"),
  sample("the first recommended option moves up", [STORE], "Up Down Down Down Right type:2 Space"),
  sample("a typed answer", [STORE], "type:4 type:v2 S-Enter type:ab Left BSpace Home DC End Enter"),
  sample("an empty typed answer", [STORE, GO], "type:4 Enter type:3 Enter"),
  sample("typed text wins over a row", [GO], "Tab type:x BTab Down Down Enter"),
  sample("a click clears typed text", [GO, TAG], "click:field fill:mine click:2 click:previous S-Enter S-Enter Enter"),
  sample("no typed row", [{ ...STORE, allowFreeformInput: false }], "type:4 type:x Down Enter"),
  sample("ticks", [NOTIFY], "Down Space type:3 Space Down Space type:5 type:QA Enter"),
  sample("ticks by mouse", [NOTIFY], "click:4 Up Space click:field type:x click:1 Down Space click:submit"),
  sample("nothing ticked", [NOTIFY], "type:1 type:2 Enter"),
  sample("coming back", [NOTIFY, STORE, TAG], "type:1 type:2 M-n Tab type:x M-n type:y M-p type:z M-p M-p C-Enter"),
  sample("coming back to ticks", [NOTIFY, TAG], "type:1 type:2 type:4 click:next click:previous Up Space C-Enter"),
  sample("submitting early", [TAG, STORE, NOTIFY], "Space type:1 Space C-Enter"),
  sample("Esc after an answer", [GO, TAG], "Enter type:v1 Escape"),
  sample("closing after an answer", [GO, TAG], "click:2 click:close"),
  sample("one header twice", [GO, TAG, { ...STORE, header: "Go" }], "type:2 Enter Enter Enter"),
  sample("one header twice, the second not reached", [GO, { ...STORE, header: "Go" }], "C-Enter"),
  sample("twelve options", [TWELVE], "type:9 Down Down Down Down type:0 Enter"),
  sample(
    "dashes in labels",
    [plain("Mode", "Fast - no checks - at all", "Slow – or not", "A-B", "**As** <typed>")],
    "Enter",
  ),
  sample("a long header", [{ ...GO, header: "header ".repeat(13) }], "Enter"),
  sample("long questions", asking("a".repeat(300), "b".repeat(301), `${"c ".repeat(145)}**cut in two**`), "M-n M-n"),
  sample(
    "tags",
    asking(
      "Rename <name> to <b>this</b>, or <!-- that -->?",
      "<div> takes the line\n\nBut not this?",
      "Keep `<name>`, \\<name>, a < b > c, <3, <file name.txt>, <my_var> and Map<K, V>?",
      "<name>",
    ),
    "M-n M-n M-n",
  ),
  sample(
    "Markdown",
    asking(
      '**Bold**, *slanted*, ~~struck~~, `a &amp; b`, &euro;5 & "more" \\* $(check)\nsoft  \nhard?',
      "[Out](https://example.org), [in](docs/a.md), [run](command:x), www.example.org or <a@example.org>?",
      "# Title\n\n> Quoted\n\n3. three\n   - inner\n4. four\n\n---\n\n- [x] done\n- [ ] open",
      "| A | B |\n|---|---|\n| 1 | **2** |\n\n- loose\n\n- list",
      "Run this?\n\n```\nrm -r <dir>\n```\n\n![a chart](data:,)",
    ),
    "M-n M-n M-n M-n",
  ),
];
