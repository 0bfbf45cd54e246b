export function oneLine(text = ""): string {
  return text.replace(/\s+/g, " ").trim();
}
