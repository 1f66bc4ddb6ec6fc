// What the generated access suite cannot reach: where roles come from, and how far a grant extends.
import { describe, expect, test } from "vitest";
import { startWorld } from "../../test-support/world.ts";

const statusOf = async (world, line, token, body) => (await world.request(line, { token, body })).status;
const visibleIn = async (world, token) =>
  (await world.must("GET /orgs/acme/repos?sort=full_name", { token })).map(({ name }) => name);

describe("a role", () => {
  const seed = {
    users: ["owner", "member", "teamed", "both", "outside", "stranger"].map((login) => ({
      login,
      site_admin: login === "stranger",
    })),
    organizations: [
      {
        login: "org",
        owners: ["owner"],
        members: ["member", "teamed", "both"],
        default_repository_permission: "read",
        teams: [{ name: "T", members: ["teamed", "both"], repositories: { private: "maintain" } }],
      },
    ],
    repositories: [{ full_name: "org/private", private: true, collaborators: { both: "triage", outside: "push" } }],
  };

  test.each([
    ["owner", "admin"],
    ["member", "pull"],
    ["teamed", "maintain"],
    ["both", "maintain"],
    ["outside", "push"],
    ["stranger", undefined],
  ])("of %s is the highest that any source gives: %s", async (user, role) => {
    const world = await startWorld({ seed });
    const token = await world.issue({ kind: "classic", user, scopes: ["repo", "site_admin"] });

    const { body } = await world.request("GET /repos/org/private", { token });

    expect(Object.keys(body.permissions ?? {}).find((name) => body.permissions[name])).toBe(role);
    expect(await world.must("GET /user/repos", { token })).toHaveLength(role ? 1 : 0);
  });
});

describe("a token's grant", () => {
  const administers = { permissions: { administration: "write" } };

  test("never exceeds its holder's role", async () => {
    const world = await startWorld();
    const token = await world.issue({ kind: "fine_grained", user: "bo", resource_owner: "acme", ...administers });

    expect((await world.request("PATCH /repos/acme/vault", { token })).body.message).toBe(
      "Must have admin rights to Repository.",
    );
  });

  test("stops at its selected repositories and its resource owner", async () => {
    const world = await startWorld();
    const token = await world.issue({
      kind: "fine_grained",
      user: "ada",
      resource_owner: "acme",
      repositories: ["gadgets"],
      ...administers,
    });

    expect(await statusOf(world, "PATCH /repos/acme/gadgets", token)).toBe(200);
    expect((await world.request("PATCH /repos/acme/widgets", { token })).body.message).toBe(
      "Resource not accessible by personal access token",
    );
    expect(await statusOf(world, "GET /repos/acme/vault", token)).toBe(404);
    expect(await statusOf(world, "POST /user/repos", token, { name: "mine" })).toBe(403);
  });

  test("does not widen when its last selected repository is deleted", async () => {
    const world = await startWorld();
    const token = await world.issue({
      kind: "fine_grained",
      user: "ada",
      resource_owner: "acme",
      repositories: ["gadgets"],
    });

    await world.must("DELETE /repos/acme/gadgets");

    expect(await visibleIn(world, token)).toEqual(["widgets"]);
  });

  test.each(["pending", "denied"])("is public data only while its approval is %s", async (approval) => {
    const world = await startWorld();
    const token = await world.issue({
      kind: "fine_grained",
      user: "ada",
      resource_owner: "acme",
      approval,
      ...administers,
    });

    expect(await visibleIn(world, token)).toEqual(["gadgets", "widgets"]);
    expect(await statusOf(world, "PATCH /repos/acme/widgets", token)).toBe(403);
  });

  test("of an app stops at its installation, for the app and for its user", async () => {
    const world = await startWorld({
      seed: {
        users: [{ login: "u" }],
        organizations: [{ login: "acme", owners: ["u"] }],
        repositories: ["acme/in", "acme/out", "u/own"].map((full_name) => ({ full_name, private: true })),
        apps: [
          { slug: "app", owner: "acme", ...administers, installations: [{ account: "acme", repositories: ["in"] }] },
        ],
      },
    });

    for (const order of [
      { kind: "installation", account: "acme" },
      { kind: "app_user", user: "u" },
    ]) {
      const token = await world.issue({ ...order, app: "app" });
      expect(await visibleIn(world, token)).toEqual(["in"]);
      expect(await statusOf(world, "GET /repos/u/own", token)).toBe(404);
      expect((await world.request("POST /user/repos", { token, body: { name: "x" } })).body.message).toBe(
        "Resource not accessible by integration",
      );
    }
  });

  test("of a workflow is its own repository, and ends with it", async () => {
    const world = await startWorld();
    const token = await world.issue({ kind: "workflow", repository: "acme/vault" });

    expect((await world.must("GET /repos/acme/vault", { token })).permissions).toMatchObject({
      pull: true,
      push: false,
    });
    expect(await statusOf(world, "GET /repos/globex/lab", token)).toBe(404);
    await world.must("DELETE /repos/acme/vault");
    expect(await statusOf(world, "GET /meta", token)).toBe(401);
  });
});

describe("a credential", () => {
  test.each(["Bearer bo", "bearer bo", "token bo", `Basic ${btoa("x-access-token:bo")}`])(
    "is read from '%s'",
    async (Authorization) => {
      expect((await (await startWorld()).request("GET /user", { headers: { Authorization } })).body.login).toBe("bo");
    },
  );

  test.each([
    "Bearer BO",
    "Bearer",
    "bo",
    "Digest bo",
    "Basic !!",
    `Basic ${btoa("dashboard-id:wrong")}`,
    `Basic ${btoa("nobody:")}`,
  ])("'%s' is refused, even on a public route", async (Authorization) => {
    expect((await (await startWorld()).request("GET /meta", { headers: { Authorization } })).body).toMatchObject({
      status: "401",
      message: "Bad credentials",
    });
  });

  test("says when it expires, and is refused from that second on", async () => {
    const world = await startWorld();
    const token = await world.issue({ kind: "classic", user: "bo", expires_at: "2026-01-01T13:01:00+01:00" });

    world.advance(59);
    expect((await world.request("GET /user", { token })).headers.get("service-authentication-token-expiration")).toBe(
      "2026-01-01 12:01:00 UTC",
    );
    world.advance(1);
    expect(await statusOf(world, "GET /user", token)).toBe(401);
  });

  test("of a suspended user is refused", async () => {
    const world = await startWorld({
      seed: { users: [{ login: "gone", suspended: true }], tokens: [{ user: "gone", token: "gone" }] },
    });

    expect((await world.request("GET /user", { token: "gone" })).body).toMatchObject({
      status: "403",
      message: expect.stringContaining("account was suspended"),
    });
  });

  test("that is revoked while its write waits in line does not write", async () => {
    const world = await startWorld();

    // As a new caller, or it would yield its turn if setting up the store had overrun a batch.
    const { store } = world.forgeline.services;
    const revoking = store.write((db) => db.deleteFrom("tokens").where("actor_id", "=", 2).execute(), "revoker");
    const [, answer] = await Promise.all([revoking, world.request("DELETE /repos/bo/notes", { token: "bo" })]);

    expect([answer.status, await statusOf(world, "GET /repos/bo/notes")]).toEqual([401, 200]);
  });

  test("is told its scopes or the permissions needed, never both", async () => {
    const world = await startWorld();
    const hints = async (order) => {
      const { headers } = await world.request("PATCH /repos/acme/widgets", {
        token: await world.issue({ user: "cy", ...order }),
      });
      return ["x-oauth-scopes", "x-accepted-oauth-scopes", "x-accepted-service-permissions"].map((name) =>
        headers.get(name),
      );
    };

    expect(await hints({ kind: "classic", scopes: ["user", "gist"] })).toEqual([
      "gist, user",
      "public_repo, repo",
      null,
    ]);
    expect(await hints({ kind: "fine_grained" })).toEqual([null, null, "administration=write"]);
  });
});
