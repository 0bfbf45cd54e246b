import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

const PAGES = ["README.md", ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []))];
const proseOf = (page) => readFileSync(page, "utf8").replace(/^(`{3,})[^]*?^\1$/gm, "");
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .trim()
    .replaceAll(" ", "-");

describe("the docs", () => {
  it("link only to pages and headings that exist", () => {
    const links = PAGES.flatMap((page) =>
      [
        ...proseOf(page)
          .replace(/`[^`\n]*`/g, "")
          .matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g),
      ].map(([, path, anchor]) => {
        return { page, target: path ? join(dirname(page), path) : page, anchor };
      }),
    );
    assert.ok(links.length > PAGES.length);
    const leads = ({ target, anchor }) =>
      existsSync(target) &&
      (!anchor ||
        proseOf(target)
          .match(/^#+ .*/gm)
          .map(anchorOf)
          .includes(anchor));
    assert.deepEqual(
      links.filter((link) => !leads(link)),
      [],
    );
  });

  it("are all listed in the README", () => {
    assert.deepEqual(
      PAGES.slice(1).filter((page) => !proseOf("README.md").includes(`(${page})`)),
      [],
    );
  });
});
