import { expect, test } from "vitest";
import { appKeys } from "../../../test-support/app-jwt.ts";
import { signIn, visitor } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

const start = "/apps/triage/installations/new";

async function withApp(fields = {}) {
  const world = await startWorld();
  const app = { slug: "triage", owner: "bo", permissions: { workflows: "write" }, public_key: appKeys().publicKey };
  await world.must("POST /ext/apps", { body: { ...app, ...fields } });
  const installed = async () =>
    (await world.must("GET /orgs/acme/installations")).installations.find(({ app_slug }) => app_slug === "triage");
  return { world, installed, onAcme: `${start}?target_id=${(await world.must("GET /orgs/acme")).id}` };
}

test("an owner installs an app, is sent to its setup, changes its repositories and uninstalls it", async () => {
  const { world, installed, onAcme } = await withApp({
    name: "<i>Triage</i>",
    setup_url: "https://triage.example/setup?a=1",
  });
  expect((await visitor(world).get(start)).path).toMatch(/^\/login\?return_to=/);
  const ada = await signIn(world, "ada");
  const about = await ada.get((await world.must("GET /apps/triage")).html_url);
  expect([about.text, about.links]).toEqual([
    expect.stringContaining("<i>Triage</i>"),
    expect.arrayContaining([`/-${start}`]),
  ]);
  expect((await ada.get(start)).links).toContain(onAcme);

  const form = await ada.get(`${onAcme}&state=s`);
  expect(form.text).toContain("Workflows (repository) read and write");
  expect(form.headers.get("content-security-policy")).not.toContain("form-action");
  expect((await form.submit("Install", { selection: "selected" })).text).toContain("Choose from 1");
  const done = await form.submit("Install", { selection: "selected", repository: "vault" });
  const { id, html_url } = await installed();
  expect(done.headers.get("location")).toBe(
    `https://triage.example/setup?a=1&installation_id=${id}&setup_action=install&state=s`,
  );

  const reached = async () =>
    (await world.must(`GET /user/installations/${id}/repositories`)).repositories.map(({ name }) => name).sort();
  const page = await (await ada.get(html_url)).submit("Save");
  expect(await reached()).toEqual(["vault"]);
  const member = await (await signIn(world, "bo")).get(html_url);
  expect([member.links, member.forms]).toEqual([expect.arrayContaining(["/acme/vault"]), ["/logout"]]);
  await page.submit("Save", { selection: "all" });
  expect(await reached()).toEqual(["gadgets", "vault", "widgets"]);
  await page.submit("Uninstall");
  expect(await installed()).toBeUndefined();
});

test("installing gives an app no more than the sign-in's token has", async () => {
  const { world, installed, onAcme } = await withApp();
  const classic = (...scopes) => world.issue({ kind: "classic", user: "ada", scopes });
  const permissions = { workflows: "write", organization_administration: "write" } as const;
  for (const [token, reason] of [
    ["bo", "Only an owner of acme"],
    [await classic("repo", "admin:org"), "lacks: workflow"],
    [await classic("repo", "workflow"), "lacks: admin:org"],
    [
      await world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions }),
      "Only a classic token",
    ],
  ]) {
    const { status, text } = await (await signIn(world, token)).post(onAcme, { selection: "all" });
    expect([status, text, await installed()]).toEqual([403, expect.stringContaining(reason), undefined]);
  }

  const bo = await signIn(world, "bo");
  const own = await bo.post(`${start}?target_id=${(await world.must("GET /users/bo")).id}`, { selection: "all" });
  expect((await bo.get("/settings/installations")).links).toContain(own.path);
  const weak = await signIn(world, await world.issue({ kind: "classic", user: "bo", scopes: ["read:user"] }));
  for (const path of [own.path, `${own.path}/uninstall`])
    expect((await weak.post(path, { selection: "all" })).status).toBe(403);
});
