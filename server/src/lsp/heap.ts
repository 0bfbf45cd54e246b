import type * as V8 from "node:v8";

/**
 * Left alone, V8 lets the garbage of a long session double the server's memory before it collects any. An editor
 * starts the server with no flags, so they are set here: after the first diagnostics, which they would delay.
 */
export function keepHeapSmall(): void {
  const { setFlagsFromString } = require("node:v8") as typeof V8;
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=30");
}
