import { load } from "./load";

const { keep } = load("cli");
// What `check` compiles is the most worth keeping, since it runs on every commit.
if (process.argv[2] === "check") process.once("exit", keep);
