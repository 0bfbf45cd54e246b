import { load } from "./load";

const { exports: server, keep } = load<typeof import("../lsp/main")>("server");
server.start(keep);
