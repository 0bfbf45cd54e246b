/** An author's text for a title or a hint: on one line, and cut to at most `length` characters. */
export function oneLine(text: string, length: number): string {
  const characters = [
    ...text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, 2 * length + 1),
  ];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}
