import { readFileSync, readdirSync } from "node:fs";

/**
 * The licence of every package that esbuild has put into a bundle.
 * @param {import("esbuild").Metafile[]} metafiles
 */
export function noticesFor(metafiles) {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return ["Skill Questions bundles these packages.", ...notices].join(`\n\n${"-".repeat(80)}\n`) + "\n";
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8").trim() : `Licence: ${license}`}`;
}
