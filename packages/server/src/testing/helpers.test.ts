import { execFile } from "node:child_process";
import { createHmac } from "node:crypto";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { afterAll, beforeEach, expect, test } from "vitest";
import { scratchFolder } from "../test-support/index.ts";
import { startTestServer } from "./start.ts";

const seed = new URL("../../../../examples/acme.yaml", import.meta.url);
// The receiver needs no network, so the rules for addresses do not stand in its way.
const forge = await startTestServer({ seed, settings: { webhooks: { allow_loopback: false } } });
beforeEach(() => forge.reset());
afterAll(() => forge.close());

async function call(method, path, body) {
  const headers = { Authorization: "token ada-admin" };
  const response = await forge.fetch(path, { method, headers, body: JSON.stringify(body) });
  expect(response.ok).toBe(true);
  return response.json();
}
const addHook = (owner, config) =>
  call("POST", `${owner}/hooks`, { name: "web", events: ["issues"], config: { url: forge.webhookUrl, ...config } });
const openIssue = (title) => call("POST", "/repos/acme/widgets/issues", { title });

test("each wait takes the oldest match, whether it came before or comes later", async () => {
  const hook = await addHook("/repos/acme/widgets", { content_type: "json", secret: "s" });
  for (const title of ["One", "Two", "Three"]) await openIssue(title);
  const closed = forge.waitForWebhook("issues.closed");

  const two = await forge.waitForWebhook(({ payload }) => payload.issue?.title === "Two");
  expect(two.headers["x-hub-signature-256"]).toBe(`sha256=${createHmac("sha256", "s").update(two.body).digest("hex")}`);
  expect((await forge.waitForWebhook("issues")).payload.issue.title).toBe("One");
  expect((await forge.waitForWebhook("issues.opened")).payload.issue.title).toBe("Three");
  expect(await forge.waitForWebhook()).toMatchObject({ event: "ping", action: null });
  await call("PATCH", "/repos/acme/widgets/issues/1", { state: "closed" });
  const { id } = await closed;

  expect(await forge.listWebhooks("issues.opened")).toHaveLength(3);
  const [logged] = await call("GET", `/repos/acme/widgets/hooks/${hook.id}/deliveries`);
  expect(logged).toMatchObject({ guid: id, action: "closed", status_code: 200 });
});

test("an organization's hook arrives at its own path, as a form too, and other hosts are not received", async () => {
  await addHook("/orgs/acme", { url: `${forge.webhookUrl}/org` });
  await addHook("/repos/acme/widgets", { url: `${forge.url}/elsewhere` });
  await openIssue("A & B");
  expect(await forge.listWebhooks("issues")).toMatchObject([
    { url: `${forge.webhookUrl}/org`, payload: { issue: { title: "A & B" } } },
  ]);
});

test("a time-out says what arrived, and a reset forgets it and ends the waits", async () => {
  await addHook("/repos/acme/widgets");
  await openIssue("One");
  await forge.waitForWebhook("ping");
  await expect(forge.waitForWebhook("push", { timeout_ms: 1 })).rejects.toThrow(
    "No push webhook arrived within 1 ms. 2 arrived: ping (returned by an earlier wait), issues.opened.",
  );
  await expect(forge.waitForWebhook({ event: "push" })).rejects.toThrow("filter");
  await expect(forge.waitForWebhook("push", { timeout: 1 })).rejects.toThrow('Unknown key "timeout"');

  const abandoned = expect(forge.waitForWebhook("push")).rejects.toThrow("was reset");
  await forge.runJobs();
  await forge.reset();
  await abandoned;
  await expect(forge.waitForWebhook("issues", { timeout_ms: 0 })).rejects.toThrow("Nothing arrived");
});

test("the environment lets git in, and closing ends the waits and removes gh's files", async () => {
  await using own = await startTestServer({ seed });
  const base = { PATH: process.env.PATH, HOME: scratchFolder(), GIT_CONFIG_NOSYSTEM: "1", GITHUB_TOKEN: "public" };
  const env = await own.env({ token: "bo-classic", base });
  const { stdout } = await promisify(execFile)("git", ["ls-remote", `${own.url}/acme/vault.git`], { env });
  expect(stdout).toContain("refs/heads/main");
  expect(["GITHUB_TOKEN" in env, existsSync(env.GH_CONFIG_DIR)]).toEqual([false, true]);
  expect(await own.env({ token: "ada-admin" })).toMatchObject({ PATH: process.env.PATH, FORGELINE_TOKEN: "ada-admin" });
  await expect(own.env({})).rejects.toThrow("token");

  const waiting = expect(own.waitForWebhook()).rejects.toThrow("closed");
  await own.close();
  await waiting;
  expect(existsSync(env.GH_CONFIG_DIR)).toBe(false);
  await expect(own.env({ token: "bo-classic" })).rejects.toThrow("closed");
});

test("a seed gives an app the receiver's URL", async () => {
  const installations = [{ account: "ada" }];
  const app = { slug: "bot", owner: "ada", permissions: { issues: "read" }, events: ["issues"], installations };
  await using own = await startTestServer({
    dialect: "github",
    seed: {
      users: [{ login: "ada" }],
      repositories: [{ full_name: "ada/notes" }],
      apps: [{ ...app, webhook: { url: "https://webhooks.forgeline.test/bot" } }],
      tokens: [{ token: "ada", kind: "classic", user: "ada", scopes: ["repo"] }],
    },
  });
  await own.fetch("/repos/ada/notes/issues", {
    method: "POST",
    headers: { Authorization: "token ada" },
    body: '{"title":"A"}',
  });
  expect((await own.waitForWebhook("issues.opened")).payload).toMatchObject({ installation: { id: 1 } });
});
