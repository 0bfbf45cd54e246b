/** Finds the next match in a text and remembers it, so that asking from ever later offsets takes linear time in all. */
export class Finder {
  private from = Infinity;
  private found = 0;

  /** A pattern must have the `g` flag. */
  constructor(
    private readonly text: string,
    private readonly wanted: string | RegExp,
  ) {}

  /** The text's length when there is no more. */
  next(from: number): number {
    if (from < this.from || from > this.found) {
      const found = this.search(from);
      this.from = from;
      this.found = found < 0 ? this.text.length : found;
    }
    return this.found;
  }

  private search(from: number): number {
    if (typeof this.wanted === "string") return this.text.indexOf(this.wanted, from);
    this.wanted.lastIndex = from;
    return this.wanted.exec(this.text)?.index ?? -1;
  }
}
