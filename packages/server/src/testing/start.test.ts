import { expect, test } from "vitest";
import { startTestServer } from "./start.ts";

const seed = new URL("../../../../examples/acme.yaml", import.meta.url);
const headers = { Authorization: "token ada-admin" };

test("instances share no state, clock, limit, fault or log", async () => {
  await using one = await startTestServer({ seed });
  await using two = await startTestServer({ seed, dialect: "github" });
  await one.fetch("/repos/acme/vault", { method: "DELETE", headers });
  await one.advanceClock(365 * 86_400);
  await one.setLimit({ limit: "core", user: "ada", remaining: 0 });
  await one.injectFault({ operation: "getRepo", status: 500 });
  const response = await fetch(`${two.url}/repos/acme/vault`, { headers });
  expect([response.status, response.headers.get("x-github-media-type")]).toEqual([200, "github.v3; format=json"]);
  expect((await one.now()) - (await two.now())).toBeGreaterThan(364 * 86_400_000);
  await one.reset();
  expect(await two.listRequests()).toMatchObject([{ operation: "getRepo", login: "ada" }]);
});

test("without a seed there is an administrator, whose token outlasts a reset", async () => {
  await using forge = await startTestServer();
  await forge.reset();
  const response = await forge.fetch("/user", { headers: { Authorization: `token ${forge.tokens[0].value}` } });
  expect(await response.json()).toMatchObject({ login: "admin", url: `${forge.url}/users/admin` });
});

test("limits refuse only if asked to", async () => {
  const settings = { limits: { primary: { anonymous: 0 } } };
  await using off = await startTestServer({ settings });
  await using on = await startTestServer({ settings, limits: true });
  expect([(await off.fetch("/zen")).status, (await on.fetch("/zen")).status]).toEqual([200, 403]);
});

test("the in-process fetch follows redirects and heeds a signal", async () => {
  await using forge = await startTestServer({ seed });
  const patch = (body) => forge.fetch("/repos/acme/vault", { method: "PATCH", headers, body: JSON.stringify(body) });
  await patch({ name: "safe" });
  const moved = await patch({ description: "Moved" });
  expect([moved.url, (await moved.json()).description]).toEqual([`${forge.url}/repositories/2`, "Moved"]);
  const manual = new Request(`${forge.url}/repos/acme/vault`, { headers, redirect: "manual" });
  expect((await forge.fetch(manual)).status).toBe(301);
  await forge.injectFault({ path: "/zen", delay_ms: 60_000 });
  await expect(forge.fetch("/zen", { signal: AbortSignal.timeout(1) })).rejects.toMatchObject({ name: "TimeoutError" });
});

test("mistakes name their cause", async () => {
  await expect(startTestServer({ sead: {} })).rejects.toThrow('Did you mean "seed"');
  await expect(startTestServer({ dialect: "gitlab" })).rejects.toThrow("dialect");
  await expect(startTestServer({ seed: "missing.yaml" })).rejects.toThrow("missing.yaml");
  await expect(startTestServer({ seed: { users: [{}] } })).rejects.toThrow("users[0].login");
  const forge = await startTestServer();
  await expect(forge.advanceClock(Number.NaN)).rejects.toThrow("seconds");
  await Promise.all([forge.close(), forge.close()]);
  await expect(forge.reset()).rejects.toThrow("closed");
  await expect(forge.listRequests()).rejects.toThrow("closed");
  await expect(fetch(forge.url)).rejects.toThrow("fetch failed");
});
