// Each request to a socket in the open folder is one turn of the chat: its body is the tool's input, and the response
// is what the model gets back.
const { createServer } = require("node:http");
const { join } = require("node:path");
const { json } = require("node:stream/consumers");
const { setTimeout } = require("node:timers/promises");
const vscode = require("vscode");

const TOOL = "vscode_askQuestions";

const MODEL = {
  id: "mock",
  name: "Mock",
  family: "mock",
  version: "1",
  maxInputTokens: 100_000,
  maxOutputTokens: 1000,
  isDefault: true,
  isUserSelectable: true,
  capabilities: { toolCalling: true },
};

exports.activate = async ({ subscriptions }) => {
  let input;
  let finish;
  const server = createServer(async (request, response) => {
    input = await json(request);
    finish = (got) => response.end(JSON.stringify(got));
    // In a chat that has had a carousel already, Alt+N and Alt+P can be dead.
    await vscode.commands.executeCommand("workbench.action.chat.newChat");
    await vscode.commands.executeCommand("workbench.action.chat.open", {
      query: "Ask me.",
      modelSelector: { vendor: "mock" },
    });
  });

  subscriptions.push(
    { dispose: () => server.close() },
    vscode.lm.registerLanguageModelChatProvider("mock", {
      provideLanguageModelChatInformation: () => [MODEL],
      provideLanguageModelChatResponse: async () => {},
      provideTokenCount: async () => 1,
    }),
    vscode.chat.createChatParticipant("mock.chat", async ({ toolInvocationToken }, _context, _stream, token) => {
      await vscode.lm.invokeTool(TOOL, { input, toolInvocationToken }, token).then(
        ({ content }) => finish({ result: content[0].value }),
        ({ message }) => finish({ error: message }),
      );
    }),
  );

  // No event tells when the workbench has registered its own tools.
  while (!vscode.lm.tools.some(({ name }) => name === TOOL)) await setTimeout(100);
  server.listen(join(vscode.workspace.workspaceFolders[0].uri.fsPath, "chat.sock"));
};
