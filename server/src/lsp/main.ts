import { createConnection } from "./library";
import { serve } from "./server";

const transportNamed = process.argv.some((argument) => /^--(node-ipc|socket|pipe)\b/.test(argument));
serve(transportNamed ? createConnection() : createConnection(process.stdin, process.stdout));

// The editor has gone, and there is nobody left to tell.
process.stdout.on("error", () => process.exit(0));
