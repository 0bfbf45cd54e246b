// Writes skill-questions.vsix from the built files.
import { readFileSync } from "node:fs";
import { createVSIX } from "@vscode/vsce";

const { repository } = JSON.parse(readFileSync("package.json", "utf8"));

await createVSIX({
  packagePath: "skill-questions.vsix",
  dependencies: false,
  allowMissingRepository: true,
  // A marketplace shows only images that have a public address, which vsce works out from the repository.
  rewriteRelativeLinks: repository !== undefined,
});
