import { expect, test } from "vitest";
import { startReceiver } from "../../../test-support/receiver.ts";
import { everywhere, outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { seedWorkflow, workflowFile } from "../../../test-support/runs.ts";

async function start() {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const rename = (from, new_name, token = "bo") =>
    world.request(`POST ${widgets}/branches/${from}/rename`, { token, body: { new_name } });
  const names = async () => (await world.must(`GET ${widgets}/branches`)).map(({ name }) => name);
  async function at(name) {
    const { status, headers } = await world.request(`GET ${widgets}/branches/${name}`);
    return headers.get("location")?.split(`${widgets}/branches/`)[1] ?? status;
  }
  return { pushes, world, rename, names, at };
}

const on = (...include) => ({ conditions: { ...everywhere, ref_name: { include } } });
const notAdmin = "Must have admin rights to rename a default or protected branch.";

test("a renamed branch keeps its commit, and its earlier names redirect while it exists", async () => {
  const { pushes, world, rename, names, at } = await start();
  const sha = await pushes.head("feature/faster");
  const { status, body } = await rename("feature/faster", "quick/é");
  expect([status, body.name, body.commit.sha]).toEqual([201, "quick/é", sha]);
  expect(await world.must(`GET ${widgets}/branches/quick/é`)).toEqual(body);
  expect(await names()).toEqual(["main", "quick/é"]);
  expect(await at("feature/faster")).toBe("quick%2F%C3%A9");
  expect((await world.request(`GET ${widgets}/git/ref/heads/feature/faster`)).status).toBe(404);

  for (const [from, to] of [
    ["quick/é", "b"],
    ["b", "c"],
    ["c", "b"],
    ["b", "d"],
  ])
    await rename(from, to);
  expect([await at("feature/faster"), await at("b"), await at("c"), await at("d")]).toEqual(["d", "d", "d", 200]);
  await pushes.create("heads/b");
  expect(await at("b")).toBe(200);
  await pushes.remove("heads/b");
  expect([await at("b"), await at("c")]).toEqual([404, "d"]);
  await pushes.remove("heads/d");
  await pushes.create("heads/d");
  expect(await at("c")).toBe(404);
});

test("a missing branch, and a name that is taken, malformed or reserved, change nothing", async () => {
  const { rename, names, at } = await start();
  expect(await outcome(rename("gone", "a"))).toBe("Branch not found");
  for (const [name, reason] of [
    ["feature/faster", "New branch already exists"],
    ["main", "New branch already exists"],
    ["feature", "cannot exist beside"],
    ["a..b", "not a valid ref name"],
    ["HEAD", "cannot be named HEAD"],
    ["refs/heads/a", "cannot start with refs/"],
  ]) {
    expect(await outcome(rename("main", name, "ada"))).toContain(reason);
  }
  expect([await names(), await at("main")]).toEqual([["feature/faster", "main"], 200]);
});

test("the default branch takes an administrator, stays the default, and tells hooks and workflows", async () => {
  const { pushes, world, rename } = await start();
  const job = { if: "github.ref_protected" };
  await seedWorkflow(world, workflowFile({ job }, { on: { push: { branches: ["trunk"] } } }));
  const bot = await pushes.botToken();
  expect(await outcome(rename("main", "trunk"))).toBe(notAdmin);
  expect(await outcome(rename("main", "trunk", bot))).toBe("Resource not accessible by integration");
  expect(await outcome(rename("feature/faster", "quick", bot))).toBe("ok");
  await pushes.protect();
  const { url, received } = await startReceiver();
  await world.must(`POST ${widgets}/hooks`, { body: { events: ["*"], config: { url, content_type: "json" } } });
  const permissions = { contents: "write", administration: "write" } as const;
  const token = await world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions });

  expect(await outcome(rename("main", "trunk", token))).toBe("ok");

  await world.runJobs();
  expect((await world.must(`GET ${widgets}`)).default_branch).toBe("trunk");
  expect((await world.must("GET /search/code?q=turns+repo:acme/widgets")).total_count).toBe(1);
  const sent = received.map(({ body }) => JSON.parse(body)).filter((body) => body.ref || body.changes);
  expect(sent).toMatchObject([
    { action: "edited", rule: { name: "trunk" }, changes: { name: { from: "main" } } },
    { ref: "trunk", ref_type: "branch", master_branch: "trunk" },
    { ref: "refs/heads/trunk", created: true, commits: [] },
    { ref: "main", ref_type: "branch" },
    { ref: "refs/heads/main", deleted: true },
    { action: "edited", changes: { default_branch: { from: "main" } }, repository: { default_branch: "trunk" } },
  ]);
  const { workflow_runs } = await world.must(`GET ${widgets}/actions/runs`);
  expect(workflow_runs).toMatchObject([{ head_branch: "trunk", status: "queued" }]);
});

test("protection takes an administrator, and follows the branch", async () => {
  const { pushes, world, rename } = await start();
  await pushes.protect({ enforce_admins: true, lock_branch: true }, "feature/faster");
  expect(await outcome(rename("feature/faster", "frozen"))).toBe(notAdmin);
  expect((await rename("feature/faster", "frozen", "ada")).body.protected).toBe(true);
  expect(await outcome(pushes.move("ada", undefined, "heads/frozen"))).toContain("Cannot change this locked branch");
  expect((await world.request(`GET ${widgets}/branches/feature/faster/protection`, { token: "ada" })).status).toBe(404);

  await pushes.create("heads/old");
  await pushes.protect({ allow_deletions: true, lock_branch: true }, "old");
  await pushes.remove("heads/old", "ada");
  await pushes.create("heads/plain");
  expect(await outcome(rename("frozen", "old", "ada"))).toContain("has protection of its own");
  expect(await outcome(rename("plain", "old"))).toBe("Cannot change this locked branch");
});

test("rulesets judge both names, and only a bypass takes a branch out of one", async () => {
  const { pushes, world, rename, names } = await start();
  await pushes.create("heads/release/1");
  await pushes.create("heads/kept/1");
  await pushes.create(
    "heads/merged",
    "bo",
    await pushes.commit({ parents: [await pushes.head(), await pushes.commit()] }),
  );
  const { id } = await pushes.ruleset([{ type: "required_linear_history" }], on("refs/heads/release/*"));
  await pushes.ruleset([{ type: "deletion" }], on("refs/heads/kept/*"));

  expect(await outcome(rename("merged", "release/2"))).toContain("must not contain merge commits");
  expect(await outcome(rename("release/1", "release/2"))).toBe(notAdmin);
  expect(await outcome(rename("release/1", "release/2", "ada"))).toBe("ok");
  expect(await outcome(rename("release/2", "free", "ada"))).toContain("would not under the new name");
  expect(await outcome(rename("kept/1", "kept/2", "ada"))).toBe("Cannot delete this branch");
  await world.must(`PUT /orgs/acme/rulesets/${id}`, { body: { bypass_actors: [{ actor_type: "OrganizationAdmin" }] } });
  expect(await outcome(rename("release/2", "free", "ada"))).toBe("ok");
  expect(await names()).toEqual(["feature/faster", "free", "kept/1", "main", "merged"]);
});

test("a ruleset on the default branch follows it, and does not judge its history again", async () => {
  const { pushes, rename } = await start();
  await pushes.ruleset([{ type: "deletion" }, { type: "required_signatures" }], on("~DEFAULT_BRANCH"));
  expect(await outcome(rename("main", "trunk", "ada"))).toBe("ok");
  expect(await outcome(pushes.addFile("new.txt"))).toContain("must have verified signatures");
});
