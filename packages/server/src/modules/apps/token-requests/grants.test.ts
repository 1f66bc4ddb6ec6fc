import { expect, test } from "vitest";
import { signIn } from "../../../test-support/pages.ts";
import { startWorld } from "../../../test-support/world.ts";

const grants = "/orgs/acme/personal-access-tokens";
const permissions = { contents: "write", issues: "write", members: "read" };
const token = (token, fields = {}) => ({
  kind: "fine_grained",
  token,
  user: "bo",
  resource_owner: "acme",
  permissions,
  ...fields,
});

const seed = {
  users: [{ login: "bo" }],
  organizations: ["acme", "globex"].map((login) => ({ login, owners: ["bo"] })),
  repositories: [{ full_name: "acme/widgets" }, { full_name: "acme/vault", private: true, description: "The plans" }],
  apps: [
    {
      slug: "reviewer",
      owner: "acme",
      permissions: {
        organization_personal_access_tokens: "write",
        organization_personal_access_token_requests: "write",
      },
      installations: [{ account: "acme", repositories: ["widgets"] }],
    },
  ],
  // Their ids count from 1.
  tokens: [
    token("late", { approval: "pending", repositories: ["vault"] }),
    token("early"),
    token("elsewhere", { resource_owner: "globex" }),
    { kind: "installation", token: "app", app: "reviewer", account: "acme" },
  ],
};

const ask = (world, line, body?) => world.request(line, { token: "app", body });
const ids = async (world, query = "") => (await ask(world, `GET ${grants}?${query}`)).body.map(({ id }) => id);

test("the list has the approved tokens, with when they were approved and last used", async () => {
  const world = await startWorld({ seed });
  const made = world.now;
  expect(await ids(world)).toEqual([2]);
  expect((await ask(world, `GET ${grants}/1/repositories`)).status).toBe(404);
  world.advance(100);
  await ask(world, "POST /orgs/acme/personal-access-token-requests/1", { action: "approve" });
  await world.must("GET /repos/acme/vault", { token: "early" });
  expect((await ask(world, `GET ${grants}`)).body).toMatchObject([
    { id: 1, access_granted_at: world.now, token_last_used_at: null, repository_selection: "subset" },
    { id: 2, access_granted_at: made, token_last_used_at: world.now, repository_selection: "all" },
  ]);
  expect([await ids(world, `last_used_after=${made}`), await ids(world, "repository=widgets")]).toEqual([[2], [2]]);
  expect((await ask(world, `GET ${grants}/1/repositories`)).body).toMatchObject([{ name: "vault", description: null }]);
});

test("a revoked token loses the organization at once, on every way in", async () => {
  const world = await startWorld({ seed });
  const browser = await signIn(world, "early");
  const token = "early";
  const query = '{ repository(owner: "acme", name: "vault") { name } }';
  const basic = { Authorization: `Basic ${btoa(`x:${token}`)}` };
  const reach = async () => [
    (await world.request("GET /repos/acme/vault", { token })).status,
    (await world.request("POST /repos/acme/widgets/labels", { token, body: { name: "new" } })).status,
    (await world.request("POST /graphql", { token, body: { query } })).body.data.repository,
    (
      await world.fetch(
        new Request("http://localhost/acme/vault.git/info/refs?service=git-upload-pack", { headers: basic }),
      )
    ).status,
    (await browser.get("/acme/vault")).status,
  ];
  for (const other of [1, 3, 4]) {
    expect((await ask(world, `POST ${grants}/${other}`, { action: "revoke" })).status).toBe(404);
    expect((await ask(world, `POST ${grants}`, { action: "revoke", pat_ids: [2, other] })).status).toBe(422);
  }
  expect(await reach()).toEqual([200, 201, { name: "vault" }, 200, 200]);
  expect((await ask(world, `POST ${grants}`, { action: "revoke", pat_ids: [2] })).status).toBe(202);
  expect(await reach()).toEqual([404, 403, null, 404, 404]);
  expect(await ids(world)).toEqual([]);
  expect((await ask(world, "POST /orgs/acme/personal-access-token-requests/2", { action: "approve" })).status).toBe(
    404,
  );
});
