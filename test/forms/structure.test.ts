import assert from "node:assert/strict";
import { optionEdits } from "../../server/src/features/refactorings/option-edits";
import { callsOf, preview } from "../../server/src/platforms/preview";
import { applyEdits } from "../../server/src/questions/span";
import { readProseAt } from "../../server/src/read/prose";
import { readQuestions } from "../../server/src/read/read-questions";
import { silenceFixes } from "../../server/src/rules/suppression";
import { problemsOf } from "../support/rules";
import { bullets, fenced, lettered, onlySet, SETTINGS, trees } from "./samples";

const USE = "Use AskUserQuestion";

/** Each question as `text: label | label`, with a plus before a multi-choice. */
const shown = (sets) =>
  sets
    .flatMap(({ questions }) => questions)
    .map(({ kind, text, options }) => {
      return `${kind === "multi-choice" ? "+" : ""}${text}: ${options.map(({ label }) => label).join(" | ")}`;
    });

function itReads(expected, texts) {
  for (const [name, text] of Object.entries(texts)) {
    it(name, () => {
      for (const [setting, put] of Object.entries(SETTINGS)) {
        assert.deepEqual(shown(readQuestions(put(`${text}\n`)).sets), expected, setting);
      }
    });
  }
}

describe("the options that a tool's name leads into", () => {
  itReads([": Oak | Elm"], {
    "as bullets with descriptions": "Settle it through AskUserQuestion\n- Oak: slow\n- Elm: quick",
    "as numbered options": `${USE}:\n- Option 1: Oak — slow\n- Option 2: Elm — quick`,
    "as bold titles over paragraphs": `${USE}:\n**Option A — Oak**\nSlow.\n\n**Option B — Elm**\nQuick.`,
    "with marks inside backticks": `${USE}:\n- Options: \`[A] Oak — slow\` / \`[B] Elm\``,
    "between slashes with no space": `Run AskUserQuestion (Oak/Elm) and dig.`,
    "in quotes, with a last or": `${USE} to let them say "Oak" or "Elm".`,
    "under keys with no colon": `${USE}:\n- Option 1: label "Oak", description "slow"\n- Option 2: label "Elm"`,
    "between slashes": `Run AskUserQuestion (Oak / Elm) and dig.`,
    "in a sentence": `${USE} with options "Oak" (slow) and "Elm" (quick).`,
    "below a note": `${USE}:\n- Show each bed\n- Options per bed: **Oak** (slow), **Elm** (quick)`,
    "in a table": `${USE} for the bed:\n\n| Tree | Why |\n|---|---|\n| Oak | slow |\n| Elm | quick |`,
    "in a numbered table": `${USE} with:\n\n| # | Tree |\n|---|---|\n| 1 | **Oak** |\n| 2 | **Elm** |`,
    "with a colon after each letter": `${USE}:\nOptions:\n  A: Oak — slow\n  B: Elm`,
    "not borrowing the agent's own check": `Is it dead?\n\nIf so, use AskUserQuestion:\n- "Oak"\n- "Elm"`,
    "in braces": `${USE}:\n- { label: "Oak", description: "slow" }\n- { "label": "Elm" }`,
    "above the order": `Two will do.\n\n${lettered(2)}\n\n${USE} with these two.`,
    "in tags": `${USE}:\n<options>\n<option id="a">\n  <name>Oak</name>\n</option>\n<option>Elm</option>\n</options>`,
    "below notes on the question": `${USE}:\n- Say why it matters\n- Name the bed\n- Options:\n  - Oak\n  - Elm`,
    "above what to do on each": `${USE}:\n- "Oak"\n- "Elm"\n- If Oak: dig deep`,
    "not borrowing a question": `If it is dead, ask "Fell it?" first.\n\nClear the bed.\n\n${USE}:\n- Oak\n- Elm`,
    "not borrowing from the step before": `1. If it leans, say: "It leans. Is that so?"\n2. ${USE}: Oak / Elm`,
    "not borrowing an earlier order's caption": `${USE} at each bed.\n\nReport like this:\n\n## Beds\n\n${USE}:\n- "Oak"\n- "Elm"`,
    "in Spanish": "Usa AskUserQuestion para elegir el árbol:\n- Oak\n- Elm",
    "in Korean": '- **땅이 녹으면**: AskUserQuestion으로 확인\n  - "Oak" → 깊게\n  - "Elm" → 얕게',
    "in Chinese": "用 `AskUserQuestion` 让用户选择：Oak / Elm",
    "in Japanese": "AskUserQuestion で確認（「Oak」/「Elm」）",
    "for Copilot Chat": "Ask with #tool:vscode/askQuestions:\n- Oak\n- Elm",
    "for any tool": "Offer these with your question tool:\n- Oak\n- Elm",
  });
});

describe("the question of a passage", () => {
  itReads(["It is dug. Which tree?: Oak | Elm"], {
    "above nested answers": `${USE}:\n- "It is dug. Which\n  tree?"\n  - [A] Oak\n  - [B] Elm`,
    "under a key": `${USE}:\n- Prompt: "It is dug. Which tree?"\n- Options: Oak, Elm`,
    "under a key in another language": "Frage mit AskUserQuestion:\n\n**Frage:** It is dug. Which tree?\n- Oak\n- Elm",
    "beside the tool's name": `${USE} — "It is dug. Which tree?" [Oak] [Elm]`,
    "between arrows": 'AskUserQuestion → "It is dug. Which tree?" → [Oak, Elm]',
    "before an arrow": `${USE}: "It is dug. Which tree?" → Oak / Elm`,
    "before the tool's name": `Ask "It is dug. Which tree?" (AskUserQuestion):\n- Oak\n- Elm`,
    "without the order to the agent": `Ask with AskUserQuestion: It is dug. Which tree?\n\n${lettered(2)}`,
    "in one quotation with its options": `${USE}: "It is dug. Which tree? Options: (a) Oak, (b) Elm"`,
    "just above the tool's name": `It is dug. Which tree?\n\n${USE}:\n- Oak\n- Elm`,
    "before a remark to the agent": `**AskUserQuestion 2 — offer both:**\n\n${fenced("It is dug. Which tree?")}\nThis matters. Ask yourself: why? Be brief.\n\nOptions: A) Oak B) Elm`,
    "below a title": `${USE}:\n\n**Question 1: Tree**\n- question: It is dug. Which tree?\n- options: Oak | Elm`,
  });

  itReads(["It is dug.\n\nWhich tree?: Oak | Elm"], {
    "in a fence": `${USE}:\n\n${fenced("It is dug.\n\nWhich tree?\n\n1. Oak\n2. Elm")}`,
    "as a block of YAML": `${USE}:\n\n${fenced("header: Tree\nquestion: |\n  It is dug.\n\n  Which tree?\noptions:\n  - Oak\n  - Elm")}`,
  });

  itReads(["Which tree?: Oak | Elm", "+Which beds?: North | South"], {
    "of several": `${USE}:\n\n**Q1: Which tree?**\n- Oak\n- Elm\n\n**Q2: Which beds?** (multi-select)\n- North\n- South`,
    "of several under headings": `${USE}:\n\n### Tree\nWhich tree?\n- Oak\n- Elm\n\n### Beds\nWhich beds? (multiSelect)\n- North\n- South`,
  });

  itReads(["Where is the bed?: ", "How deep is it?: "], {
    "in a list of open ones": `${USE} to ask:\n- Where is the bed?\n- How deep is it?`,
    "in a list of quoted ones": `${USE}:\n- "Where is the bed?"\n- "How deep is it?"`,
    "in a list with titles": `${USE} for each:\n1. **Bed** - Where is the bed?\n2. **Depth**: How deep is it?`,
    "after a numbered name": '- AskUserQuestion 1: "Where is the bed?"\n- AskUserQuestion 2: "How deep is it?"',
  });

  itReads(["+Which? Select all that apply.: Oak | Elm"], {
    "with a last remark": `${USE}: "Which? Select all that apply."\nOptions: Oak, Elm (multiSelect: true)`,
    "that takes several": `${USE}.\n\nWhich? Select all that apply.\n\n${lettered(2)}`,
  });

  itReads(["Its name?: "], {
    "of a type with no options, above steps":
      'Call ask_user:\n- question: "Its name?"\n- type: "text"\n\n1. **Dig**\n2. **Plant**',
    "above code with a type of its own": `${USE}:\nquestion: "Its name?"\n\nLog it:\n\nAs JSON:\n\n${fenced("type: 'entry'")}`,
    "under a key below a title": `${USE}:\n\n### Name\n\n**Question**: "Its name?"`,
  });

  it("is asked with Gemini CLI's own Yes and No", () => {
    const set = onlySet('Call `ask_user`:\n- **header:** "Dig"\n- **question:** "Dig now?"\n- **type:** "yesno"\n');
    assert.deepEqual(shown([set]), ["Dig now?: Yes | No"]);
    assert.deepEqual(callsOf(preview(set, "gemini-cli"))[0].input, {
      questions: [{ question: "Dig now?", header: "Dig", type: "yesno" }],
    });
  });

  it("does not take the steps after its own for options", () => {
    const keys = '   - **header:** "Dig"\n   - **question:** "Dig now?"\n   - **type:** "yesno"\n';
    const set = onlySet(`2. Ask with \`ask_user\`:\n${keys}3. **Refusal:** Stop.\n4. **Consent:** Dig.\n`);
    assert.deepEqual(shown([set]), ["Dig now?: Yes | No"]);
  });

  it("is no second question where it repeats the block above, with a hint", () => {
    const options = ["Oak", "Elm"].map((label) => `  - label: ${label}\n    description: Tall\n`).join("");
    const block = `<!-- query\ntype: multi-choice\nquestion: Which?\noptions:\n${options}-->`;
    const visible = "**Which?** Pick any that apply.\n\n1. **Oak** — Tall\n2. **Elm** — Tall\n";
    assert.equal(onlySet(`Use AskUserQuestion:\n\n${block}\n\n${visible}`).form, "query");
  });

  it("counts with the others where all go in one call", () => {
    const parts = trees(5, (tree) => `### ${tree}\n\nheader: ${tree}\nquestion: Plant ${tree}?\noptions: Yes / No\n`);
    const rules = (lead) => problemsOf(`${lead}\n\n${parts}`).map(({ rule }) => rule);
    assert.deepEqual(rules("Put them all into ONE AskUserQuestion call."), ["question-count"]);
    assert.deepEqual(rules(`${USE} for each.`), []);
  });
  it("counts in its call though its options are not all read", () => {
    const text = `${USE}, all in one call:\n${trees(5, (tree) => `- **Which ${tree}?** — red, white, black`)}\n`;
    assert.equal(problemsOf(text).find(({ rule }) => rule === "question-count").severity, "warning");
  });
});

describe("keys that are padded to line up", () => {
  itReads(["Which tree?: Oak | Elm"], {
    "below an order": `${USE}:\nquestion : "Which tree?"\nheader   : "Tree"\noptions  :\n  - Oak\n  - Elm`,
    "in another section": `${USE}.\n\nDig.\n\n## Beds\n\nquestion   : "Which tree?"\noptions    : Oak / Elm`,
  });
});

describe("several questions under one order", () => {
  itReads(["Tree: Oak | Elm", "Bed: North | South"], {
    "as numbered titles over lists": `${USE}.\n\n**Question 1 — Tree**\n- Oak\n- Elm\n\n**Question 2 — Bed** (if dug)\n- North\n- South`,
    "as bold titles over lists": `${USE}:\n\n**Tree**\n- Oak\n- Elm\n\n**Bed**\n- North\n- South`,
    "as headings over lists": `${USE}:\n\n### Tree\n- Oak\n- Elm\n\n### Bed\n- North\n- South`,
    "as items with lists": `${USE}:\n1. **Tree**\n   - Oak\n   - Elm\n2. **Bed**\n   - North\n   - South`,
    "as items with keyed options": `${USE}:\n1. **Tree**\n   - Options: Oak, Elm\n2. **Bed**\n   - Options: North, South`,
    "as items with runs": `${USE} for both:\n- **Tree** — Oak / Elm\n- Bed (North / South)`,
    "as a table's column of options": `${USE}:\n\n| Topic | Options |\n|---|---|\n| Tree | Oak, Elm |\n| Bed | North, South |`,
    "as the rows of a table": `${USE}:\n\n| Topic | Pick |\n|---|---|\n| Tree | Oak / Elm |\n| **Bed** | North / South |`,
  });

  itReads(["Which tree?: Oak | Elm", "Its name?: "], {
    "with an open one last": `${USE}:\n1. **Tree** — Which tree?\n   - Options: Oak, Elm\n2. **Name** — Its name?\n   - Free text`,
    "with options in a question's quotes": `${USE}:\n- "Which tree? (Oak / Elm)"\n- "Its name?"`,
  });

  itReads(["Where is the bed?: ", "Give its depth.: "], {
    "below a title": `${USE} first.\n\n**Always:**\n\n1. **Bed** — "Where is the bed?"\n2. **Depth** — "Give its depth."`,
    "in quotations below titles": `${USE}:\n\n**Q1:**\n> "Where is the bed?"\n\n**Q2:**\n> "Give its depth."`,
    "a line each": `AskUserQuestion:\n  "Where is the bed?" [north]\n  "Give its depth."`,
    "in italics": `- If wet: two AskUserQuestion (in turn):\n  - *"Where is the bed?"*\n  - *"Give its depth."*`,
  });

  itReads([": Oak | Elm | Ash"], {
    "is one where only one option has a slash": `${USE} to pick:\n- **Oak** — red / white\n- **Elm** — tall\n- **Ash** — pale`,
  });
});

describe("paired marks", () => {
  itReads([": Oak | Elm"], {
    "with no space before them": "AskUserQuestion で「Oak」/「Elm」を確認する。",
    "around a whole run": "AskUserQuestion で「Oak / Elm」を示す。",
    "before the tool's name": "「Oak / Elm」を AskUserQuestion で確認する。",
    "as guillemets": "Спроси через AskUserQuestion: «Oak» или «Elm»",
    "as an array on the next line": `${USE}. Offer:\n\`["Oak", "Elm"]\``,
    "as a call's only argument": fenced('tree = AskUserQuestion("Oak / Elm")'),
    "where one letter is an X": `${USE}. Options: \`[O] Oak\` / \`[X] Elm\``,
    "leave commas in descriptions": `${USE}.\nOptions: Oak — slow, tall, Elm — quick, shady`,
    "in bold over long notes": `${USE}:\n\n**Option A: Oak**\n${trees(6, (tree) => `- not ${tree}`)}\n\n**Option B: Elm**`,
  });

  itReads([": 橡（Oak - 硬） | 榆（Elm - 软）"], { "hide a dash": `${USE}:\nA) 橡（Oak - 硬）\nB) 榆（Elm - 软）` });

  itReads([": Oak (Recommended) | Elm"], { "inside bold": `${USE}:\n- **"Oak" (Recommended)** — slow\n- **"Elm"**` });
});

describe("a whole prompt", () => {
  itReads(["It is dug. Which tree?: Oak | Elm"], {
    "above a line that leads into its options": `${USE}:\n\n> It is dug. Which tree?\n\nOptions to show:\n- Oak\n- Elm`,
    "above an offer": `${USE}: "It is dug. Which tree?"\n\nLet them pick one:\n- **Oak** — slow\n- **Elm**`,
    "above a line in another language": `${USE}: "It is dug. Which tree?"\n\nKies er een:\n- "Oak"\n- "Elm"`,
    "before names in brackets": `${USE}: "It is dug. Which tree?" (Oak, or Elm)`,
    "on two lines of a value": `${USE}:\n${fenced("Question: It is dug.\nWhich tree?\n\nOptions:\n- Oak\n- Elm")}`,
    "in a quotation below its options": `${USE} (Oak / Elm):\n\n> It is dug. Which tree?`,
  });

  itReads(["It is dug.\n\nWhich tree?: Oak | Elm"], {
    "in quotes over a gap": `${USE}:\n${fenced('question: "It is dug.\n\nWhich tree?"\noptions:\n  - Oak\n  - Elm')}`,
  });

  itReads(["Name the bed.: "], {
    "with no question mark": `${USE}: "Name the bed." Then wait.`,
    "as a call's only argument": fenced('bed = AskUserQuestion("Name the bed.")'),
  });
});

describe("an order that is known by what it leads into", () => {
  itReads(["Welcher Baum?: "], {
    "a quoted question after the name": 'Dann per AskUserQuestion fragen „Welcher Baum?" und warten.',
    "a quoted question before the name": "Warnung: „Welcher Baum?“ per AskUserQuestion.",
    "a question in italics": 'Count them and AskUserQuestion *"Welcher Baum?"*.',
    "a list below a caption": `${USE} to ask this:\n\nAreas:\n- **Tree**: "Welcher Baum?"`,
  });
  itReads([": Eik | Iep"], {
    "a run in its sentence": "Vraag het per AskUserQuestion na: **Eik**, **Iep**.",
    "a list below it": 'Vraag het per AskUserQuestion na:\n- "Eik"\n- "Iep"',
    "a run in italics": `${USE}: *Eik* / *Iep*.`,
    "a list below an offer with no colon": `${USE} to let them pick a tree.\n\n- **Eik** — slow\n- **Iep** — quick`,
    "with no question borrowed from a list above": `1. **Soil**: clay or sand?\n\n${USE} (options: "Eik", "Iep").`,
  });
  itReads([], {
    "is none where it is banned": "Ne pas utiliser AskUserQuestion pour demander « Quel arbre ? » ici.",
    "is none where a run is about something else": "Log each AskUserQuestion by the season it came from (May / June).",
  });
});

describe("the rows of a list", () => {
  itReads(["Which tree?: Oak | Elm"], {
    "open with any sign that they share": `${USE}: "Which tree?"\n→ Oak\n→ Elm`,
    "need no space after a dot": `${USE}: "Which tree?"\n・Oak\n・Elm`,
    "may have numbers in circles": `${USE}:\nWhich tree?\n① Oak\n② Elm`,
    "end at a numbered heading": `${USE}:\n\n> Which tree?\n>\n> 1. Oak\n> 2. Elm\n\n### Option 1: Oak`,
    "are not asked for again by their numbers": `${USE}:\n${fenced("Which tree?\n1. Oak\n2. Elm\n\nWhich one? (1, or 2)")}`,
    "may begin with an id": `AskQuestion:\n  prompt: "Which tree?"\n  options:\n    - id: a\n      label: Oak\n    - id: b\n      label: Elm`,
    "may be offered in the next paragraph": `${USE}:\n\n> Which tree?\n\nOffer \`Oak\` and \`Elm\`.`,
  });
  itReads(["I would dig: the north bed: Go on | Wait"], {
    "leave all above them in a fence to the prompt": `${USE}:\n${fenced("I would dig: the north bed\n\n1. Go on\n2. Wait")}`,
  });
  itReads(["Dig now?: "], {
    "are no options where they follow a condition": `${USE}: "Dig now?" If so, pass these:\n- **Bed**: where\n- **Day**: when`,
    "are not made of a remark with a key": `${USE}: "Dig now?" (scope: beds / paths)`,
  });
  itReads([], {
    "are no question where they are advice on one": `${USE}.\n\n1. **Header**: Brief\n2. **Question**: Ends in "?"\n3. **Options**: Few\n4. **Tone**: Kind\n5. **Order**: Best first`,
  });
  it("are counted where a condition is part of what an option does", () => {
    const text = `${USE} to pick one:\n${bullets(4, "")}\n- "Yew" — Water it (if it is dry).\n`;
    assert.deepEqual(
      problemsOf(text).map(({ rule, severity }) => `${rule} ${severity}`),
      ["option-count warning"],
    );
  });
});

describe("a call in a loose shape", () => {
  itReads(["Which tree?: Oak | Elm"], {
    "has the options after an ellipsis": fenced(
      'AskUserQuestion(questions=[{question: "Which tree?", options: [\n{label: "Oak"},\n...\n{label: "Elm"}\n]}])',
    ),
    "has both sides of a bar": fenced(
      'AskUserQuestion(questions=[{question: "Which tree?", options: [{label: "Oak"} | {label: "Elm"}]}])',
    ),
    "may have Cursor's title": `Use AskQuestion:\n${fenced(
      '{"title": "Trees", "questions": [{"id": "t", "prompt": "Which tree?", "options": [{"id": "a", "label": "Oak"}, {"id": "b", "label": "Elm"}]}]}',
    )}`,
  });
});

describe("the tool that a list is for", () => {
  it("is the one that its own passage names", () => {
    const leads = ["Use `request_user_input`", USE, `${USE}, or call \`ask_user\``];
    const { sets } = readQuestions(leads.map((lead) => `## Step\n\n${lead}:\n${lettered(2)}\n`).join("\n"));
    const tools = sets.map(({ call }) => call?.tool);
    assert.deepEqual(tools, ["request_user_input", undefined, undefined]);
  });
});

describe("what is no list of options", () => {
  itReads([], {
    "the steps after an order": "1. Confirm via AskUserQuestion\n2. Dig\n3. Plant",
    "topics of unlike shapes": `${USE}:\n- Tree: oak or elm\n- A name for the bed\n- How deep it is to be`,
    "a question in a ban in Portuguese": 'Não use AskUserQuestion para perguntar "Cavar?" antes disso.',
    "code below a title": `${USE}.\n\n**Then dig:**\n\n${fenced("const deep = wet ? 1 : 2;")}`,
    "a table of questions": `${USE}:\n\n| Kind | Example |\n|---|---|\n| Place | "Where?" |\n| Depth | "How deep?" |`,
    "a list below a question that is not for the tool": `Ask, not with AskUserQuestion:\n\n"Where?"\n\nWait. Then use AskUserQuestion to go on:\n- Probe\n- Sum up`,
    "things to find out": `${USE} to confirm:\n1. **Bed**: its name\n2. **Depth**: in cm`,
    "notes on how to ask": `${USE}:\n- Say why to the user\n- Give two options`,
    "numbered steps in bold": `${USE} and wait.\n\nIn general:\n- **1. Sort:** by bed\n- **2. Word:** with care`,
    "a question that is only quoted": `${USE} if unsure.\n\n- It answers "How deep?" (in: cm, inches, or spades)`,
    "steps after an order below a question": `Ready?\n\n${USE} to hear back, then:\n- Dig\n- Plant`,
    "lettered steps above an order with a condition": `First:\n${lettered(3)}\n\nIf one fails, use AskUserQuestion.`,
    "a checklist": `${USE}:\n- [ ] Bed named\n- [ ] Depth given`,
    "a table that names the tool": "| Tool | Use |\n|---|---|\n| Ask via AskUserQuestion | yes |\n| Read | no |",
    "a run in talk about the tool": "AskUserQuestion is native (desktop / web).",
    "a path": `${USE} for the folder (apps/api).`,
    "examples of answers": `${USE} to get a name (e.g. "Oak", "Elm").`,
  });
});

describe("how sure a reading is", () => {
  const keyed = (list) => `${USE}:\n- question: "Which?"\n- options:\n${list}\n`;
  for (const [name, [text, kind, words]] of Object.entries({
    "an option with a condition": [
      keyed(`${bullets(2, "  ")}\n  - "Ash" — if it is wet`),
      "conditional",
      "if it is wet",
    ],
    "options for each case": [keyed('  - If it is wet:\n    - "Ash"\n    - "Elm"'), "half-read", "If it is wet:"],
    "a list that prose interrupts": [
      `${USE} with options:\n1. Oak\n2. Elm\n\nOak is best.\n3. Ash\n`,
      "half-read",
      "Oak is best.",
    ],
    "options in words": [`${USE}: "Which?" with the best three as options.\n`, "half-read", '"Which?"'],
    "answers that are not read": [`${USE}:\n${fenced("Dig?\n  y = now\n  n = never")}`, "half-read", "Dig?"],
    "bare items beside a question": [`${USE}:\n- Which tree?\n- Oak\n- Elm\n`, "half-read", "Which tree?"],
    "items that may be notes": [
      `${USE} to pick:\n- Show each tree in turn\n- Allow one\n`,
      "unsure",
      `${USE} to pick:`,
    ],
    "a format": [`${USE} like this:\n\nA) <first>\nB) <second>\n`, "template", "<first>"],
    "options below talk of the tool": [
      "AskUserQuestion is modal.\n\nIts options:\n- quiet\n- loud\n",
      "unsure",
      "Its options:",
    ],
    "numbers that may be steps": [`${USE}:\n1. Dig\n2. Plant\n`, "unsure", `${USE}:`],
  })) {
    it(`is marked for ${name}`, () => {
      const [{ caveat }] = onlySet(text).questions;
      assert.deepEqual([caveat.kind, text.slice(caveat.span.start, caveat.span.end)], [kind, words]);
    });
  }

  for (const [reason, text] of Object.entries({
    "not always offered": keyed(`${bullets(4, "  ")}\n  - "Yew" (only if it is dry)`),
    "shown as text": `${USE}.\n\nShow this one as a numbered list:\n\n${lettered(5)}\n`,
    "cut at run time": `${USE}. Include only the relevant options.\n\nWhich tree?\n\nDig first.\n\n${lettered(5)}\n`,
  })) {
    it(`makes a note of a count where the options are ${reason}`, () => {
      const [{ rule, severity, message }, ...others] = problemsOf(text);
      assert.deepEqual([rule, severity, others], ["option-count", "info", []]);
      assert.ok(message.includes(reason), message);
    });
  }
});

describe("the places of an option's parts", () => {
  for (const [text, parts] of [
    [`${USE}:\n- [A] **Oak** — slow\n- [B] Elm\n`, ["[A]", "Oak", "slow"]],
    [`${USE}:\n- Option 1: "Oak": slow\n- Option 2: Elm\n`, ["Option 1:", '"Oak"', "slow"]],
    [`${USE}: \`[A] Oak — slow\` / \`[B] Elm\`\n`, ["[A]", "Oak", "slow"]],
    [`${USE} with options:\n1. Oak - slow\n2. Elm\n`, ["1.", "Oak", "slow"]],
    [`${USE}:\n\n| | Tree | Why |\n|-|-|-|\n| A | Oak | slow |\n| B | Elm | |\n`, ["A", "Oak", "slow"]],
  ]) {
    it(`are exact for the mark ${parts[0]}`, () => {
      for (const put of Object.values(SETTINGS)) {
        const [{ markSpan, labelNode, descriptionNode }] = onlySet(put(text)).questions[0].options;
        const found = [markSpan, labelNode.span, descriptionNode.span].map(({ start, end }) =>
          put(text).slice(start, end),
        );
        assert.deepEqual(found, parts);
      }
    });
  }

  it("are not moved or removed in a table", () => {
    const editsIn = (text) => optionEdits(readQuestions(text), onlySet(text), text.indexOf("Elm")).length;
    assert.equal(editsIn(`${USE}:\n\n- Oak\n- Elm\n- Ash\n`), 3);
    assert.equal(editsIn(`${USE}:\n\n| Tree |\n|---|\n| Oak |\n| Elm |\n| Ash |\n`), 0);
  });
});

describe("edits to options in a sentence", () => {
  const text = `${USE} with options: "Oak", "Elm", "Ash", "Fir", "Yew".\n`;

  it("remove the first, and leave the sentence", () => {
    const { edits } = optionEdits(readQuestions(text), onlySet(text), text.indexOf("Oak")).at(-1);
    assert.equal(applyEdits(text, edits), text.replace('"Oak", ', ""));
  });

  it("silence it from the line above", () => {
    const [{ edits }] = silenceFixes(readQuestions(text), problemsOf(text)[0]);
    assert.equal(applyEdits(text, edits), `<!-- skill-questions-disable-next option-count -->\n${text}`);
  });
});

describe("the list at a cursor", () => {
  const at = (text, word) => readProseAt(readQuestions(text), text.indexOf(word));
  const text = `# Plant\n\nFirst:\n1. Dig\n2. Water\n\nWhich tree?\n\n${lettered(2)}\n\n## Bed\n\nWhich bed?\n- North\n- South\n`;

  it("is read with its question, though no tool is named", () => {
    assert.deepEqual(readQuestions(text).sets, []);
    assert.deepEqual(shown([at(text, "Elm"), at(text, "Which tree"), at(text, "South")]), [
      "Which tree?: Oak | Elm",
      "Which tree?: Oak | Elm",
      "Which bed?: North | South",
    ]);
  });

  it("is none where no question stands above it", () => {
    assert.equal(at(text, "Water"), undefined);
  });

  it("is the one already read where a tool is named", () => {
    const document = readQuestions(`${USE}:\n${lettered(2)}\n`);
    assert.equal(readProseAt(document, document.text.indexOf("Elm")), document.sets[0]);
  });
});
