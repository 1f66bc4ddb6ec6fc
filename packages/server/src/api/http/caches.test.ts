import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { openFileStore } from "../../platform/db/sqlite-store.ts";
import { newDatabase } from "../../test-support/databases.ts";
import { countQueries, scratchFolder, snapshotOf, startWorld, World } from "../../test-support/index.ts";

/** Two servers with caches on one store, as two processes would be. */
async function serversOnOneStore(settings) {
  const { image, masterKey } = await snapshotOf();
  const databaseUrl = process.env.TEST_DATABASE_URL && (await newDatabase(process.env.TEST_DATABASE_URL));
  const file = join(scratchFolder(), "store.db");
  const open = async (store) => World.open({ store, databaseUrl, masterKey, settings });
  const first = databaseUrl ? undefined : openFileStore(file);
  await first?.restore(image);
  const pair = [await open(first), await open(first && openFileStore(file))];
  onTestFinished(() => Promise.all(pair.map((world) => world.close())));
  if (databaseUrl) await pair[0].forgeline.services.store.restore(image);
  return pair;
}

const oneOf = fc.constantFrom;
const user = oneOf("bo", "cy", "dee");
const repo = oneOf("acme/widgets", "acme/vault", "acme/vault", "acme/gadgets", "acme/extra", "globex/lab");
const team = oneOf("core", "docs");
const text = oneOf("one", "twö", "three @bo");
const putOrDelete = oneOf("PUT", "PUT", "DELETE");
const role = oneOf("pull", "push", "admin");
const caller = oneOf("ada", "bo", "dee", "cy", "narrow", undefined);

/** A template whose parts may be arbitraries. */
const line = (texts, ...parts) => fc.tuple(...parts).map((values) => String.raw({ raw: texts }, ...values));
const by = (token, request, body) =>
  fc.record({
    token: typeof token === "string" ? fc.constant(token) : token,
    line: typeof request === "string" ? fc.constant(request) : request,
    ...(body && { body: fc.record(body) }),
  });

const read = by(
  caller,
  fc.oneof(
    { weight: 4, arbitrary: line`GET /repos/${repo}` },
    { weight: 2, arbitrary: line`GET /repos/${repo}/${oneOf("issues", "collaborators", "stargazers")}` },
    { weight: 4, arbitrary: oneOf("GET /orgs/acme/repos?per_page=2", "GET /orgs/acme/repos", "GET /user/repos") },
    { weight: 2, arbitrary: oneOf("GET /users", "GET /user", "GET /repositories", "GET /notifications") },
    oneOf("GET /orgs/acme/teams/core/repos", "GET /orgs/acme/members", "GET /users/bo/repos", "GET /users/bo"),
  ),
);

const write = fc.oneof(
  by(caller, line`PATCH /repos/${repo}`, { description: text }),
  by("ada", line`PATCH /repos/${repo}`, { description: text }),
  by(caller, line`POST /repos/${repo}/issues`, { title: text, body: text }),
  by(caller, line`${putOrDelete} /user/starred/${repo}`),
  by(caller, "PATCH /user", { name: text }),
  by(caller, line`POST /repos/${repo}/forks`),
  by("ada", "POST /orgs/acme/repos", { name: fc.constant("extra"), private: fc.boolean() }),
  by("ada", oneOf("DELETE /repos/acme/extra", "DELETE /repos/bo/widgets")),
  by("ada", "PATCH /repos/acme/gadgets", { archived: fc.boolean() }),
);

const accessChange = fc.oneof(
  by("ada", line`PATCH /repos/${repo}`, { private: fc.boolean() }),
  by("ada", line`${putOrDelete} /repos/${repo}/collaborators/${user}`, { permission: role }),
  by("ada", line`${putOrDelete} /orgs/acme/teams/${team}/memberships/${user}`),
  by("ada", line`${putOrDelete} /orgs/acme/teams/${team}/repos/${repo}`, { permission: role }),
  by("ada", line`PUT /orgs/acme/memberships/${user}`, { role: oneOf("member", "admin") }),
  by("ada", line`${putOrDelete} /orgs/acme/security-managers/teams/${team}`),
  by("ada", "PATCH /orgs/acme", { default_repository_permission: oneOf("none", "read", "write") }),
  by("ada", line`${oneOf("PUT", "DELETE", "DELETE")} /users/${user}/suspended`),
  by("ada", line`${putOrDelete} /users/${user}/site_admin`),
);

/** Most of these cannot be undone, so they come late, one after another. */
const lastChanges = [
  "PUT /users/bo/site_admin",
  "DELETE /orgs/acme/teams/core",
  "DELETE /admin/tokens/4",
  "DELETE /orgs/acme/members/bo",
  "DELETE /repos/acme/vault",
  "DELETE /admin/users/bo",
].map((line) => ({ token: "ada", line }));

const ownHeaders = /request-id|ratelimit/;

async function answerOf(world, { line, ...options }) {
  const { status, headers, text } = await world.request(line, options);
  return { status, text, headers: [...headers].filter(([name]) => !ownHeaders.test(name)) };
}

const runs = [
  [1, 128],
  [2, 128],
  [3, 1],
].slice(0, process.env.TEST_DATABASE_URL ? 1 : 3);

test.each(runs)(
  "with seed %i, servers with %i MB of cache answer as one without any",
  async (seed, cache_megabytes) => {
    const cached = await serversOnOneStore({ cache_megabytes });
    const plain = await startWorld({ settings: { cache_megabytes: 0 } });
    const narrow = {
      kind: "fine_grained",
      user: "bo",
      resource_owner: "acme",
      repositories: ["vault"],
      token: "narrow",
    };
    for (const world of [cached[0], plain]) await world.issue(narrow);
    // The same reads come back after each change, so that each finds what an earlier one left in the caches.
    const reads = [...fc.sample(read, { seed, numRuns: 24 }), { line: "GET /repositories" }];
    const changes = [...fc.sample(fc.oneof(write, accessChange), { seed, numRuns: 70 }), ...lastChanges];
    const statuses = [];

    for (const [step, change] of changes.entries()) {
      const about = `step ${step}, ${JSON.stringify(change)}`;
      const expected = await answerOf(plain, change);
      expect(await answerOf(cached[step % 5 === 4 ? 1 : 0], change), about).toEqual(expected);
      const [kept, fresh] = await Promise.all(
        [cached[0], plain].map((world) => Promise.all(reads.map((one) => answerOf(world, one)))),
      );
      expect(kept, `after ${about}`).toEqual(fresh);
      statuses.push(expected.status, ...fresh.map(({ status }) => status));
      for (const world of [...cached, plain]) world.advance(step % 2);
    }

    expect(statuses).toEqual(expect.arrayContaining([200, 201, 204, 401, 403, 404]));
  },
);

test("a listed repository stays cached through a write to another table, and not through one to its own", async () => {
  const world = await startWorld();
  const cost = () => countQueries(world, () => world.must("GET /orgs/acme/repos", { token: "bo" }));
  await cost();
  const cached = await cost();

  await world.must("POST /user/emails", { body: { emails: ["ada@elsewhere.example"] } });
  expect(await cost()).toBe(cached);
  await world.must("PATCH /repos/acme/widgets", { body: { description: "here" } });
  expect(await cost()).toBe(cached + 1);
});

test.each([
  ["its caller loses the repository", 404, (db) => db.deleteFrom("team_members").where("user_id", "=", 2)],
  ["its repository is archived", 403, (db) => db.updateTable("repos").set({ archived: 1 }).where("id", "=", 2)],
  ["its token is revoked", 401, (db) => db.deleteFrom("tokens").where("actor_id", "=", 2)],
])("a queued write is refused if %s just ahead of it", async (_, status, change) => {
  const world = await startWorld();
  const { store } = world.forgeline.services;
  const { write } = store;
  store.write = (work) => {
    store.write = write;
    return Promise.all([write((db) => change(db).execute()), write(work)]).then(([, result]) => result);
  };

  const answer = await world.request("POST /repos/acme/vault/statuses/main", {
    token: "bo",
    body: { state: "success" },
  });

  expect(answer.status).toBe(status);
});
