// The floor for `check`: it reads each Markdown file under the current folder, and prints how many there were.
import { readFileSync, readdirSync } from "node:fs";

function readAll(folder) {
  let files = 0;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory() && entry.name !== "node_modules" && entry.name !== ".git") files += readAll(path);
    else if (entry.isFile() && /\.(md|markdown|mdx|mdc)$/i.test(entry.name)) {
      readFileSync(path, "utf8");
      files++;
    }
  }
  return files;
}

console.log(readAll("."));
