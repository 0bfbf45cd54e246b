import type { Card, CardRow, Markup, MarkupElement, MarkupTag } from "../card";
import type { Control, Line, Run, Style } from "../dialog";
import { button, controlled, DIM, gap, hang, mark, run, widthOf } from "../screen/runs";
import { paragraph, spaced } from "../text/paragraph";

/** The card as text, with its parts in the same order. */
export function drawCard(card: Card, columns: number): Line[] {
  return spaced([
    spaced(blocks(card.question, columns)),
    [...card.rows.flatMap((row, index) => drawRow(card, row, index, columns)), ...drawField(card, columns)],
    drawFooter(card, columns),
  ]);
}

function drawRow(card: Card, { title, description, checked }: CardRow, index: number, columns: number): Line[] {
  const focused = card.focus === index;
  const control: Control = {
    id: `row-${index}`,
    role: card.multi ? "checkbox" : "radio",
    name: title,
    description,
    group: pageName(card),
    checked,
    focused,
    keys: [`click:${index + 1}`],
  };
  const lead = [numberOf(card, index), ...(card.multi ? [mark(checked ? "[x] " : "[ ] ")] : [])];
  const tick = checked && !card.multi ? [mark(" ✓")] : [];
  return controlled(control, [
    ...paragraph(lead, [run(flowed(title), { bold: focused }), ...tick], columns),
    ...(description ? paragraph([gap(widthOf(lead))], [run(flowed(description), DIM)], columns) : []),
  ]);
}

function drawField(card: Card, columns: number): Line[] {
  const { field, rows, focus } = card;
  if (!field) return [];
  const control: Control = {
    id: "field",
    role: "textbox",
    name: field.placeholder,
    group: pageName(card),
    focused: focus === "field",
    value: field.text,
    keys: ["click:field"],
  };
  const lead = rows.length > 0 ? [numberOf(card, rows.length)] : [];
  const lines = field.text ? field.text.split("\n").map((line) => run(line)) : [run(`[${field.placeholder}]`, DIM)];
  const wrapped = lines.flatMap((line) => paragraph([], [line], columns - widthOf(lead)));
  return controlled(control, hang(lead, wrapped));
}

function drawFooter({ page, pages, submit }: Card, columns: number): Line[] {
  const part = (id: string, name: string, text: string) => button(run(text), id, name, `click:${id}`);
  const place = run(` ${page + 1}/${pages}  `, DIM);
  const turning = [part("previous", "Previous", "‹"), gap(1), part("next", "Next", "›"), place];
  const submitting = submit ? [run(`${submit.hint} `, DIM), part("submit", submit.label, `[${submit.label}]`)] : [];
  return paragraph([], [...(pages > 1 ? turning : []), ...submitting], columns);
}

function pageName({ page }: Card): string {
  return `Question ${page + 1}`;
}

function numberOf({ rows, field }: Card, index: number): Run {
  const digits = String(rows.length + (field ? 1 : 0)).length;
  return run(`${String(index + 1).padStart(digits)} `, DIM);
}

/** A browser shows any run of white space as one space. */
function flowed(text: string): string {
  return text.replace(/[ \t\r\n]+/g, " ");
}

const INLINE_STYLES: Partial<Record<MarkupTag, Style>> = {
  strong: { bold: true },
  em: { italic: true },
  del: DIM,
  code: {},
  a: { underline: true },
  img: DIM,
  br: {},
};

/** The lines of each block. Inline text that stands between blocks, as in a list's item, is one too. */
function blocks(markup: readonly Markup[], columns: number): Line[][] {
  const isBlock = (each: Markup): each is MarkupElement => typeof each !== "string" && !INLINE_STYLES[each.tag];
  const at = markup.findIndex(isBlock);
  const first = markup[at];
  if (!first || !isBlock(first)) return [prose(markup, columns)];
  return [prose(markup.slice(0, at), columns), block(first, columns), ...blocks(markup.slice(at + 1), columns)];
}

function block({ tag, children, start }: MarkupElement, columns: number): Line[] {
  const under = (lead: string, inner: readonly Markup[]) =>
    hang([mark(lead)], blocks(inner, columns - lead.length).flat());
  switch (tag) {
    case "ul":
    case "ol":
      return children.flatMap((item, index) => under(start === undefined ? "• " : `${start + index}. `, [item]));
    case "blockquote":
      return under("    ", children);
    case "pre":
      return children
        .flatMap((code) => String(code).split("\n"))
        .flatMap((line) => paragraph([], [run(line)], columns));
    case "hr":
      return [[mark("───")]];
    case "tr":
      return prose(
        children.flatMap((cell, index) => (index > 0 ? [" │ ", cell] : cell)),
        columns,
      );
    default:
      return blocks(children, columns).flat();
  }
}

function prose(markup: readonly Markup[], columns: number): Line[] {
  const lines: Run[][] = [[]];
  const add = (each: Markup, style: Style) => {
    if (typeof each === "string") {
      const line = lines.at(-1) ?? [];
      const followsSpace = line.at(-1)?.text.endsWith(" ") ?? true;
      const text = followsSpace ? flowed(each).trimStart() : flowed(each);
      if (text) line.push(run(text, style));
    } else if (each.tag === "br") lines.push([]);
    else for (const child of each.children) add(child, { ...style, ...INLINE_STYLES[each.tag] });
  };
  for (const each of markup) add(each, {});
  return lines.flatMap((line) => (line.length > 0 ? paragraph([], line, columns) : []));
}
