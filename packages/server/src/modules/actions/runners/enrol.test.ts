import { describe, expect, test } from "vitest";
import { sha256 } from "../../../platform/crypto/crypto.ts";
import { addRunner, enrolmentToken, startWorld } from "../../../test-support/index.ts";
import { claimNewJob } from "../../../test-support/workflows.ts";

const register = (world, token, body) => world.request("POST /ext/runner/register", { token, body });
const remove = (world, token, name) => world.request("POST /ext/runner/remove", { token, body: { name } });

describe.each(["/orgs/acme/actions/runners", "/repos/acme/vault/actions/runners"])("tokens of %s", (base) => {
  async function start() {
    const world = await startWorld();
    const registration = await world.must(`POST ${base}/registration-token`);
    const removal = await world.must(`POST ${base}/remove-token`);
    expect([registration.expires_at, removal.expires_at]).toEqual(["2026-01-01T13:00:00Z", "2026-01-01T13:00:00Z"]);
    return { world, registration: registration.token, removal: removal.token };
  }

  test("register and remove runners there, and nowhere else", async () => {
    const { world, registration, removal } = await start();
    await addRunner(world, { repo: "acme/widgets", name: "elsewhere" });
    const { body } = await register(world, registration, {
      name: "Mac",
      os: "macOS",
      architecture: "ARM64",
      labels: ["xcode"],
    });
    expect(body.runner.labels.map(({ name }) => name)).toEqual(["self-hosted", "macOS", "ARM64", "xcode"]);
    expect((await world.must(`GET ${base}`)).runners).toEqual([body.runner]);
    expect((await remove(world, removal, "elsewhere")).status).toBe(404);
    expect((await remove(world, removal, "mac")).status).toBe(204);
    expect((await world.must(`GET ${base}`)).runners).toEqual([]);
  });

  test("serve one purpose, for an hour", async () => {
    const { world, registration, removal } = await start();
    const statuses = async (first, second) => [
      (await register(world, first, { name: "one" })).status,
      (await remove(world, second, "one")).status,
    ];
    expect(await statuses(removal, registration)).toEqual([403, 403]);
    world.advance(3599);
    expect(await statuses(registration, removal)).toEqual([201, 204]);
    world.advance(1);
    expect(await statuses(registration, removal)).toEqual([401, 401]);
  });

  test("take a name only from an idle runner, and only if asked to", async () => {
    const { world, registration, removal } = await start();
    const { token } = (await register(world, registration, { name: "one" })).body;
    expect((await register(world, registration, { name: "ONE" })).status).toBe(409);
    expect((await register(world, registration, { name: "one", replace: true, runner_group: "none" })).status).toBe(
      422,
    );
    expect((await world.request("GET /repos/acme/widgets", { token })).status).toBe(200);
    expect((await register(world, registration, { name: "one", replace: true })).status).toBe(201);
    expect((await world.request("GET /repos/acme/widgets", { token })).status).toBe(401);
    await world.write((db) => db.updateTable("runners").set({ busy: 1 }).execute());
    expect((await register(world, registration, { name: "one", replace: true })).status).toBe(422);
    expect((await remove(world, removal, "one")).status).toBe(422);
  });
});

test("a runner joins the group that it names", async () => {
  const world = await startWorld();
  const { id } = await world.must("POST /orgs/acme/actions/runner-groups", { body: { name: "Release" } });
  const { body } = await register(world, await enrolmentToken(world, "registration"), {
    name: "one",
    runner_group: "release",
  });
  expect(body.runner.runner_group_id).toBe(id);
});

test("no token is stored as it is", async () => {
  const world = await startWorld();
  const registration = await enrolmentToken(world, "registration");
  const { token } = (await register(world, registration, { name: "one" })).body;
  for (const table of ["runners", "runner_enrolments"]) {
    const rows = await world.write((db) => db.selectFrom(table).selectAll().execute());
    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${token}|${registration}`));
  }
});

test("a policy keeps a repository from registering runners, but not from removing them", async () => {
  const world = await startWorld();
  const base = "/repos/acme/widgets/actions/runners";
  const early = (await world.must(`POST ${base}/registration-token`)).token;
  await register(world, early, { name: "one" });
  await world.must("PUT /orgs/acme/actions/permissions/self-hosted-runners", {
    body: { enabled_repositories: "none" },
  });
  const body = { name: "two", runner_group_id: 1, labels: ["gpu"] };
  expect((await register(world, early, body)).status).toBe(403);
  expect((await world.request(`POST ${base}/registration-token`, { token: "ada" })).status).toBe(403);
  expect((await world.request(`POST ${base}/generate-jitconfig`, { token: "ada", body })).status).toBe(403);
  expect((await remove(world, (await world.must(`POST ${base}/remove-token`)).token, "one")).status).toBe(204);
  await world.must("POST /orgs/acme/actions/runners/generate-jitconfig", { body });
});

test("registering is free of the hourly limit, and a runner spends a budget of its own", async () => {
  const world = await startWorld({ limits: true, settings: { limits: { primary: { anonymous: 1 } } } });
  const registration = await enrolmentToken(world, "registration");
  const read = async (token) => (await world.request("GET /repos/acme/widgets", { token })).status;
  expect([await read(), await read()]).toEqual([200, 403]);
  for (const name of ["one", "two"]) {
    const { token } = (await register(world, registration, { name })).body;
    expect([await read(token), await read(token)]).toEqual([200, 403]);
  }
});

test("a runner that succeeds a dead one ends its job, but not in another repository", async () => {
  const world = await startWorld();
  const { job, token } = await claimNewJob(world);
  async function succeedIn(repo) {
    const registration = await world.must(`POST /repos/acme/${repo}/actions/runners/registration-token`);
    await register(world, registration.token, { name: "next", succeeds: [sha256(token)] });
    return (await world.must(`GET /repos/acme/widgets/actions/jobs/${job.id}`)).conclusion;
  }
  expect([await succeedIn("vault"), await succeedIn("widgets")]).toEqual([null, "failure"]);
  expect((await world.must("GET /repos/acme/widgets/actions/runners")).runners).toMatchObject([{ name: "next" }]);
});
