import { setFlagsFromString } from "node:v8";
import { load } from "./load";

// A command is over before V8's dearest optimisations pay. Stored code is tied to the flags, so these come first.
if (process.argv[2] !== "lsp") setFlagsFromString("--no-turbo-inlining --no-regexp-peephole-optimization");

const { keep } = load("cli");
// What `check` compiles is the most worth keeping, since it runs on every commit.
if (process.argv[2] === "check") process.once("exit", keep);
