import { createRequire } from "node:module";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, test } from "vitest";
import { listen } from "../../app/listen.ts";
import { launchBrowser, openTab, screens, signInAt, useScreen } from "../../test-support/browser.ts";
import { setPageScene } from "../../test-support/page-scene/scene.ts";
import { plantedMarkup, plantedTexts } from "../../test-support/page-scene/texts.ts";
import { startReceiver } from "../../test-support/receiver.ts";
import { origin } from "../../test-support/world.ts";
import { matchPage, pageRoutes } from "./router.ts";

// These run in the page. They are text because the server's types have no DOM.
const findPlanted = `[...document.querySelectorAll("*")].filter((element) =>
  element.matches("script:not(head > [src]), link:not(head > *), style, iframe, object, base, [http-equiv], .markdown-body form") ||
  [...element.attributes].some(({ name, value }) =>
    /^(on|style$)/.test(name) || (/href|src|action/.test(name) && /^\\s*javascript:/i.test(value)))
).map((element) => element.outerHTML.slice(0, 200))`;
const readText = `document.body.textContent + [...document.querySelectorAll("input")].map(({ value }) => value)`;
const unfold = `for (const details of document.querySelectorAll("details")) Object.assign(details, { name: "", open: true })`;
// Only code and tables may reach past the screen, inside a box that scrolls.
const findOverflow = `[...document.querySelectorAll("body, body *:not(pre *, table, table *)")].filter((element) => {
  const { left, right } = element.getBoundingClientRect();
  return left < -1 || right > innerWidth + 1 || (element === document.body && element.scrollWidth > innerWidth);
}).slice(-1).map((element) => element.outerHTML.slice(0, 200))`;
// Only serious and critical findings count, and a finding has its rule's impact, so the other rules need not run.
const runAxe = `axe.run({
  preload: false,
  selectors: false,
  resultTypes: ["violations"],
  rules: Object.fromEntries(axe._audit.rules
    .filter(({ impact }) => impact === "minor" || impact === "moderate")
    .map(({ id }) => [id, { enabled: false }])),
}).then(({ violations }) => violations
  .map(({ id, nodes: [node] }) => [id, node.html.slice(0, 200), node.any[0]?.message].join(" ")))`;

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function reviewAndMerge(page: Page, address: string) {
  await page.goto(address);
  await page.getByRole("link", { name: /^Files/ }).click();
  await page
    .getByRole("row", { name: /export const \w+ = true;/ })
    .getByTitle("Comment on line 1")
    .click();
  await page.getByRole("textbox", { name: "Comment on line 1" }).fill("Is it always on?");
  await press(page, "Start a review");
  await page.getByText("Finish your review").click();
  await page.getByLabel("Approve").check();
  await press(page, "Submit review");
  await press(page, "Confirm merge");
  await page.getByText("Merged", { exact: true }).first().waitFor();
}

test("in Chromium, a person reviews and merges, and every page is safe and accessible", async (context) => {
  const elsewhere = await startReceiver();
  const { texts, expected } = plantedTexts(elsewhere.url);
  const [{ world, job, pages, files }, browser] = await Promise.all([setPageScene(texts), launchBrowser(context)]);
  const server = await listen(world.forgeline, { host: "127.0.0.1", port: 0, closeGrace: 0 });
  context.onTestFinished(() => server.close());
  const urlOf = (address: string) => server.url + address.replace(origin, "");

  async function signedInTab(options: BrowserContextOptions) {
    const { page, problems } = await openTab(browser, { acceptDownloads: false, ...options });
    page.setDefaultTimeout(90_000);
    page.on("dialog", (dialog) => problems.push("a planted script ran") && dialog.dismiss());
    page.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(`${server.url}/`))
        problems.push(`requested ${request.url()}`);
    });
    await signInAt(page, server.url, "ada");
    return { page, problems };
  }
  // Without the policy, only escaping and sanitizing keep planted markup from running.
  const [usual, unguarded, downloading, scriptless] = await Promise.all([
    signedInTab({}),
    signedInTab({ bypassCSP: true }),
    signedInTab({ bypassCSP: true }),
    signedInTab({ javaScriptEnabled: false }),
  ]);

  await usual.page.addInitScript({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });

  // Each check does notice a fault.
  await usual.page.goto("data:text/html,<input>");
  expect(await usual.page.evaluate(runAxe)).not.toEqual([]);
  await unguarded.page.setContent(`${plantedMarkup}<hr width="2000">`);
  for (const check of [findPlanted, findOverflow]) expect(await unguarded.page.evaluate(check)).not.toEqual([]);
  expect(unguarded.problems.splice(0)).toEqual(["a planted script ran"]);

  const addresses = Object.values({ ...pages, ...files }).map((address) => new URL(address, origin).pathname);
  const reached = new Set(addresses.map((path) => matchPage("GET", path)?.route));
  const missed = pageRoutes.filter((route) => route.method === "get" && !reached.has(route)).map(({ path }) => path);
  expect.soft(missed, "routes that need an address in setPageScene").toEqual([]);

  const faults: string[] = [];
  async function inspect({ page, problems }: typeof usual, name: string, checks: Record<string, string>) {
    const response = await page.goto(urlOf(pages[name] ?? ""));
    if (response?.status() !== 200) problems.push(`answered ${response?.status()}`);
    await page.evaluate(unfold);
    for (const [kind, script] of Object.entries(checks))
      problems.push(...(await page.evaluate<string[]>(script)).map((found) => `${kind}: ${found}`));
    const text = await page.evaluate<string>(readText);
    for (const planted of expected) if (text.includes(planted)) expected.delete(planted);
    faults.push(...problems.splice(0).map((problem) => `${name}: ${problem}`));
  }
  async function inspectAll(
    tab: typeof usual,
    screen: keyof typeof screens,
    names: string[],
    checks: Record<string, string>,
  ) {
    await useScreen(tab.page, screens[screen]);
    for (const name of names) await inspect(tab, name, checks);
  }
  const names = Object.keys(pages);
  async function inspectWithAxe() {
    for (const [half, screen] of (["wide", "phone"] as const).entries()) {
      const share = names.filter((_, index) => index % 2 === half);
      await inspectAll(usual, screen, share, { axe: runAxe });
    }
  }
  await Promise.all([
    inspectWithAxe(),
    inspectAll(unguarded, "phone", names, { planted: findPlanted, "too wide": findOverflow }),
  ]);
  expect.soft(faults).toEqual([]);
  expect.soft([...expected], "planted texts that no page shows").toEqual([]);

  // A file is saved, or shown as text.
  for (const [name, address] of Object.entries(files)) {
    const outcome = await downloading.page.goto(urlOf(address)).then(
      async (response) => `${response?.status()} ${await downloading.page.evaluate("document.contentType")}`,
      (error) => error.message,
    );
    expect.soft(outcome, name).toMatch(/^200 text\/plain$|Download is starting/);
  }
  // Beside a text, Chromium asks for /favicon.ico.
  expect.soft(downloading.problems.filter((problem) => !problem.includes("404"))).toEqual([]);

  await useScreen(usual.page, screens.wide);
  for (const [{ page }, number] of [
    [usual, 5],
    [scriptless, 6],
  ] as const) {
    await reviewAndMerge(page, urlOf(`/acme/widgets/pull/${number}`));
    await world.runJobs();
    const pull = `GET /repos/acme/widgets/pulls/${number}`;
    expect(await world.must(pull)).toMatchObject({ merged: true, merged_by: { login: "ada" } });
    expect(await world.must(`${pull}/reviews`)).toMatchObject([{ state: "APPROVED" }]);
    expect(await world.must(`${pull}/comments`)).toMatchObject([{ line: 1, body: "Is it always on?" }]);
  }

  const tabs = [usual, unguarded, scriptless];
  const allShow = (text: string) => Promise.all(tabs.map(({ page }) => page.getByText(text).first().waitFor()));
  await Promise.all(tabs.map(({ page }) => page.goto(urlOf(pages.liveJob ?? ""))));
  await allShow("spins forwards");
  await scriptless.page.getByRole("link", { name: /^Reload every/ }).click();
  await scriptless.page.getByRole("link", { name: "Stop reloading" }).waitFor();
  const line = texts.line("spins backwards");
  await job.log(`${line}\n`, 2);
  await allShow(line);
  expect(await unguarded.page.evaluate(findPlanted)).toEqual([]);

  expect([...tabs.flatMap(({ problems }) => problems), ...elsewhere.received]).toEqual([]);
}, 400_000);
