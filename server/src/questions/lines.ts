/** A place as LSP counts it: from 0, in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

/** Where a text stands in the file that holds it, as a TOML string's does. */
export interface Embedding {
  readonly file: Lines;
  toFile(offset: number): number;
  /** An offset outside the text gives its nearer end. */
  fromFile(offset: number): number;
}

/**
 * A text's lines, which LF, CRLF and a lone CR each end. Positions alone are those of the file around the text, so a
 * line's number is shown to the user from `numberAt`, never from `lineAt`.
 */
export class Lines {
  private readonly starts: Int32Array;

  constructor(
    readonly text: string,
    private readonly embedding?: Embedding,
  ) {
    this.starts = startsOfLines(text);
  }

  /** The lines of the whole file. */
  get file(): Lines {
    return this.embedding?.file ?? this;
  }

  get count(): number {
    return this.starts.length;
  }

  lineAt(offset: number): number {
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.start(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  start(line: number): number {
    return this.starts[line] ?? this.text.length;
  }

  /** The offset before the line's line end. */
  end(line: number): number {
    const next = this.starts[line + 1];
    if (next === undefined) return this.text.length;
    return this.text.startsWith("\r\n", next - 2) && next >= 2 ? next - 2 : next - 1;
  }

  content(line: number): string {
    return this.text.slice(this.start(line), this.end(line));
  }

  positionAt(offset: number): Position {
    if (this.embedding) return this.file.positionAt(this.embedding.toFile(offset));
    const line = this.lineAt(offset);
    return { line, character: offset - this.start(line) };
  }

  /** The number by which the user knows an offset's line. */
  numberAt(offset: number): number {
    return this.positionAt(offset).line + 1;
  }

  offsetAt({ line, character }: Position): number {
    if (this.embedding) return this.embedding.fromFile(this.file.offsetAt({ line, character }));
    return Math.min(this.start(line) + character, this.end(line));
  }

  /** The line end in use at an offset, for text that is written there. */
  lineEndAt(offset: number): string {
    const line = Math.min(this.lineAt(offset), this.count - 2);
    return line < 0 ? "\n" : this.text.slice(this.end(line), this.start(line + 1));
  }
}

/** In a typed array, since millions of lines would fill the heap as a plain one. */
function startsOfLines(text: string): Int32Array {
  let starts = new Int32Array(16 + (text.length >> 4));
  let count = 1;
  const add = (start: number) => {
    if (count === starts.length) {
      const full = starts;
      starts = new Int32Array(count * 2);
      starts.set(full);
    }
    starts[count++] = start;
  };
  if (text.includes("\r") && /\r(?!\n)/.test(text)) {
    for (const end = /\r\n?|\n/g; end.test(text);) add(end.lastIndex);
  } else {
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) add(at + 1);
  }
  return starts.subarray(0, count);
}
