import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Page } from "playwright-core";
import { installCodeServer, startCodeServer } from "../../../../scripts/code-server";
import { chromiumPath } from "../../../../scripts/programs";
import type { Json } from "../../../../server/src/questions/model";
import { signedInPage } from "../../../support/browser";
import type { EditorDriver } from "../../driver";
import { assertIsolated } from "../../isolate";
import type { Case, Recording } from "../../recording";
import { carouselOn, play, settledLines } from "./carousel";
import { CASES } from "./cases";

/** VS Code's own tool and carousel, in code-server. */
const driver: EditorDriver = {
  id: "copilot-chat",
  cases: CASES,
  install(latest) {
    if (latest) console.log("copilot-chat: --latest does not apply. CODE_SERVER_VERSION names another release.");
    const { CODE_SERVER_VERSION } = process.env;
    return {
      XDG_CACHE_HOME: dirname(dirname(installCodeServer())),
      CHROMIUM_PATH: chromiumPath(),
      ...(CODE_SERVER_VERSION && { CODE_SERVER_VERSION }),
    };
  },
  installedVersion() {
    const manifest = join(installCodeServer(), "share/code-server/lib/vscode/package.json");
    return JSON.parse(readFileSync(manifest, "utf8")).version;
  },
  recordAll: (cases) =>
    withChat(async (chat) => {
      const recordings: Recording[] = [];
      for (const sample of cases) recordings.push(await record(chat, sample));
      return recordings;
    }),
};

export default driver;

/** A row's tooltip would cover the next row to click. */
const SETTINGS = { "chat.disableAIFeatures": false, "workbench.hover.delay": 3_600_000 };

interface Chat {
  readonly page: Page;
  /** The folder that is open. */
  readonly folder: string;
  /** Has the mock call the tool, and gives what comes back once the turn has ended. */
  ask(input: Json): Promise<{ result?: string; error?: string }>;
}

export async function withChat<T>(work: (chat: Chat) => Promise<T>, vsix?: string): Promise<T> {
  assertIsolated();
  const folder = mkdtempSync(join(tmpdir(), "skill-questions-chat-"));
  const socketPath = join(folder, "chat.sock");
  const server = await startCodeServer({ emptyHome: true, settings: SETTINGS, vsix });
  const { browser, page } = await signedInPage(server);
  try {
    // tsx wraps each named function in a helper of this name, also those that are sent to the page.
    await page.addInitScript("globalThis.__name = (value) => value");
    page.setDefaultTimeout(60_000);
    await page.goto(server.addressOf(folder, { extensionDevelopmentPath: join(__dirname, "extension") }));
    for (const deadline = Date.now() + 180_000; !existsSync(socketPath); await setTimeout(200)) {
      if (Date.now() > deadline) throw new Error("VS Code did not offer its question tool.");
    }
    return await work({ page, folder, ask: (input) => post(socketPath, input) });
  } catch (error) {
    await page.screenshot({ path: "test-results/copilot-chat-stuck.png" });
    throw error;
  } finally {
    await browser.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}

async function post(socketPath: string, input: Json): ReturnType<Chat["ask"]> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request({ socketPath, method: "POST" }, resolve).on("error", reject).end(JSON.stringify(input));
  });
  return json(response) as ReturnType<Chat["ask"]>;
}

async function record({ page, ask }: Chat, sample: Case): Promise<Recording> {
  const carousel = carouselOn(page);
  await page.locator(".chat-response-loading").waitFor({ state: "detached" });
  const returned = ask(sample.input);
  const early = await Promise.race([returned, carousel.locator(":focus").waitFor()]);
  if (early) return { ...sample, error: early.error ?? `It asked nothing, and returned ${early.result}`, screens: [] };

  const screens = [(await settledLines(carousel)) ?? []];
  for (const key of sample.keys) {
    await play(carousel, key);
    const lines = await settledLines(carousel);
    if (!lines) return { ...sample, screens, end: { result: (await returned).result, turnEnded: false } };
    screens.push(lines);
  }
  await play(carousel, "click:close");
  await returned;
  return { ...sample, screens };
}
