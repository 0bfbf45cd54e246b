import type { Color, Line, Style } from "../platforms/dialog";
import { printable } from "../questions/printable";

/** A line for a terminal. The only control characters in it are those of our own colours. */
export function paint(line: Line, colors: boolean): string {
  return line
    .map(({ text, style }) => {
      const codes = colors && style && text ? codesOf(style) : "";
      return codes ? `\x1b[${codes}m${printable(text)}\x1b[0m` : printable(text);
    })
    .join("")
    .trimEnd();
}

export function usesColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

const NAMED = { red: 1, green: 2, yellow: 3, blue: 4, cyan: 6, white: 7 };

function codesOf({ bold, dim, italic, underline, inverse, color, background }: Style): string {
  const codes = [bold && 1, dim && 2, italic && 3, underline && 4, inverse && 7];
  return [...codes, color && colorCode(color, 30), background && colorCode(background, 40)].filter(Boolean).join(";");
}

function colorCode(color: Color, base: number): string {
  if (color in NAMED) return String(base + NAMED[color as keyof typeof NAMED]);
  const channels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  return `${base + 8};2;${channels.join(";")}`;
}
