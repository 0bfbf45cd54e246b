import type * as V8 from "node:v8";

let asked = false;

/**
 * Left alone, V8 lets the garbage of a long session double the server's memory before it collects any. An editor
 * starts the server with no flags, so they are set here: once, and after the first diagnostics, which they would delay.
 */
export function keepHeapSmall(): void {
  if (asked) return;
  asked = true;
  setTimeout(() => {
    const { setFlagsFromString } = require("node:v8") as typeof V8;
    setFlagsFromString("--semi-space-growth-factor=1");
    setFlagsFromString("--heap-growing-percent=30");
  }, 20).unref();
}
