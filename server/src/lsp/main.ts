import { keepHeapSmall } from "./heap";
import { createConnection } from "./library";
import { serve } from "./server";

/** `onWarm` is called once, when the first file has been checked. */
export function start(onWarm: () => void): void {
  const transportNamed = process.argv.some((argument) => /^--(node-ipc|socket|pipe)\b/.test(argument));
  let warm = false;
  serve(transportNamed ? createConnection() : createConnection(process.stdin, process.stdout), () => {
    if (warm) return;
    warm = true;
    // In this order, because V8 refuses code that was stored under other flags.
    onWarm();
    setTimeout(keepHeapSmall, 20).unref();
  });

  // The editor has gone, and there is nobody left to tell.
  process.stdout.on("error", () => process.exit(0));
}
