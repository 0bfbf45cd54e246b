/** Counts the open brackets of a value, line by line, to find its end and its depth before the YAML parser sees it. */
export class Brackets {
  depth = 0;
  private quote = "";
  /** What came last. A quote within a `bare` text is only a character. */
  private last: "mark" | "bare" | "value" = "mark";

  constructor(private readonly onOpen: (depth: number) => void) {}

  add(line: string): void {
    for (let at = 0; at < line.length; at++) {
      const character = line.charAt(at);
      if (this.quote) {
        const isEscape = this.quote === '"' ? character === "\\" : line.startsWith("''", at);
        if (isEscape) at++;
        else if (character === this.quote) [this.quote, this.last] = ["", "value"];
      } else if (character === "#" && isGap(line.charAt(at - 1))) {
        return;
      } else if (this.last === "mark" && "&!".includes(character)) {
        // An anchor or a tag only leads to the value.
        while (!isGap(line.charAt(at + 1)) && !"[]{},".includes(line.charAt(at + 1))) at++;
      } else if (!isGap(character)) {
        this.take(character, line.charAt(at + 1));
      }
    }
  }

  private take(character: string, next: string): void {
    if (character === "[" || character === "{") this.onOpen(++this.depth);
    else if (character === "]" || character === "}") this.depth--;

    if ("[{,".includes(character) || (character === ":" && (this.last === "value" || isGap(next)))) this.last = "mark";
    else if ("]}".includes(character)) this.last = "value";
    else if ("\"'".includes(character) && this.last !== "bare") this.quote = character;
    else this.last = "bare";
  }
}

function isGap(character: string): boolean {
  return character === "" || character === " " || character === "\t";
}
