import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { openBrowser } from "../../server/src/test-support/browser.ts";
import { listen, startWorld } from "./test-support.ts";

async function bundle(entry) {
  const input = fileURLToPath(new URL(entry, import.meta.url));
  const { output } = await build({ input, platform: "browser", write: false, output: { minify: true } });
  return output;
}

/** An origin of its own. It serves the page, and redirects to the origin that the query `to` names. */
async function startSite(files = {}) {
  const tokens = [];
  const server = createServer(({ url, method, headers }, response) => {
    const { pathname, searchParams } = new URL(url, "http://site.test");
    response.setHeader("Access-Control-Allow-Origin", "*").setHeader("Access-Control-Allow-Headers", "Authorization");
    if (pathname === "/user" && method === "GET") tokens.push(headers.authorization);
    if (searchParams.has("to")) response.writeHead(302, { Location: `${searchParams.get("to")}/user` });
    else response.setHeader("Content-Type", pathname in files ? "text/javascript" : "text/html");
    response.end(files[pathname]);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, tokens };
}

async function openClientPage(context) {
  const tab = await openBrowser(context);
  const site = await startSite({
    "/client.js": (await bundle("index.ts"))[0].code,
    "/seal.js": (await bundle("seal.ts"))[0].code,
  });
  await tab.page.goto(site.url);
  await tab.page.evaluate(`Promise.all([import("/client.js"), import("/seal.js")])
    .then((modules) => void Object.assign(globalThis, ...modules))`);
  return { ...tab, site };
}

test("the core, with all that it imports, is one file under 10 kB gzipped", async () => {
  const output = await bundle("index.ts");
  expect(output).toMatchObject([{ imports: [], dynamicImports: [] }]);
  expect(gzipSync(output[0].code).length).toBeLessThan(10_000);
});

test("the runner helper needs nothing that a browser lacks", async () => {
  expect(await bundle("runner.ts")).toMatchObject([{ imports: [], dynamicImports: [] }]);
});

test("in a browser, it sees its own writes, revalidates, pages, follows a rename and seals", async (context) => {
  const { page, problems } = await openClientPage(context);
  const server = await listen((await startWorld()).forgeline, { port: 0, host: "127.0.0.1" });
  onTestFinished(() => server.close());

  const seen = await page.evaluate(async (baseUrl) => {
    const statuses = [];
    const fetch = async (request) => {
      const response = await globalThis.fetch(request);
      statuses.push(response.status);
      return response;
    };
    const client = createClient({ baseUrl, token: "ada", fetch });
    const params = { path: { owner: "acme", repo: "vault", secret_name: "KEY" } };
    const read = () => unwrap(client.GET("/repos/{owner}/{repo}", { params }));

    const uncached = createClient({ baseUrl, token: "ada", cache: false });
    await uncached.GET("/user/starred");
    await uncached.PUT("/user/starred/{owner}/{repo}", { params });
    const starred = (await unwrap(uncached.GET("/user/starred"))).length;

    await read();
    await read();
    const revalidated = [...statuses];
    await unwrap(client.PATCH("/repos/{owner}/{repo}", { params, body: { name: "safe" } }));
    await unwrap(client.PATCH("/repos/{owner}/{repo}", { params, body: { description: "Moved" } }));
    const { name, description } = await read();

    const names = [];
    const query = { per_page: 1, sort: "full_name" };
    for await (const repo of client.paginate("/orgs/{org}/repos", { params: { path: { org: "acme" }, query } })) {
      names.push(repo.name);
    }

    const key = await unwrap(client.GET("/repos/{owner}/{repo}/actions/secrets/public-key", { params }));
    const body = await seal(key, "hunter2");
    const stored = await client.PUT("/repos/{owner}/{repo}/actions/secrets/{secret_name}", { params, body });
    return { starred, revalidated, name, description, names, stored: stored.response.status };
  }, server.url);

  expect(seen).toEqual({
    starred: 1,
    revalidated: [200, 304],
    name: "safe",
    description: "Moved",
    names: ["gadgets", "safe", "widgets"],
    stored: 201,
  });
  expect(problems).toEqual([]);
});

test("in a browser, a redirect to another origin leaves the token behind", async (context) => {
  const { page, site } = await openClientPage(context);
  const other = await startSite();
  await page.evaluate(
    (to) => unwrap(createClient({ baseUrl: "/", token: "ada" }).GET("/user", { params: { query: { to } } })),
    other.url,
  );
  expect([site.tokens, other.tokens]).toEqual([["Bearer ada"], [undefined]]);
});
