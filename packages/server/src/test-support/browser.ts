import { chromium, type Page } from "playwright-core";
import type { TestContext } from "vitest";
import { requireProgram } from "./programs.ts";

export interface BrowserTab {
  page: Page;
  /** Console errors, uncaught exceptions, and requests that tried to leave this machine. */
  problems: string[];
}

/** A tab in the system's Chromium, closed when the test ends. It can reach only loopback. */
export async function openBrowser(context: Pick<TestContext, "skip" | "onTestFinished">): Promise<BrowserTab> {
  const executablePath = requireProgram(context, "chromium", "chromium-browser", "google-chrome");
  // Not Playwright's routing, which would answer CORS preflights itself.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--disable-quic"];
  const browser = await chromium.launch({ executablePath, args });
  context.onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const problems: string[] = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (/^https?:$/.test(protocol) && !["127.0.0.1", "localhost"].includes(hostname))
      problems.push(`requested ${request.url()}`);
  });
  return { page, problems };
}
