import { Parser } from "commonmark";
import { type MarkupContent, MarkupKind } from "./library";

/** Markdown for a client that lists it among its `formats`, and the same words without their marks for any other. */
export function markup(value: string, formats: readonly MarkupKind[] = []): MarkupContent {
  if (formats.includes(MarkupKind.Markdown)) return { kind: MarkupKind.Markdown, value };
  let plain = "";
  const walker = new Parser().parse(value).walker();
  for (let step = walker.next(); step; step = walker.next()) {
    const { type, literal, parent } = step.node;
    if (type === "softbreak" || type === "linebreak") plain += "\n";
    else if (type === "code_block") plain += `${literal}\n`;
    else if (step.entering) plain += type === "item" ? "- " : (literal ?? "");
    else if (type === "list" || parent?.type === "item") plain += "\n";
    else if (type === "paragraph" || type === "heading") plain += "\n\n";
  }
  return { kind: MarkupKind.PlainText, value: plain.trimEnd() };
}
