import { join } from "node:path";
import type { TestContext } from "vitest";
import { listen } from "../app/listen.ts";
import { openBrowser, screens, signInAt, useScreen } from "./browser.ts";
import type { World } from "./world.ts";

interface Shots {
  folder: string;
  /** Signs in with it first. */
  token?: string;
  /** Each path, by the name of its pictures. */
  pages: Record<string, string>;
}

/** Saves `NAME-1280.png` and `NAME-390.png` of each page. Returns the browser's errors, and the pages that are too wide. */
export async function takeScreenshots(
  context: Pick<TestContext, "skip" | "onTestFinished">,
  world: World,
  { folder, token, pages }: Shots,
): Promise<string[]> {
  const server = await listen(world.forgeline, { host: "127.0.0.1", port: 0 });
  context.onTestFinished(() => server.close());
  const { page, problems } = await openBrowser(context);
  if (token) await signInAt(page, server.url, token);
  for (const [name, path] of Object.entries(pages)) {
    await page.goto(server.url + path);
    for (const screen of Object.values(screens)) {
      const { width } = screen;
      await useScreen(page, screen);
      await page.screenshot({ path: join(folder, `${name}-${width}.png`), fullPage: true, animations: "disabled" });
      if (Number(await page.evaluate("document.body.scrollWidth")) > width)
        problems.push(`${name} is wider than ${width}`);
    }
  }
  return problems;
}
