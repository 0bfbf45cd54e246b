import { chromium } from "playwright-core";
import type { CodeServer } from "../../scripts/code-server";
import { chromiumPath } from "../../scripts/programs";

/** A Chromium page that is signed in to a code-server. */
export async function signedInPage(server: CodeServer, viewport = { width: 1440, height: 900 }) {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
  const context = await browser.newContext({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
  await context.request.post(`${server.origin}/login`, { form: { password: server.password }, maxRedirects: 0 });
  const page = await context.newPage();
  page.setDefaultTimeout(180_000);
  return { browser, page };
}
