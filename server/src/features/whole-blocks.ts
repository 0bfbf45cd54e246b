import snippets from "../../../syntaxes/snippets.json";

/**
 * The editor's snippets, so that a block is the same whether it comes from a snippet, from `<!--` or from a hover.
 * They have no `prefix`: in a SKILL.md, VS Code would offer one in the middle of any sentence.
 */
export const WHOLE_BLOCKS = Object.entries(snippets).map(([name, snippet]) => ({ name, ...snippet }));

export type BlockName = keyof typeof snippets;

export function blockSnippet(name: BlockName): readonly string[] {
  return snippets[name].body;
}

/** A snippet's block with its placeholders filled in. */
export function sampleBlock(name: BlockName): string {
  return snippets[name].body.join("\n").replace(/\$\{\d+:([^}]*)\}|\$0/g, "$1");
}
