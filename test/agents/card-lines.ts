import type { Card, Markup } from "../../server/src/platforms/card";

/** What is compared of a card, a line a part. The real one does not show which row has the keys. */
export function cardLines({ question, multi, rows, field, focus, page, pages, submit }: Card): string[] {
  const [on, off] = multi ? ["[x]", "[ ]"] : ["(•)", "( )"];
  return [
    outline(question),
    ...rows.map(
      ({ title, description, checked }) => `${checked ? on : off} ${title}${description ? ` ⏎ ${description}` : ""}`,
    ),
    ...(field ? [`${field.placeholder}: ${JSON.stringify(field.text)}`] : []),
    `${page + 1}/${pages}, keys in the ${focus === "field" ? "field" : "rows"}`,
    ...(submit ? [`${submit.hint} [${submit.label}]`] : []),
  ];
}

/** The question's elements and text, less the white space between blocks, which is not seen. */
function outline(markup: readonly Markup[]): string {
  const write = (each: Markup): string =>
    typeof each === "string" ? each : `‹${each.tag}›${each.children.map(write).join("")}‹/${each.tag}›`;
  return markup
    .map(write)
    .join("")
    .replace(/\s+/g, " ")
    .replace(/ ?(‹\/?(?:p|h\d|pre|blockquote|hr|[uo]l|li|table|thead|tbody|t[rhd])›) ?/g, "$1");
}
