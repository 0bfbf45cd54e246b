// «…» marks each place that a rename changes, and ‸ the cursor.
import assert from "node:assert/strict";
import { prepareRename, rename } from "../../server/src/features/rename";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { referencesIn, usageAt } from "../../server/src/read/references/references";
import { withCursor, withSpans } from "../support/marks";

const query = (labels, head = "") =>
  `<!-- query\n${head}type: choice\nquestion: Which?\noptions:\n${labels.map((label) => `  - label: ${label}\n`).join("")}default: 1\n-->\n\n`;
const fence = (code, language = "") => `\`\`\`${language}\n${code}\n\`\`\`\n\n`;
const call = (...questions) =>
  fence(
    `AskUserQuestion({ questions: [${questions.map((labels, at) => `{ question: "Which ${at}?", header: "H${at}", options: [${labels.map((label) => `{ label: ${label} }`).join(", ")}] }`).join(", ")}] })`,
  );

function renaming(marked, name, path) {
  const { text, offset } = withCursor(marked);
  const document = readQuestions(text, path);
  const result = rename(document, document.lines.offsetAt(document.lines.file.positionAt(offset)), name);
  return { ...result, text: result?.edits && applyEdits(text, result.edits) };
}

/** From each marked place, with LF and with CRLF, exactly the marked places change. */
function assertRenames(marked, name = "Birch") {
  for (const lineEnd of ["\n", "\r\n"]) {
    const { text, spans } = withSpans(marked.replaceAll("\n", lineEnd));
    const expected = applyEdits(
      text,
      spans.map((span) => ({ ...span, text: name })),
    );
    for (const { start } of spans) {
      const result = renaming(`${text.slice(0, start + 1)}‸${text.slice(start + 1)}`, name);
      assert.equal(result.text ?? result.refusal, expected);
    }
  }
}

describe("renaming a label", () => {
  it("follows it into quotes, bold and code, and leaves sentences, fences and comments alone", () => {
    assertRenames(
      `${query(["«Oak»", "Elm"])}If "«Oak»", '«Oak»', “«Oak»,” 「«Oak»」, **«Oak»:**, __«Oak»__ or \`«Oak»\`.\n\n` +
        `**If "«Oak»":** dig.\n\n**If «Oak»:** water. An Oak is no "Oak tree", nor \`plant("Oak")\`.\n\n<!-- "Oak" -->\n\n${fence('"Oak"')}`,
    );
  });

  it("follows it into `when`, as a value, in a list or in a sentence", () => {
    assertRenames(
      query(["«Oak»", "Elm"], "name: tree\n") +
        query(["A", "B"], "when: { tree: «Oak» }\n") +
        query(["C", "D"], 'when:\n  tree: [Elm, "«Oak»"]\n') +
        query(["E", "F"], 'when: They picked "«Oak»" in spring\n'),
    );
  });

  it("follows one that is wrapped over two lines", () => {
    assertRenames(`${query(["«Old oak»", "Elm"])}If they pick **«Old\noak»**, dig.\n`);
  });

  it("works in a call, a widget, a list and a menu", () => {
    assertRenames(`${call(['"«Oak»"', '"Elm"'])}If "«Oak»", dig.\n`);
    assertRenames(
      `${fence('QUESTIONS = [{ key: "tree", type: "single_select", question: "Which?", options: ["«Oak»", "Elm"] }]', "js")}If "«Oak»", dig.\n`,
    );
    assertRenames(
      'Use AskUserQuestion:\n- header: "Tree"\n- question: "Which?"\n- options:\n  - "«Oak»" — slow\n  - "Elm" — quick\n\nIf "«Oak»", dig.\n',
    );
    assertRenames("Use AskUserQuestion: Which tree?\n\nA) «Oak»\nB) Elm\n\nIf **A) «Oak»**, dig. If “«Oak»”, water.\n");
  });

  it("keeps a schema's value, title and default in step", () => {
    const tree = `{ "type": "string", "oneOf": [{ "const": "«Oak»", "title": "«Oak» — slow" }, { "const": "Elm", "title": "Elm" }], "default": "«Oak»" }`;
    assertRenames(fence(`ask_user({ "message": "Which?", "requestedSchema": { "properties": { "tree": ${tree} } } })`));
  });

  it("keeps a visible copy in step, in bold or not", () => {
    assertRenames(`${query(["«Oak»", "Elm"])}**Which?**\n\n1. **«Oak»** (default)\n2. **Elm**\n`);
    assertRenames(`${query(["«Oak»", "Elm"])}Which?\n\n- «Oak» — slow\n- Elm — quick\n`);
  });

  it("gives prose the label without a mark or a tail that it left out", () => {
    const text = (label, core) => `${call([`"${label}"`, '"B) Elm"'])}If "${core}", or **${label}**.\n`;
    const { text: after } = renaming(text("A) Oak (Recommended)", "O‸ak"), "A) Ash (Recommended)");
    assert.equal(after, text("A) Ash (Recommended)", "Ash"));
    const { text: before, offset } = withCursor(text("A) Oak (Recommended)", "O‸ak"));
    assert.equal(prepareRename(readQuestions(before), offset).name, "A) Oak (Recommended)");
  });
});

describe("a label that several questions have", () => {
  const yes = (label, head) => query([label, "No"], head);

  it("belongs to the nearest question above", () => {
    assertRenames(`${yes("«Yes»")}If "«Yes»", dig.\n\n${yes("Yes")}If "Yes", water.\n`);
    assertRenames(`${yes("Yes")}If "Yes", dig.\n\n${yes("«Yes»")}If "«Yes»", water.\n`);
  });

  it("belongs to the question whose key the sentence names", () => {
    assertRenames(`${yes("«Yes»", "name: dig\n")}Then:\n\n${yes("Yes")}If \`dig\` is "«Yes»", dig. If "Yes", water.\n`);
  });

  it("belongs to the question that its paragraph leads into, unless it is a branch", () => {
    assertRenames(`${yes("Yes")}If "Yes", dig.\n\nAsk for a **«Yes»** before watering.\n\n${yes("«Yes»")}`);
    assertRenames(`${yes("«Yes»")}Dig.\n\nIf "«Yes»", ask again.\n\n${yes("Yes")}`);
  });

  it("does not belong to a question that is nested in the branch before", () => {
    const nested = `${yes("Yes")}If "Yes", water.\n`.replace(/^(?=.)/gm, "  ");
    assertRenames(`${yes("«Yes»")}- If "No", ask:\n\n${nested}- If "«Yes»", dig.\n`);
  });

  it("is left alone, with a note, below two questions that are asked together", () => {
    const both = (first, said) => `${call([first, '"No"'], ['"Yes"', '"No"'])}If "${said}", dig.\n`;
    const { text, note } = renaming(both('"Y‸es"', "Yes"), "Sure");
    assert.equal(text, both('"Sure"', "Yes"));
    assert.match(note, /line 5/);
    assert.match(renaming(both('"Yes"', "Y‸es"), "Sure").refusal, /Several questions/);
  });
});

describe("renaming a key", () => {
  const gather = (name) => `<!-- gather\nprompt: Say.\nfields:\n  - name: ${name}\n    question: Who?\n-->\n\n`;
  const asking = (text, head) => query(["A", "B"], head).replace("Which?", text);

  it("follows it into `when`, `{key}` and the prose", () => {
    assertRenames(
      `Ask for the \`«owner»\`.\n\n${gather("«owner»")}${asking("Is {«owner»} {other}?", "when:\n  «owner»: me\n")}` +
        `${call(['"A"', '"B"']).replace("Which 0?", "Tell {«owner»}?")}Greet **«owner»** in \`{«owner»}.md\`, as the owner of \${owner}.\n`,
    );
  });

  it("takes a header for the key where there is no name", () => {
    assertRenames(query(["A", "B"], "header: «Tree»\n") + asking("Why {«Tree»}?", "when: { «Tree»: A }\n"));
  });

  it("renames exclusive branches together if something means both, and else apart", () => {
    const branches = (first, second) =>
      query(["A", "B"], "name: side\n") +
      query(["C", "D"], `name: ${first}\nwhen: { side: A }\n`) +
      query(["E", "F"], `name: ${second}\nwhen: { side: B }\n`);
    assertRenames(branches("«size»", "«size»") + asking("Is {«size»} right?"));
    assertRenames(`Either gives the \`«size»\`.\n\n${branches("«size»", "«size»")}`);
    assertRenames(branches("«size»", "size"));
  });

  it("quotes a value that the new key would break", () => {
    const { text } = renaming(gather("ow‸ner") + asking("Is {owner} the owner, {owner}?"), "to: whom");
    assert.equal(text, gather('"to: whom"') + asking('"Is {to: whom} the owner, {to: whom}?"'));
  });

  it("refuses a key that another answer has", () => {
    assert.match(renaming(gather("ow‸ner") + gather("team"), "team").refusal, /already has the key "team"/);
  });
});

describe("the text that a rename writes", () => {
  const NAME = `It's "big": a*b`;

  it("is escaped for YAML and Markdown", () => {
    const { text } = renaming(`${query(["O‸ak", "Elm"])}If "Oak", **Oak** or \`Oak\`.\n`, NAME);
    const yaml = String.raw`"It's \"big\": a*b"`;
    assert.equal(
      text,
      query([yaml, "Elm"]) + String.raw`If "It's \"big\": a\*b", **It's "big": a\*b** or ` + `\`${NAME}\`.\n`,
    );
  });

  it("is escaped for a string of code, and for a table", () => {
    assert.equal(renaming(call(["'O‸ak'", "'Elm'"]), NAME).text, call([String.raw`'It\'s "big": a*b'`, "'Elm'"]));
    const table = (label, cell) => `${query([label, "Elm"])}| If | Do |\n|---|---|\n| **${cell}** | Dig |\n`;
    assert.equal(renaming(table("O‸ak", "Oak"), "A|B").text, table("A|B", "A\\|B"));
  });

  it("is escaped for a TOML string", () => {
    const toml = (label, said) => `prompt = """\n${query([label, "Elm"])}If \`${said}\`, dig.\n"""\n`;
    assert.equal(renaming(toml("O‸ak", "Oak"), "C:\\oak", "commands/a.toml").text, toml("C:\\\\oak", "C:\\\\oak"));
  });

  it("passes a template's tags", () => {
    const text = (label) =>
      `${query([label, "Elm"])}{% if deep %}\nIf "${label.replace("‸", "")}", dig.\n{% endif %}\n`;
    assert.equal(renaming(text("O‸ak"), "Ash", "a.md.j2").text, text("Ash"));
  });

  const prose = `${query(["O‸ak", "Elm (Recommended)"])}If \`Oak\`, dig.\n`;
  for (const [why, text, name, message, path] of [
    ["is empty", prose, " ", /cannot be empty/],
    ["has two lines", prose, "a\nb", /one line/],
    ["another option has", prose, "elm", /already has an option "Elm \(Recommended\)"/],
    ["would end its code span", prose, "a`b", /marks on line 10/],
    [
      "takes another question's prose",
      `${query(["Ash", "Fir"])}Then:\n\n${prose}If "Ash", saw.\n`,
      "Ash",
      /in use: line 22/,
    ],
    ["would start a chain", query(["Oak", "E‸lm"]) + query(["Ash", "Fir"]), "More…", /no longer read the same/],
    [
      "a menu would read as two parts",
      "Use AskUserQuestion: Which?\n\nA) O‸ak\nB) Elm\n",
      "Ash — tall",
      /no longer read/,
    ],
    ["MDX would compile", `${call(['"O‸ak"', '"Elm"'])}If "Oak", dig.\n`, "a {b}", /own syntax/, "a.mdx"],
  ]) {
    it(`is refused for a name that ${why}`, () => assert.match(renaming(text, name, path).refusal ?? "", message));
  }
});

describe("anywhere but on a label or a key", () => {
  it("nothing is found", () => {
    for (const prose of ["# O‸ak", "An O‸ak.", "[O‸ak](#oak)", '"A‸sh"']) {
      const { text, offset } = withCursor(`${query(["Oak", "Elm"])}${prose}\n`);
      const document = readQuestions(text);
      assert.deepEqual(
        [usageAt(referencesIn(document), offset), prepareRename(document, offset)],
        [undefined, undefined],
      );
    }
  });
});
