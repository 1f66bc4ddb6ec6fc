import { successesOf } from "@forgeline/codegen";
import { appJwt, contractOf, origin, World } from "@forgeline/server/test-support";
import { pageRoutes } from "@forgeline/server/test-support/page-routes";
import { signIn, visitor } from "@forgeline/server/test-support/pages";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exampleRequest, namesRepo } from "../example-request.ts";
import { fromFixtures, fullSettings, fullSnapshot } from "../fixture.ts";
import { switchOn } from "../fixtures/secret-scanning.ts";
import { outsiders, secret } from "../outsiders.ts";
import { graphqlLinks, type Link, linksIn, mayLink, textsIn } from "./collect.ts";
import { type Crawl, crawl } from "./crawl.ts";
import { closedToOwner, openToStranger, otherHosts, typedAddresses, unreached } from "./exemptions.ts";
import { describe, isOurs, isSecretsBlob, kindOf, leakAt, leakIn, type Person, routeOf, whyDead } from "./follow.ts";

const operations = [...contractOf("service").operations.values()].filter(mayLink);
const arranged = new Set(Object.keys(fromFixtures("arrange")).map((key) => key.split(":")[0]));
/** A crawl is costly, and these two are shown little that the others are not. */
const notCrawling = ["a stranger", "an owner without scopes"];
const weakTokens = [
  ...notCrawling,
  "a member without a role",
  "a team member's token for another repository",
  "an installation elsewhere",
];

let world: World;
let insider: Person;
let inside: Crawl;
const others: Person[] = [];
/** From the reads, so they hold in the world as it starts. */
const lasting: Link[] = [];
const found = { dead: [], leaks: [], hosts: new Set(), keys: new Set(), routes: new Set() };
const followed = new Set();
const kinds = new Set();

/** Whoever is given a secret gist's link may open it. An outsider's own pages must not lead there. */
let secretGists: string[];
const isSecretGist = ({ url }) => secretGists.some((id) => url.pathname.includes(id));

/** Every outsider tries the first private link of each kind, and they take turns with the rest. */
function outsidersFor(link) {
  if (isSecretGist(link)) return [];
  if (secret.test(link.url.pathname) && !kinds.has(kindOf(link))) return others;
  return others.filter((_, index) => index === followed.size % others.length);
}

async function follow(link) {
  if (!isOurs(link)) return found.hosts.add(link.url.host);
  found.keys.add(link.key);
  const address = link.url.href.replace(/token=[^&]*/, "");
  if (followed.has(address)) return;
  followed.add(address);
  // An artifact's download and a secret's blob are operations, and the API reads no cookie.
  const isOperation = link.key === "archive_download_url" || isSecretsBlob(link.url);
  const headers = isOperation ? { Authorization: "Bearer ada" } : {};
  const fault = whyDead(link, await insider.browser.get(link.url.href, headers));
  if (fault) found.dead.push(describe(link, insider, fault));
  else found.routes.add(routeOf(link.url));
  for (const outsider of outsidersFor(link)) {
    const leak = await leakAt(link, outsider);
    if (leak) found.leaks.push(describe(link, outsider, leak));
  }
  kinds.add(kindOf(link));
}

/** Yields each answer while the world is as its operation left it. */
async function* answersOf(chosen) {
  let isChanged = false;
  for (const operation of chosen)
    for (const repo of namesRepo(operation) ? ["widgets", "vault"] : ["widgets"])
      for (const [status] of successesOf(operation).filter(([, { content }]) => content)) {
        // A rewind empties the caches, so a plain read goes without.
        if (isChanged) await world.rewind();
        isChanged = operation.method !== "get" || arranged.has(operation.id);
        const { line, ...request } = await exampleRequest(world, operation, { repo, status });
        const answer = await world.request(line, request);
        if (repo === "widgets") expect(answer.status, `${line}: ${answer.text}`).toBe(Number(status));
        yield [operation.id, answer.body];
      }
  await world.rewind();
}

const startingAt = (paths) => paths.map((path) => ({ url: new URL(path, origin), key: "address", source: "the test" }));
const searches = [
  "/search?type=repositories&q=user:acme",
  "/search?type=issues&q=user:acme",
  "/search?type=code&q=launchword",
];

/** Gives each kind of hook a delivery. Its page links to the whole payload only if that is huge. */
async function payloadPages() {
  const jwt = await appJwt(world);
  await world.must("PATCH /app/hook/config", { token: jwt, body: { url: "https://deploy.example/" } });
  await world.must("POST /repos/acme/widgets/issues", { body: { title: "Heard by the app" } });
  await world.runJobs();
  const hooks = [
    ["/repos/acme/widgets/hooks/1", "ada", "/acme/widgets/settings/hooks/1"],
    ["/orgs/acme/hooks/2", "ada", "/-/organizations/acme/settings/hooks/2"],
    ["/app/hook", jwt, "/settings/apps/deploy-bot/advanced"],
  ];
  const pages = [];
  for (const [hook, token, page] of hooks) {
    const [{ id }] = await world.must(`GET ${hook}/deliveries`, { token });
    pages.push(`${page}/deliveries/${id}/payload`);
  }
  return pages;
}

beforeAll(async () => {
  world = await World.open({ snapshot: await fullSnapshot(), settings: fullSettings });
  insider = { name: "an owner", browser: await signIn(world, "ada") };
  others.push({ name: "a visitor", browser: visitor(world) });
  for (const name of weakTokens)
    others.push({ name, browser: await signIn(world, (await outsiders[name](world)).token) });
  secretGists = (await world.must("GET /gists")).flatMap((gist) => (gist.public ? [] : gist.id));
  await world.mark();

  const nodeIds = new Set<string>();
  for await (const [id, body] of answersOf(operations.filter(({ method }) => method === "get"))) {
    for (const link of linksIn(body, id)) {
      await follow(link);
      lasting.push(link);
    }
    for (const [key, text] of textsIn(body)) if (key === "node_id") nodeIds.add(text);
  }
  for (const link of await graphqlLinks(world, [...nodeIds])) await follow(link);
  for await (const [id, body] of answersOf(operations.filter(({ method }) => method !== "get")))
    for (const link of linksIn(body, id)) await follow(link);

  // The Security tab leads to the list of secrets only where scanning is on.
  await switchOn(world, "/repos/acme/widgets", "secret_scanning");
  const start = startingAt(["/", "/acme/widgets/security", ...searches, ...typedAddresses, ...(await payloadPages())]);
  inside = await crawl(insider, { start, known: lasting });
}, 300_000);

afterAll(() => world.close());

/** A fault's text starts with its address. */
function expectOnly(exceptions, faults) {
  const addressIn = (fault) => fault.split(" ")[0];
  expect(faults.filter((fault) => !exceptions[addressIn(fault)])).toEqual([]);
  expect(faults.map(addressIn), "Remove what is no longer needed from exemptions.ts").toEqual(Object.keys(exceptions));
}

test("every link in an answer works for an insider", () => {
  expectOnly(closedToOwner, found.dead);
  const keys = ["html_url", "avatar_url", "download_url", "browser_download_url", "badge_url", "html", "Issue_url"];
  expect([...found.keys]).toEqual(expect.arrayContaining(keys));
});

test("a link to another host is listed with its reason", () => {
  expect([...found.hosts].sort()).toEqual(Object.keys(otherHosts).sort());
});

test("no link in an answer shows an outsider anything private", () => {
  expectOnly(openToStranger, found.leaks);
});

test("an insider's pages have no dead link, and lead to every route", async () => {
  const { faults, reached } = inside;
  expect(faults).toEqual([]);
  const routes = pageRoutes.filter(({ method }) => method === "get").map(({ path }) => path);
  expect(
    routes.filter((path) => !reached.has(path) && !found.routes.has(path)),
    "Link to the page, give a fixture the record that it shows, or list it in exemptions.ts",
  ).toEqual(Object.keys(unreached));
  // Otherwise the outsiders' pages would pass for want of anything to hide.
  for (const path of ["/", ...searches]) expect((await insider.browser.get(path)).html, path).toMatch(secret);
});

test("an outsider's pages have no dead link, and show nothing private", async () => {
  const known = lasting.filter((link) => !secret.test(link.url.href) && !isSecretGist(link));
  const plan = { start: startingAt(["/", ...searches]), known, inspect: leakIn };
  const [faults, open] = [[], new Set()];
  for (const outsider of others.filter(({ name }) => !notCrawling.includes(name))) {
    const outside = await crawl(outsider, plan);
    faults.push(...outside.faults);
    if (outsider.name === "a visitor") for (const link of outside.opened) open.add(kindOf(link));
  }
  // Then what only the insider was led to, such as a private file's blame or a public repository's hooks.
  for (const [index, link] of inside.opened
    .filter((each) => !open.has(kindOf(each)) && !isSecretGist(each))
    .entries()) {
    const outsider = others[index % others.length];
    const leak = await leakAt(link, outsider);
    if (leak) faults.push(describe(link, outsider, leak));
  }
  expect(faults).toEqual([]);
});
