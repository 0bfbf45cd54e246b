import snippets from "../../../syntaxes/snippets.json";

/** The editor's snippets, so that a block is the same whether it comes from a snippet, from `<!--` or from a hover. */
export const WHOLE_BLOCKS = Object.values(snippets);

/** A snippet's block with its placeholders filled in. */
export function sampleBlock(name: "query" | "multi-choice" | "gather"): string {
  const { body = [] } = WHOLE_BLOCKS.find(({ prefix }) => prefix === name) ?? {};
  return body.join("\n").replace(/\$\{\d+:([^}]*)\}|\$0/g, "$1");
}
