/**
 * Results by the text that they came from. It keeps what recent files have asked for, and little more, so that its size
 * follows the file being edited and not the length of the session.
 */
export class TextCache<T> {
  private recent = new Map<string, { key: string; value: T }>();
  private older = new Map<string, { key: string; value: T }>();
  private filled = 0;
  private askedOfFile = 0;

  constructor(
    private readonly size: { readonly spare: number; readonly most: number },
    private readonly weigh: (text: string, value: T) => number,
  ) {}

  startFile(): void {
    if (this.filled > this.askedOfFile + this.size.spare) this.age();
    this.askedOfFile = 0;
  }

  get(text: string, compute: (text: string) => T): T {
    const fresh = this.recent.get(text);
    let entry = fresh ?? this.older.get(text);
    if (!entry) {
      // A slice of a string keeps the whole string alive, so a cached slice would hold on to every old document.
      const key = ` ${text}`.slice(1);
      entry = { key, value: compute(key) };
    }
    const weight = this.weigh(text, entry.value);
    this.askedOfFile += weight;
    if (!fresh) {
      if (this.filled + weight > this.size.most) this.age();
      this.filled += weight;
      this.recent.set(entry.key, entry);
    }
    return entry.value;
  }

  clear(): void {
    this.age();
    this.age();
  }

  private age(): void {
    [this.older, this.recent, this.filled] = [this.recent, new Map(), 0];
  }
}
