import * as fs from "node:fs";
import { Script } from "node:vm";

/** The build ends each bundle with a digest this long. V8 itself tells two sources apart only by their length. */
const DIGEST = 16;

/**
 * Runs a bundle in lib/ with the code that V8 compiled for it last time, which spares a quarter of a start.
 * `keep` stores that code beside the bundle, if there was none to use. Call it once the program has done real work.
 */
export function load<Exports>(name: string): { exports: Exports; keep(): void } {
  const filename = `${__dirname}/lib/${name}.js`;
  const store = `${__dirname}/lib/${name}.${process.versions.v8}.cache`;
  const source = fs.readFileSync(filename, "latin1");
  const digest = Buffer.from(source.slice(-DIGEST));
  const stored = orNothing(() => fs.readFileSync(store));
  const cachedData = stored?.subarray(0, DIGEST).equals(digest) ? stored.subarray(DIGEST) : undefined;
  const script = new Script(`(function (module, require, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
  const bundle = { exports: {} as Exports };
  script.runInThisContext()(bundle, require, __filename, __dirname);

  function keep(): void {
    if (cachedData && !script.cachedDataRejected) return;
    const draft = `${store}.${process.pid}`;
    orNothing(() => {
      fs.accessSync(`${__dirname}/lib`, fs.constants.W_OK);
      fs.writeFileSync(draft, Buffer.concat([digest, script.createCachedData()]), { flush: true });
      fs.renameSync(draft, store);
    });
    orNothing(() => fs.unlinkSync(draft));
  }
  return { exports: bundle.exports, keep };
}

/** A missing store, or a read-only or full disk, only costs time. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
