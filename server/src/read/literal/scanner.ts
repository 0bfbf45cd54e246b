import type { Span } from "../../questions/span";
import { isLineEnd, readString } from "./strings";
import { TOOL_NAME } from "../forms/tools";

const NEXT_CALL = new RegExp(`${TOOL_NAME}\\(|QUESTIONS ?= ?\\[`, "y");

const LONGEST_COMMENT = 4000;

/** Walks a stretch of code, past its spaces, comments and block quote marks. */
export class Scanner {
  readonly comments: Span[] = [];
  /** How many line ends the last `skip` passed. */
  linesSkipped = 0;

  constructor(
    readonly text: string,
    public at: number,
    public limit: number,
  ) {}

  /** The next character, or "" at the end. */
  peek(): string {
    return this.at < this.limit ? this.text.charAt(this.at) : "";
  }

  match(sticky: RegExp): string | undefined {
    sticky.lastIndex = this.at;
    const found = sticky.exec(this.text)?.[0];
    return found !== undefined && this.at + found.length <= this.limit ? found : undefined;
  }

  /** Makes the text end here. */
  halt(): void {
    this.limit = this.at;
  }

  skip(): void {
    this.linesSkipped = 0;
    for (let char = this.peek(); char; char = this.peek()) {
      if (char === " " || char === "\t" || char === "\u00a0" || (char === ">" && this.linesSkipped > 0)) this.at++;
      else if (char === "\n" || char === "\r") {
        if (!this.text.startsWith("\r\n", this.at++)) this.linesSkipped++;
      } else if (!this.skipComment()) return;
    }
  }

  /** Passes code that is not a literal, up to its comma, line end or closing bracket. Returns where it ends. */
  skipCode(): number {
    let depth = 0;
    let end = this.at;
    for (let char = this.peek(); char; char = this.peek()) {
      const inWord = /\w/.test(this.text.charAt(this.at - 1));
      if (depth === 0 && ",)]}\r\n".includes(char)) break;
      if (!inWord && this.match(NEXT_CALL)) {
        // A call that was left unclosed must not swallow the next one.
        this.halt();
      } else if (/\s/.test(char)) {
        this.at++;
        if (depth === 0 && this.commentEnd() !== undefined) break;
        this.skipComment();
      } else {
        if ("([{".includes(char)) depth++;
        else if (")]}".includes(char)) depth--;
        const quoted = !inWord && "\"'".includes(char) ? readString(this.text, this.at, this.limit) : undefined;
        end = this.at = quoted?.end ?? this.at + 1;
      }
    }
    return end;
  }

  private skipComment(): boolean {
    const end = this.commentEnd();
    if (end === undefined) return false;
    this.comments.push({ start: this.at, end });
    this.at = end;
    return true;
  }

  private commentEnd(): number | undefined {
    const { text, at, limit } = this;
    const char = this.peek();
    if (char !== "#" && char !== "/" && char !== "-" && char !== "←") return undefined;
    let end = at;
    if (text.startsWith("/*", at)) {
      // One that is never closed ends with its line, so that it hides nothing.
      const length = text.slice(at, Math.min(limit, at + LONGEST_COMMENT)).indexOf("*/", 2);
      if (length >= 0) return at + length + 2;
    } else if (char === "/" ? text[at + 1] !== "/" : char === "-" && !text.startsWith("-- ", at)) return undefined;
    while (end < limit && !isLineEnd(text, end)) end++;
    return end;
  }
}
