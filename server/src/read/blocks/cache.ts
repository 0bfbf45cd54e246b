/** Results by the text that they came from. Those not asked for while `size` was filled twice over are dropped. */
export class TextCache<T> {
  private recent = new Map<string, { key: string; value: T }>();
  private older = new Map<string, { key: string; value: T }>();
  private filled = 0;

  constructor(
    private readonly size: number,
    private readonly weigh: (text: string, value: T) => number,
  ) {}

  get(text: string, compute: (text: string) => T): T {
    let entry = this.recent.get(text);
    if (entry) return entry.value;
    entry = this.older.get(text);
    if (!entry) {
      // A slice of a string keeps the whole string alive, so a cached slice would hold on to every old document.
      const key = ` ${text}`.slice(1);
      entry = { key, value: compute(key) };
    }
    this.filled += this.weigh(text, entry.value);
    if (this.filled > this.size) [this.older, this.recent, this.filled] = [this.recent, new Map(), 0];
    this.recent.set(entry.key, entry);
    return entry.value;
  }

  clear(): void {
    this.recent.clear();
    this.older.clear();
    this.filled = 0;
  }
}
