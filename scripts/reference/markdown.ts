import { fenced } from "../../server/src/write/prose";

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

export function sample(text: string, language = "markdown"): string {
  return fenced(text.trimEnd().split("\n"), language).join("\n");
}
