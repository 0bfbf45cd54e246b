// Stands in for the desktop program that @vscode/test-electron starts: the same arguments, the same exit status.
import { startCodeServer } from "../../scripts/code-server";
import { signedInPage } from "../support/browser";

const args = process.argv.slice(2);
const flag = (name) => args.find((arg) => arg.startsWith(`--${name}=`)).slice(name.length + 3);

async function main() {
  const server = await startCodeServer();
  const { browser, page } = await signedInPage(server);
  try {
    return await new Promise((resolve, reject) => {
      page.once("crash", () => reject(new Error("The workbench crashed.")));
      const payload = {
        extensionDevelopmentPath: flag("extensionDevelopmentPath"),
        extensionTestsPath: flag("extensionTestsPath"),
      };
      Promise.all([page.exposeFunction("codeAutomationLog", log), page.exposeFunction("codeAutomationExit", resolve)])
        .then(() => page.goto(server.addressOf(args[0], payload)))
        .catch(reject);
    });
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** The workbench logs its own doings here too. Mocha's lines are the indented ones. */
function log(level, words) {
  if (level === "error" || /^\s/.test(words[0])) console.log(...words);
}

void main().then((status) => process.exit(status));
