import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { listen } from "@forgeline/server";
import { startWorld } from "@forgeline/server/test-support";
import { openBrowser } from "@forgeline/server/test-support/browser";
import { expect, onTestFinished, test } from "vitest";
import { buildSite } from "./site.ts";

async function serve(site) {
  const server = await listen(site, { host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  return server;
}

async function openPage(context, url) {
  const { page, problems } = await openBrowser(context);
  const settled = () => page.locator('main[aria-busy="false"]').waitFor();
  await page.goto(url);
  await settled();
  return {
    page,
    problems,
    async show(fields) {
      for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
      await page.getByRole("button", { name: "Show" }).click();
      await settled();
    },
    read: async () => ({
      title: await page.locator("h1").textContent(),
      stargazers: await page.locator(".login").allTextContents(),
      statuses: (await page.getByLabel("Commit statuses").locator("li").allInnerTexts()).map((row) => row.split("\n")),
    }),
  };
}

async function openOnServer(context) {
  const world = await startWorld();
  const api = await serve(world);
  const site = await serve(await buildSite(`${api.url}/api/v3`));
  return { world, api, site, ...(await openPage(context, site.url)) };
}

test("the command serves the page on a mock of its own", async (context) => {
  const main = fileURLToPath(new URL("main.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", main, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const [, url] = /listening on (\S+)/.exec(await once(child.stdout, "data"));

  const { read, problems } = await openPage(context, url);

  expect(await read()).toEqual({
    title: "acme/widgets",
    stargazers: ["ada", "bo", "cy"],
    statuses: [
      ["success", "ci/lint", "No problems found"],
      ["success", "ci/build", "The build passed", "Details"],
    ],
  });
  expect(problems).toEqual([]);
});

test("on the server, it shows new stars and statuses, and users' markup as text", async (context) => {
  const { world, page, show, read, problems } = await openOnServer(context);
  expect(await read()).toEqual({ title: "acme/widgets", stargazers: [], statuses: [] });
  const markup = '<img src="x" onerror="alert(1)">';
  await world.must("PATCH /repos/acme/widgets", { body: { description: markup, default_branch: "feature/faster" } });
  for (const token of ["dee", "bo"]) await world.must("PUT /user/starred/acme/widgets", { token });
  const body = { state: "failure", context: "<b>ci</b>", description: markup };
  await world.must("POST /repos/acme/widgets/statuses/feature/faster", { body });

  await show({});

  expect(await read()).toMatchObject({ stargazers: ["dee", "bo"], statuses: [["failure", "<b>ci</b>", markup]] });
  expect(await page.getByText(markup).count()).toBe(2);
  expect(problems).toEqual([]);
});

test("a token opens a private repository, and appears in no URL", async (context) => {
  const { site, page, show, read, problems } = await openOnServer(context);
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));

  await show({ Token: "ada", Repository: "acme/vault" });

  expect((await read()).title).toBe("acme/vault");
  expect(urls).toHaveLength(3);
  expect(urls.filter((url) => url.includes("ada"))).toEqual([]);
  expect(page.url()).toBe(`${site.url}/`);
  expect(problems).toEqual([]);
});

test("an empty repository is no error", async (context) => {
  const { page, show, problems } = await openOnServer(context);

  await show({ Repository: "bo/notes" });

  expect(await page.getByLabel("Commit statuses").innerText()).toContain("No commits yet.");
  expect(problems).toEqual([]);
});

test("each failure is explained", async (context) => {
  const { api, page, show } = await openOnServer(context);
  const alertAfter = (fields) => show(fields).then(() => page.getByRole("alert").textContent());

  expect(await alertAfter({ Repository: "widgets" })).toBe("Write the repository as owner/name.");
  expect(await alertAfter({ Repository: "acme/vault" })).toBe("404 Not Found");
  expect(await alertAfter({ Token: "wrong" })).toBe("401 Bad credentials");
  await api.close();
  expect(await alertAfter({})).toContain(`No answer from the API at ${api.url}`);
});
