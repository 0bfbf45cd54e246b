import { on } from "node:events";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import type { Line } from "../../platforms/dialog";
import { paint, usesColor } from "../paint";

const END_OF_INPUT: Key = { name: "end-of-input" };

/**
 * Keys from standard input, and a line editor on standard error. The editor gets only the keys that are passed to it,
 * so those typed ahead wait for their own question.
 */
export class Terminal {
  private readonly keys = on(process.stdin, "keypress");
  private readonly editor = createInterface({
    input: new PassThrough(),
    output: process.stderr,
    terminal: true,
    historySize: 0,
  });
  private readonly interrupt = () => process.stdin.emit("keypress", "", { name: "c", ctrl: true });
  private lastKey: string | undefined;

  constructor() {
    emitKeypressEvents(process.stdin);
    process.stdin.setRawMode(true);
    process.stdin.once("end", () => process.stdin.emit("keypress", "", END_OF_INPUT));
    process.on("SIGINT", this.interrupt);
  }

  get typed(): string {
    return this.editor.line;
  }

  /** One less than the window's, since a full line leaves the cursor in a place that differs between terminals. */
  get columns(): number {
    return (process.stderr.columns || 80) - 1;
  }

  get rows(): number {
    return process.stderr.rows || 24;
  }

  /** Absent at the end of input, which Ctrl-D on an empty line also means. */
  async nextKey(): Promise<Key | undefined> {
    const [, key] = (await this.keys.next()).value as [string, Key];
    const afterReturn = this.lastKey === "return";
    this.lastKey = key.name;
    // Pasted text may end its lines with both characters.
    if (afterReturn && key.name === "enter") return this.nextKey();
    return key === END_OF_INPUT || (key.ctrl && key.name === "d" && !this.typed) ? undefined : key;
  }

  edit(key: Key): void {
    // The editor would suspend the process without giving the terminal back.
    if (!(key.ctrl && key.name === "z")) this.editor.write(key.sequence ?? "", key);
  }

  clearTyped(): void {
    this.edit({ ctrl: true, name: "e" });
    this.edit({ ctrl: true, name: "u" });
  }

  /** Draws these lines in place of the last ones shown. What is typed follows the last of them. */
  show(lines: readonly Line[]): void {
    this.editor.setPrompt(`${this.painted(lines)} `);
    this.editor.prompt(true);
  }

  /** Puts lines that stay in place of those shown. */
  print(lines: readonly Line[]): void {
    this.clearTyped();
    this.editor.setPrompt("");
    this.editor.prompt();
    process.stderr.write(`${this.painted(lines)}\n`);
  }

  close(): void {
    process.off("SIGINT", this.interrupt);
    this.editor.close();
    void this.keys.return?.();
    process.stdin.setRawMode(false);
    process.stdin.pause();
  }

  private painted(lines: readonly Line[]): string {
    return lines.map((line) => paint(line, usesColor(process.stderr))).join("\n");
  }
}
