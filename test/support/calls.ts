import { runInNewContext } from "node:vm";
import type { Json } from "../../server/src/questions/model";

/** The arguments of each call in a built skill, as JavaScript reads them, with two options found where the prose asks. */
export function callsIn(text: string, tool: string): Json[] {
  return [...text.matchAll(/([^\n]*)\s*^```js\r?\n([^]*?)^```/gm)].map(([, orders, code]) => {
    const keys = /each as `\{ (.*?) \}`/.exec(orders)?.[1].split(", ");
    const foundOptions = ["staging", "live"].map((name) =>
      keys ? Object.fromEntries(keys.map((key) => [key, name])) : name,
    );
    return JSON.parse(runInNewContext(code, { [tool]: JSON.stringify, foundOptions }));
  });
}
