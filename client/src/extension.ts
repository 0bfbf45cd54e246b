import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { dropAutoClosedBracket } from "./auto-closed";
import { registerCheckWorkspace } from "./check-workspace";
import { createClient, registerRestart, startWhenNeeded } from "./client";
import { registerGuideCommands } from "./guide-commands";
import { followIncludedFiles } from "./included-files";
import { registerInsertCommands } from "./insert-block";
import { registerPreview } from "./panel";
import { registerQuestionsView } from "./questions-view";
import { registerRuleReference } from "./rule-reference";
import { suggestWhileTyping } from "./suggest";

let client: LanguageClient | undefined;

export function activate(context: vscode.ExtensionContext): void {
  client = createClient(context);
  registerPreview(context, client);
  context.subscriptions.push(
    ...registerCheckWorkspace(client),
    ...registerQuestionsView(client),
    ...registerGuideCommands(client),
    ...registerInsertCommands(),
    registerRuleReference(context.extensionUri),
    registerRestart(client),
    suggestWhileTyping(client),
    dropAutoClosedBracket(),
    ...followIncludedFiles(client),
    ...startWhenNeeded(client),
  );
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
