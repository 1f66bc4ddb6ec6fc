import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { TestContext } from "vitest";
import { requireProgram } from "./programs.ts";

export interface BrowserTab {
  page: Page;
  /** Console errors, uncaught exceptions, and requests that tried to leave this machine. */
  problems: string[];
}

type Test = Pick<TestContext, "skip" | "onTestFinished">;

/** The system's Chromium, closed when the test ends. It can reach only loopback. */
export async function launchBrowser(context: Test): Promise<Browser> {
  const executablePath = requireProgram(context, "chromium", "chromium-browser", "google-chrome");
  // Not Playwright's routing, which would answer CORS preflights itself.
  const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--disable-quic"];
  // Where there is no GPU, Chromium would emulate one, which is slower than drawing without it.
  const browser = await chromium.launch({ executablePath, args: [...args, "--disable-gpu"] });
  context.onTestFinished(() => browser.close());
  return browser;
}

/** A tab with cookies of its own. */
export async function openTab(browser: Browser, options: BrowserContextOptions = {}): Promise<BrowserTab> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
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

export const openBrowser = async (context: Test): Promise<BrowserTab> => openTab(await launchBrowser(context));

export const screens = {
  wide: { width: 1280, colorScheme: "light" },
  phone: { width: 390, colorScheme: "dark" },
} as const;

export async function useScreen(
  page: Page,
  { width, colorScheme }: { width: number; colorScheme: "light" | "dark" },
): Promise<void> {
  await page.setViewportSize({ width, height: 800 });
  await page.emulateMedia({ colorScheme });
}

/** `url` is the server's. */
export async function signInAt(page: Page, url: string, token: string): Promise<void> {
  await page.goto(`${url}/login`);
  await page.getByLabel("Token").fill(token);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForURL(`${url}/`);
}
