import assert from "node:assert/strict";
import { readQuestions } from "../../server/src/read/read-questions";
import { namesIn } from "../../server/src/read/forms/tools";
import { assertReports, problemsOf } from "../support/rules";
import { call, fenced, itRaises, labelsOf, onlySet, options, question, SETTINGS, trees } from "./samples";

const json = (count) => trees(count, (tree) => `{"label": "${tree}", "description": "Plant ${tree}"}`, ",\n");
const payload = (count) =>
  `{"questions": [{"question": "Which tree?", "header": "Tree", "options": [\n${json(count)}]}]}`;
const strings = (count) => trees(count, (tree) => `"${tree}"`, ", ");

describe("a call with too many options", () => {
  itRaises(["error option-count"], {
    "in JavaScript": fenced(`const answer = await ${call(question(options(5)))};`, "js"),
    "in Python": fenced(`AskUserQuestion(\n  questions=[{'question': f'Which?',  # first\n'options': [${json(5)}]}])`),
    "as JSON below the tool's name": `Call AskUserQuestion with:\n\n${fenced(payload(5), "json")}`,
    "as an API writes it": fenced(`{"type": "tool_use", "name": "AskUserQuestion", "input": ${payload(5)}}`, "json"),
    "as a key under the tool's name": fenced(`AskUserQuestion:\n  questions: [${question(options(5))}]`),
    "in Claude Code's own shape, far from the tool's name": `Use AskUserQuestion.\n\n## Later\n\n${fenced(payload(5).replace('"header"', '"multiSelect": false, "header"'))}`,
    "with no fence": `Ask:\n\n${call(question(options(5)))}\n`,
    "in a code span": `Ask with \`AskUserQuestion(question="Which?", options=[${strings(5)}])\` first.\n`,
    "by position": fenced(`AskUserQuestion("Which tree?", [${strings(5)}])`),
    "with a stray quote": fenced(call(question(options(5), 'Keep the "old" tree?'))),
    "with no commas": fenced(call(question(options(5).replaceAll("}, ", "}\n")))),
    "with a placeholder in its question": fenced(call(question(options(5), "Which tree for {plot}?"))),
    "with a template in a template": fenced(
      call(question(options(5)).replace('"Which tree?"', "`Plots: ${plots.map((p) =>\n`${p.id}, (${p.name}`)}?`")),
    ),
    "with a cross in a label": fenced(call(question(`${options(4)}, { label: "❌ Cancel", description: "Stop" }`))),
    "with a comment that is no condition": fenced(
      call(question(`// labels are shown as text only here\n${options(5)}`)),
    ),
    "under a reminder of the limit": `Use AskUserQuestion (max 4 options):\n\n${fenced(call(question(options(5))))}`,
    "to Gemini CLI": fenced(`ask_user(${payload(5).replace('"header"', '"type": "choice", "header"')})`),
  });
});

describe("a call with too few options", () => {
  itRaises(["error option-count"], {
    one: fenced(call(question(options(1)))),
    "an empty list": fenced(
      'AskUserQuestion(\n  header: "Name",\n  question: "Its name?",\n  options: []  // typed\n)',
    ),
    "no list": fenced('AskUserQuestion(header: "Name", question: "Its name?")'),
    "no list, in the tool's own shape": fenced(call('{ question: "Its name?" }')),
  });
});

describe("a call that raises nothing", () => {
  const five = fenced(call(question(options(5))));
  itRaises([], {
    "a bare question": fenced('name = AskUserQuestion("Its name?")\nAskUserQuestion(question="Its age?")'),
    "a signature": fenced("request_user_input({questions:[{id,header,question,options:[{label,description}]}]})"),
    "a type": fenced("AskUserQuestion({ questions: [{ question: string, header: string, options: Option[] }] })"),
    "an elided question": fenced(call('{ question: "Go on?", ... }')),
    "an elided list": fenced(call(question(`${options(1)}, …`))),
    "a spread": fenced(call(question(`${options(1)}, ...found.map((t) => ({ label: t }))`))),
    "a comprehension": fenced(call(question('{"label": t, "description": "x"} for t in found'))),
    "a sliced list": fenced(call(question(options(6)).replace("] }", "].slice(0, 4) }"))),
    "a conditional item": fenced(call(question(`${options(4)}, isWet && { label: "Alder" }`))),
    "a comment in an empty list": fenced(call(question("/* the three nearest */"))),
    "a schema of strings": fenced(call(question('{ label: "string", description: "string" }', "string"))),
    "a schema that repeats its label": fenced(call(question('{ label: "Option" }, { label: "Option" }'))),
    "a schema in words": fenced(call(question('{ label: "Display text", description: "What this choice means" }'))),
    "another program's questions": `Save AskUserQuestion's answers.\n\nLater.\n\nMuch later.\n\nThe quiz file:\n\n${fenced(
      `{"title": "Quiz", "questions": [{"question": "Which?", "options": [${strings(6)}]}]}`,
    )}`,
    "arguments below a call to another tool": `Use AskUserQuestion.\n\n${fenced('request_user_input_async({ questions: [{ title: "Why?" }] })')}\n${fenced(payload(2))}`,
    "a tool with a longer name": five.replace("AskUser", "formatAskUser"),
    "a tool with no limit": fenced(`ask_user({ question: "Which tree?", choices: [${strings(9)}] })`),
    "a framework's own ask_user": fenced(`ask_user(questions=[{"text": "Which?", "choices": [${strings(6)}]}])`),
    "in a comment": `<!--\n${call(question(options(5)))}\n-->\n`,
    "an elided option": fenced(call(question('{ label: "Oak", ... }'))),
    "to another program's request_user_input": fenced('request_user_input(question="Its name?", header="Name")'),
    "a report that a subagent returns": `Its caller uses AskUserQuestion.\n\nReturn:\n\n${fenced(
      payload(5).replace("{", '{"status": "blocked", '),
    )}`,
  });
});

describe("reading a call", () => {
  it("gives the questions, the agent and the input", () => {
    const set = onlySet(fenced(`AskUserQuestion(${payload(2).replace('"header"', '"multiSelect": True, "header"')})`));
    const [{ kind, text, header }] = set.questions;
    assert.deepEqual([kind, text, header, set.call.platform], ["multi-choice", "Which tree?", "Tree", "claude-code"]);
    assert.deepEqual(set.call.input, JSON.parse(payload(2).replace('"header"', '"multiSelect": true, "header"')));
  });

  it("gives no input for a sketch", () => {
    assert.equal(onlySet(fenced(call(question(options(2), "Which {kind}?")))).call.input, undefined);
  });

  it("tells the two ask_user tools apart", () => {
    const form =
      '{ message: "Which?", requestedSchema: { properties: { tree: { enum: ["Oak", "Elm"], default: "Elm" } } } }';
    const copilot = onlySet(fenced(`ask_user(${form})`));
    assert.deepEqual([copilot.call.platform, copilot.questions[0].defaults], ["copilot-cli", [1]]);
    assert.equal(onlySet(fenced(`ask_user(${payload(2)})`)).call.platform, "gemini-cli");
  });

  it("knows each tool by its name", () => {
    const owners = {
      ask_user_input_v0: "claude-ai",
      request_user_input: "codex-plan",
      request_user_input_async: "codex",
      vscode_askQuestions: "copilot-chat",
      "#tool:vscode/askQuestions": "copilot-chat",
      AskQuestion: "cursor",
      ask_user_question: "windsurf",
      ask_question: undefined,
    };
    for (const [tool, platform] of Object.entries(owners))
      assert.equal(onlySet(`${tool}(${payload(2)})`).call.platform, platform);
  });

  it("reads a tool that has never been recorded by its own keys, and holds it to no limit", () => {
    const list = trees(6, (tree) => `{ id: "${tree}", label: "${tree}" }`, ", ");
    const text = `AskQuestion({ questions: [{ id: "tree", prompt: "Which?", allowMultiple: true, options: [${list}] }] })`;
    const [{ kind, key, text: asked, options }] = onlySet(text).questions;
    assert.deepEqual([kind, key, asked, options.length], ["multi-choice", "tree", "Which?", 6]);
    assert.deepEqual(problemsOf(text), []);
  });

  it('tells by its keys whose call it is, where the file names several tools or just "your question tool"', () => {
    const withKey = (key) => fenced(payload(2).replace('"header"', `${key}, "header"`));
    assert.equal(onlySet(`Use your question tool:\n\n${withKey('"multiple": true')}`).call.platform, "opencode");
    assert.equal(onlySet(`Use your question tool:\n\n${withKey('"id": "tree"')}`).call.platform, "codex-plan");
  });

  it("reads OpenCode's `question`, but not a key or a field of that name", () => {
    assert.equal(onlySet(fenced(`question(${payload(5)})`)).call.platform, "opencode");
    assert.equal(onlySet(`Use \`question\`:\n\n${fenced(payload(5))}`).call.platform, "opencode");
    const quiz = fenced(`{"question": {"prompt": "Which?", "options": [${strings(5)}]}}`);
    const sets = readQuestions(`Use AskUserQuestion.\n\n# Quiz\n\nFill the \`question\` field:\n\n${quiz}`).sets;
    assert.deepEqual(sets, []);
  });

  it("takes an ordinary word for a tool's name only where it plainly is one", () => {
    const named = (text) => namesIn(text).map(({ start, end }) => text.slice(start, end));
    assert.deepEqual(named("Use `ask_question` to ask, or your question tool, or the askQuestions tool."), [
      "ask_question",
      "question tool",
      "askQuestions",
    ]);
    assert.deepEqual(named('Run ask_question.py, or `ask_question(question="Why?")`. function askQuestions() {}'), []);
  });

  it("gives an unchanged call its new place after an edit above it", () => {
    const text = fenced(call(question(options(2))));
    const before = onlySet(text);
    const after = onlySet(`Intro.\n\n${text}`);
    assert.equal(after.identity, before.identity);
    assert.equal(after.questions[0].options[1].span.start, before.questions[0].options[1].span.start + 8);
    assert.notEqual(onlySet(text.replace("Oak", "Ash")).identity, before.identity);
  });

  it("undoes each language's quoting", () => {
    const list = String.raw`'It\'s', "a" + "b", """Tall""", "\u00e9\u{1F333}", r"\d", “Curly”`;
    assert.deepEqual(labelsOf(fenced(call(question(list)))), ["It's", "ab", "Tall", "é🌳", "\\d", "Curly"]);
  });

  it("takes no account of the tool's shape for a call", () => {
    const shape = '`request_user_input_async`: `{questions: [{title: question, options: ["label — description"]}]}`';
    assert.deepEqual(readQuestions(shape).sets, []);
  });

  it("runs nothing", () => {
    const set = onlySet(fenced(call(question('(globalThis.planted = "Oak"), `${(globalThis.planted = 1)}`'))));
    assert.equal(set.questions[0].openEnded, true);
    assert.equal("planted" in globalThis, false);
  });

  it("lets no unclosed call hide the next", () => {
    const { sets } = readQuestions(
      fenced(`AskUserQuestion({ questions: [{ question: "A?",\n${call(question(options(5)))}`),
    );
    assert.equal(sets.at(-1).questions[0].options.length, 5);
  });

  it("marks the exact span in every container", () => {
    const repeated = '{ label: "🌳" },\n{ label: «"🌳"» }';
    for (const put of Object.values(SETTINGS)) {
      assertReports("duplicate-label", put(fenced(call(question(repeated)))));
      assertReports("duplicate-label", put(`Ask:\n\n${call(question(repeated))}\n`));
      assertReports("option-count", put(fenced(call(question(options(5)))).replace("options", "«options»")));
    }
  });
});
