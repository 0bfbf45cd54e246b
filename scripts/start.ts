// Opens examples/ in VS Code with the extension loaded.
import { execSync } from "node:child_process";
import { resolve } from "node:path";
import { startCodeServer } from "./code-server";
import { desktopCode } from "./programs";

const folder = resolve("examples");
const file = resolve(folder, "ship-service/SKILL.md");

async function start(): Promise<void> {
  const code = desktopCode();
  if (code) {
    execSync("npm run build", { stdio: "inherit" });
    execSync(`"${code}" --extensionDevelopmentPath="${resolve(".")}" "${folder}" "${file}"`, { stdio: "inherit" });
    return;
  }
  execSync("npm run package", { stdio: "inherit" });
  const server = await startCodeServer({ vsix: resolve("skill-questions.vsix") });
  console.log(`\nAddress:  ${server.addressOf(folder, { openFile: file })}`);
  console.log(`Password: ${server.password}\n\nPress Ctrl+C to stop.`);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void server.stop());
}

start().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
