import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import { registerCheckWorkspace } from "./check-workspace";
import { type Launch, createClient, registerRestart, startWhenNeeded } from "./client";
import { registerConvertCommand } from "./convert-to-blocks";
import { registerGuideCommands } from "./guide-commands";
import { registerInsertCommands } from "./insert-block";
import { followIncludedFiles } from "./languages";
import { registerPreview } from "./panel";
import { registerQuestionsView } from "./questions-view";
import { registerRuleReference } from "./rule-reference";
import { dropAutoClosedBracket, suggestWhileTyping } from "./typing";
import { serveVirtualFiles } from "./virtual-files";

let client: BaseLanguageClient | undefined;

export function activateWith(context: vscode.ExtensionContext, launch: Launch): void {
  client = createClient(context, launch);
  registerPreview(context, client);
  context.subscriptions.push(
    ...registerCheckWorkspace(client),
    ...registerQuestionsView(client),
    ...registerGuideCommands(client),
    ...registerInsertCommands(client),
    registerConvertCommand(client),
    registerRuleReference(context.extensionUri),
    registerRestart(client),
    serveVirtualFiles(client),
    suggestWhileTyping(client),
    dropAutoClosedBracket(),
    ...followIncludedFiles(client),
    ...startWhenNeeded(client),
  );
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
