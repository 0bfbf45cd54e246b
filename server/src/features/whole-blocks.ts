import snippets from "../../../syntaxes/snippets.json";

/** The editor's snippets, so that a block is the same whether it comes from a snippet, from `<!--` or from a hover. */
export const WHOLE_BLOCKS = Object.values(snippets);
