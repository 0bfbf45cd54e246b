import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { skillNameFault } from "../../server/src/guide/new-skill";
import { GUIDE_REQUEST, type GuideResult, NEW_SKILL_REQUEST } from "../../server/src/lsp/protocol";
import { pickRoot, placeCommand } from "./commands";

export function registerGuideCommands(client: BaseLanguageClient): vscode.Disposable[] {
  return [
    placeCommand("skillQuestions.addGuide", (place) => addGuide(client, place)),
    placeCommand("skillQuestions.newSkill", () => newSkill(client)),
  ];
}

const OUTCOMES = {
  added: "Added the agent guide",
  updated: "Updated the agent guide",
  current: "The agent guide is current",
  edited: "Kept your edited agent guide",
};

async function addGuide(client: BaseLanguageClient, place: vscode.Uri | undefined): Promise<void> {
  const uri = (place ?? vscode.window.activeTextEditor?.document.uri ?? (await pickSkill()))?.toString();
  if (uri === undefined) return;
  const request = async (force: boolean) => {
    const unsaved = vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty);
    const result = await client.sendRequest<GuideResult>(GUIDE_REQUEST, { uri, force });
    await saveChanged(result.changed, unsaved);
    return result;
  };
  const first = await request(false);
  const question = "This skill's agent guide has been edited. Overwrite it with the current one?";
  const force =
    first.guide === "edited" && (await vscode.window.showWarningMessage(question, { modal: true }, "Overwrite"));
  const { guide, linked, lineToAdd } = force ? await request(true) : first;
  const outcome = `${OUTCOMES[guide]}${first.linked || linked ? ", and SKILL.md now links it" : ""}.`;
  if (!lineToAdd) return void vscode.window.showInformationMessage(outcome);
  const advice = `${outcome} SKILL.md is marked as generated, so the link belongs in its source.`;
  void vscode.window
    .showWarningMessage(advice, "Copy the Link")
    .then((copy) => copy && vscode.env.clipboard.writeText(lineToAdd));
}

async function pickSkill(): Promise<vscode.Uri | undefined> {
  const skills = await vscode.workspace.findFiles("**/SKILL.md", "**/node_modules/**");
  if (skills.length === 0) throw new Error("There is no SKILL.md here. Make one with New Skill.");
  const items = skills.map((uri) => ({ label: vscode.workspace.asRelativePath(uri), uri }));
  return (await vscode.window.showQuickPick(items, { title: "Add the agent guide to which skill?" }))?.uri;
}

const SKILL_FOLDERS = [
  { label: ".claude/skills", description: "Claude Code, Copilot CLI and OpenCode" },
  { label: ".agents/skills", description: "Codex, Copilot CLI, Gemini CLI and OpenCode" },
  { label: "skills", description: "A plugin or a collection" },
];

async function newSkill(client: BaseLanguageClient): Promise<void> {
  const root = await pickRoot("Open a folder for the new skill to go in.");
  if (!root) return;
  const title = "New Skill";
  const name = await vscode.window.showInputBox({
    title,
    prompt: "Its name",
    placeHolder: "release-notes",
    validateInput: skillNameFault,
  });
  const parent = name && (await vscode.window.showQuickPick(SKILL_FOLDERS, { title, placeHolder: "Where it goes" }));
  if (!parent) return;
  const uri = vscode.Uri.joinPath(root, parent.label).toString();
  const made = await client.sendRequest<[string, ...string[]]>(NEW_SKILL_REQUEST, { uri, name });
  await saveChanged(made, []);
  await vscode.window.showTextDocument(vscode.Uri.parse(made[0]));
}

/** A file that already had unsaved changes is the author's to save. */
async function saveChanged(uris: readonly string[], unsaved: readonly vscode.TextDocument[]): Promise<void> {
  for (const uri of uris) {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    if (!unsaved.includes(document)) await document.save();
  }
}
