import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { startEditor } from "../../support/editor";
import { until } from "../../support/until";

export const SHIP = "ship-service/SKILL.md";
export const WIZARD = "wizard.md";
export const MARKUP = "<img src=x onerror=document.title=1> [run](command:workbench.action.closeAllEditors)";

export const FILES = {
  [SHIP]: readFileSync(`examples/${SHIP}`, "utf8"),
  [WIZARD]: readFileSync("examples/set-up-service/SKILL.md", "utf8"),
  "markup.md": query(MARKUP, "<b>Bold</b>", "<script>1</script>"),
  "wide.md": query("どちらにしますか？", "日本語 👩‍💻", "cafe\u0301 שלום"),
  "five.md": query("Which one?", "A", "B", "C", "D", "E"),
  "broken.md": query("Which size?", "Small", "Large").replace('"Large"', '"Large'),
  "chain.md": query("Which city?", "Oslo", "Lima", "Pune", "More…") + query("Which city?", "Kyiv", "Graz"),
  "many.md": Array.from({ length: 1000 }, (_, index) => query(`Is it number ${index + 1}?`, "Yes", "No")).join(""),
  "plain.md": "# Notes\n\n",
  "shared.md": query("Who edits this?", "Me", "A script"),
  "edited.md":
    query("How should it roll out?", "Canary", "Blue-green") +
    query("What of the logs?", "Keep", "Drop") +
    query("What of the data?", "Drop", "Keep"),
  "twice.md":
    query("Is it the first?", "Yes", "No") +
    query("Is it the second?", "Yes", "No") +
    query("Is it the third?", "Yes", "No"),
  "both.md": query("Which checks?", "Unit", "Lint")
    .replace("choice", "multi-choice")
    .replace("default: 1", "default: [1, 2]"),
  "few/.skill-questions.json": JSON.stringify({ platforms: ["codex", "gemini-cli"] }),
  "few/steps.md": query("Which size?", "Small", "Large") + query("Which letter?", "A", "B", "C", "D", "E"),
  "notes.txt": "Not Markdown.\n",
  "passing.md": query("Still here?", "Yes", "No"),
};

export let editor, page, preview;

export async function start() {
  editor = await startEditor({ files: FILES, open: SHIP });
  ({ page, preview } = editor);
  await page.locator(".codelens-decoration a").first().click();
  await subject("How should the new version roll out?");
}

/** Shows the question at some words of a file, on an agent's tab, with nothing answered. */
export async function look(path, words = "<!-- query", agent = "Claude Code") {
  const line = lineOf(words, path);
  const place = FILES[path].split("\n", line).filter((each) => /^<!-- (query|gather)$/.test(each)).length;
  await open(path);
  await editor.goTo(line);
  await button("Compare").click();
  await shows(preview.getByRole("navigation"), new RegExp(`^${place} of `));
  await button("Question").click();
  await tab(agent).click();
  await startAgain();
}

/** Answers outlive a test, as they do a look elsewhere. */
export async function startAgain() {
  for (let left = await button("Start again").count(); left > 0; left--) await button("Start again").first().click();
}

export async function open(path) {
  await toEditor();
  await editor.open(path);
  await preview.locator(`.app[data-file="${path === SHIP ? path : basename(path)}"]`).waitFor();
}

export async function toEditor() {
  await page.locator(".editor-group-container .tab.active .label-name").first().click();
  await page.locator(".editor-instance .monaco-editor.focused").waitFor();
}

export const lineOf = (words, path = SHIP) => FILES[path].split("\n").findIndex((line) => line.includes(words)) + 1;
export const button = (name) => preview.getByRole("button", { name, exact: true });
export const tabs = () => preview.getByRole("tablist", { name: "Agent" }).getByRole("tab");
export const tab = (name) => tabs().filter({ hasText: name });
export const card = (name) => preview.getByRole("region", { name });
export const subject = (name) => preview.getByRole("heading", { level: 2, name }).waitFor();
export const cursor = (line) => shows(page.locator(".editor-instance .active-line-number"), new RegExp(`^${line}$`));
export const shows = (locator, pattern) =>
  until(async () => assert.match(await locator.first().textContent(), pattern));

export async function keys(...names) {
  for (const name of names) await page.keyboard.press(name);
}

export function query(question, ...labels) {
  const options = labels.map((label) => `  - label: ${JSON.stringify(label)}\n    description: One way\n`);
  return `Ask.\n\n<!-- query\ntype: choice\nquestion: ${JSON.stringify(question)}\noptions:\n${options.join("")}default: 1\n-->\n\n`;
}
