// Takes the screenshots in docs/images, from the packaged extension in a real VS Code.
import { readFileSync, writeFileSync } from "node:fs";
import UPNG from "upng-js";
import { startEditor } from "../test/support/editor";

const SKILL = readFileSync("examples/ship-service/SKILL.md", "utf8");
const GUIDE = "ship-service/references/asking-questions.md";
const lineOf = (text: string) => SKILL.slice(0, SKILL.indexOf(text)).split("\n").length;

const FIVE_OPTIONS = `# Review a change

Ask what the review should look at first.

\`\`\`js
AskUserQuestion({
  questions: [{
    question: "What matters most in this review?",
    header: "Focus",
    multiSelect: false,
    options: [
      { label: "Correctness", description: "Logic and edge cases" },
      { label: "Security", description: "Input, secrets and access" },
      { label: "Speed", description: "Hot paths and queries" },
      { label: "Tests", description: "What is not covered" },
      { label: "Style", description: "Names and structure" },
    ],
  }],
})
\`\`\`
`;

/** The pictures ship in the .vsix, where 256 colours take far less room. */
function withPalette(png: Uint8Array): Uint8Array {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
}

async function main(): Promise<void> {
  const editor = await startEditor({
    files: { "ship-service/SKILL.md": SKILL, [GUIDE]: readFileSync(`examples/${GUIDE}`), "review.md": FIVE_OPTIONS },
    open: "ship-service/SKILL.md",
    viewport: { width: 1280, height: 720 },
    settings: {
      "workbench.colorTheme": "Default Dark Modern",
      "workbench.activityBar.location": "hidden",
      "workbench.statusBar.visible": false,
      "editor.minimap.enabled": false,
      "editor.stickyScroll.enabled": false,
      "editor.wordWrap": "on",
      "breadcrumbs.enabled": false,
    },
  });
  const { page, preview } = editor;
  const shoot = async (name: string, width: number, height: number) => {
    // Fades and cursors have no end that could be waited for.
    await page.waitForTimeout(3000);
    const png = await page.screenshot({ clip: { x: 0, y: 35, width, height } });
    writeFileSync(`docs/images/${name}.png`, withPalette(png));
  };
  try {
    await editor.command("View: Toggle Primary Side Bar Visibility");
    await page.getByText("Preview question").first().waitFor();
    // A key has an element of its own once the grammar has coloured the block.
    await page.locator(".view-line").getByText("header", { exact: true }).first().waitFor({ timeout: 120_000 });
    await editor.goTo(lineOf("default: 1"), 9);
    await page.keyboard.press("Shift+End");
    await page.keyboard.type(" ");
    await page.locator(".suggest-widget.visible").getByText("Canary").first().waitFor();
    await shoot("completion", 800, 685);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Control+s");

    await editor.goTo(lineOf("header: Rollout"), 16);
    await editor.command("Skill Questions: Open Preview to the Side");
    await preview.getByText("Canary").first().waitFor();
    await shoot("preview", 1280, 685);

    await editor.command("View: Close All Editors");
    await editor.open("review.md");
    await page.locator(".squiggly-error").first().waitFor({ state: "attached" });
    await editor.command("View: Toggle Problems");
    await page.locator(".markers-panel").getByText("5 options").dblclick();
    await page.locator(".editor-instance .monaco-editor.focused").waitFor();
    await page.keyboard.press("ArrowRight");
    await editor.command("Quick Fix...");
    await page.locator(".action-widget").first().waitFor();
    await shoot("quick-fix", 1280, 580);
  } finally {
    await editor.stop();
  }
}

void main();
