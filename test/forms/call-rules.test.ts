import assert from "node:assert/strict";
import fc from "fast-check";
import { applyEdits } from "../../server/src/questions/span";
import { readQuestions } from "../../server/src/read/read-questions";
import { writeCall } from "../../server/src/write/call";
import { assertFix, assertReports, faultsOf, fixed, fixesOf, problemsOf } from "../support/rules";
import { call, fenced, onlySet, options, question, SETTINGS, TREES } from "./samples";

const withKey = (entry) => fenced(call(question(`${options(1)},\n{ label: "Elm", description: "Tall"${entry} }`)));
const about = (...subjects) => call(...subjects.map((subject) => question(options(2), `Near the ${subject}?`)));

describe("rejected-field", () => {
  it("marks a key on an option or beside the questions, and none on a question", () => {
    assertReports("rejected-field", withKey(', «markdown»: "*Tall*"'));
    assertReports("rejected-field", withKey("").replace("{ questions", '{ «title»: "Trees", questions'));
    assertReports("rejected-field", withKey("").replace("header", 'id: "tree", header'));
  });

  it("goes by the tool that is named", () => {
    assertReports("rejected-field", withKey(', markdown: "*Tall*"').replace("AskUserQuestion", "ask_user"));
    const codex = 'request_user_input_async({ questions: [{ title: "Which?", «header»: "Tree", options: ["Oak"] }] })';
    assertReports("rejected-field", fenced(codex));
  });

  it("moves the text below the call", () => {
    assertFix("rejected-field", withKey(', markdown: "*Tall*"'), `${withKey("")}\nAbout "Elm" (markdown): *Tall*\n`);
  });

  it("fences text that could change the document", () => {
    const note = 'About "Elm" (markdown):\n\n````markdown\n# Elm\n```\n<!--\n````\n';
    assertFix("rejected-field", withKey(', markdown: "# Elm\\n```\\n<!--"'), `${withKey("")}\n${note}`);
  });

  it("keeps a comment on the key's line", () => {
    assert.match(fixed("rejected-field", withKey(',\n  icon: "leaf", // from the kit\n')), /\/\/ from the kit/);
  });

  it("renames a slip, or markdown to preview", () => {
    assertFix("rejected-field", withKey("").replace('description: "Tall"', 'desc: "Tall"'), withKey(""));
    assertFix("rejected-field", withKey(', "markdown": "x"'), withKey(', "preview": "x"'), { title: /preview/ });
  });

  it("offers no preview on a multi-select, and nothing to fix-all", () => {
    const fixes = fixesOf("rejected-field", withKey(', markdown: "x"').replace("header", "multiSelect: true, header"));
    assert.deepEqual(
      fixes.map(({ title, safe }) => [title, safe]),
      [['Move "markdown" into prose', undefined]],
    );
  });

  it("first offers to move all of a call's keys", () => {
    const after = fixed("rejected-field", withKey(', icon: "leaf", value: 2'));
    assert.equal(after, `${withKey("")}\nAbout "Elm" (icon): leaf\n\nAbout "Elm" (value): 2\n`);
  });
});

describe("unportable-field", () => {
  const previews = (first) => fenced(call(question(`{ label: "Oak", ${first}: "a" }, { label: "Elm", preview: "b" }`)));

  it("warns once a question, and its fix moves every preview", () => {
    assertReports("unportable-field", previews("«preview»"));
    assert.deepEqual(faultsOf(previews("preview")), ["unportable-field"]);
    const bare = fenced(call(question('{ label: "Oak" }, { label: "Elm" }')));
    assertFix(
      "unportable-field",
      previews("preview"),
      `${bare}\nAbout "Oak" (preview): a\n\nAbout "Elm" (preview): b\n`,
    );
  });
});

describe("other-option", () => {
  it("knows the word in other languages, and no longer label that starts with it", () => {
    const withLabel = (label) => fenced(call(question(`${options(2)}, { label: ${label}, description: "…" }`)));
    for (const label of ["其他", "その他（自由入力）", "Autre"])
      assertReports("other-option", withLabel(`«"${label}"»`));
    for (const label of ["其他工具", "Autre chemin"]) assertReports("other-option", withLabel(`"${label}"`));
  });
});

describe("question-count", () => {
  const five = about("gate", "pond", "shed", "wall", "well");
  const [first, second] = [about("gate", "pond", "shed", "wall"), about("well")];

  it("marks the key, and lets 4 or an open list pass", () => {
    assertReports("question-count", fenced(five.replace("questions", "«questions»")));
    assertReports("question-count", fenced(first));
    assertReports("question-count", fenced(five.replace("\n]", ", ...rest]")));
  });

  it("splits a fenced call into fences", () => {
    assertFix(
      "question-count",
      fenced(five, "js"),
      `${fenced(first, "js")}\nThen ask these too.\n\n${fenced(second, "js")}`,
    );
  });

  it("splits a call amid code under a comment", () => {
    const after = `const got = await ${first};\n\n// Then ask these too.\nconst got2 = await ${second};\nplant(got);`;
    assertFix("question-count", fenced(`const got = await ${five};\nplant(got);`), fenced(after));
  });

  it("splits a bare call", () => {
    assertFix("question-count", `${five}\n`, `${first}\n\nThen ask these too.\n\n${second}\n`);
  });
});

describe("the fixes of any call", () => {
  const notes = ["mulch", "a\\nb", "```\\nwet\\n```", "<!-- dry", "## Shade", "❌ clay", "offer only this"];
  const option = fc.record({ note: fc.option(fc.constantFrom(...notes)), comment: fc.boolean(), first: fc.boolean() });
  const calls = fc.record({
    questions: fc.array(fc.record({ list: fc.array(option, { minLength: 2, maxLength: 9 }), multi: fc.boolean() }), {
      minLength: 1,
      maxLength: 6,
    }),
    json: fc.boolean(),
    tall: fc.boolean(),
    inFence: fc.boolean(),
    setting: fc.constantFrom(...Object.keys(SETTINGS)),
  });

  function written({ questions, json, tall, inFence, setting }) {
    const gap = tall ? "\n" : " ";
    const items = questions.map(({ list, multi }, q) => {
      const rows = list.map(({ note, comment, first }, o) => {
        const own = [`label: "${TREES[o]}${q}"`, `description: "word${q}x${o}"`];
        const entries = note ? own.toSpliced(first ? 0 : 2, 0, `markdown: "note${q}x${o} ${note}"`) : own;
        return `{${gap}${entries.join(`,${gap}`)}${gap}}${o < list.length - 1 ? "," : ""}${comment ? ` // why${q}x${o}` : ""}`;
      });
      return `{ question: "Bed${q}?", header: "Bed", multiSelect: ${multi}, options: [\n${rows.join("\n")}\n] }`;
    });
    const code = json ? call(...items).replace(/(\w+): /g, '"$1": ') : call(...items);
    return SETTINGS[setting](`Ask:\n\n${inFence ? fenced(code) : `${code}\n`}\nThen dig.\n`);
  }

  it("clear every error, and lose no option, word or comment", () => {
    const check = (sample) => {
      const before = written(sample);
      let text = before;
      for (let round = 0; ; round++) {
        const [problem] = problemsOf(text).filter(({ severity }) => severity === "error");
        if (!problem) break;
        assert.ok(round < 100, text);
        const fixes = problem.fixes().filter(({ title }) => !title.startsWith("Rename"));
        text = applyEdits(text, fixes[round % 3 === 0 ? fixes.length - 1 : 0].edits);
      }
      const asked = readQuestions(text).sets.flatMap((set) => set.questions);
      const labels = asked.flatMap((each) => each.options.map(({ label }) => label)).filter((l) => /\d$/.test(l));
      assert.deepEqual(labels, before.match(/(?<=label"?: ")\w+/g), text);
      assert.ok(
        asked.every((each) => each.options.length <= 4),
        text,
      );
      for (const word of before.replaceAll("\\n", " ").match(/\w+/g))
        assert.ok(text.includes(word), `${word} is lost from:\n${text}`);
    };
    fc.assert(fc.property(calls, check), { seed: 4, numRuns: 60 });
  });
});

describe("writing a call", () => {
  it("gives text that reads back as the same input, in each language", () => {
    const words = fc.string({ unit: fc.constantFrom(..."ab \"'`\\\n#/$é🌳") });
    const check = (text, label, dialect) => {
      const list = [label, "Elm"].map((each) => ({ label: each, description: text }));
      const input = { questions: [{ question: `Which ${text}`, header: "Tree", options: list, multiSelect: false }] };
      const code = {
        js: writeCall({ tool: "AskUserQuestion", input }),
        python: `AskUserQuestion(questions=${JSON.stringify(input.questions, null, 2).replace("false", "False")})`,
        json: JSON.stringify(input, null, 2),
      }[dialect];
      assert.deepEqual(onlySet(`Use AskUserQuestion:\n\n${fenced(code)}`).call.input, input);
    };
    fc.assert(fc.property(words, words, fc.constantFrom("js", "python", "json"), check), { seed: 4, numRuns: 200 });
  });
});
