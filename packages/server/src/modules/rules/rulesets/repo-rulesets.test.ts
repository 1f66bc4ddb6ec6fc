import { expect, test } from "vitest";
import { outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

const allRefs = { ref_name: { include: ["~ALL"], exclude: [] } };
const ruleset = (rules, fields = {}) => ({ name: "Own", enforcement: "active", conditions: allRefs, rules, ...fields });
const add = (world, repo, body, token = "ada") => world.must(`POST ${repo}/rulesets`, { body, token });
const putFile = (world, repo, path, token) =>
  world.request(`PUT ${repo}/contents/${path}`, { token, body: { message: "Add", content: btoa("text") } });

test("what is written reads back exactly, and each edit is a version", async () => {
  const world = await startWorld({ dialect: "github" });
  const parameters = {
    allowed_merge_methods: ["squash", "merge"],
    automatic_copilot_code_review_enabled: false,
    dismiss_stale_reviews_on_push: true,
    require_code_owner_review: true,
    require_last_push_approval: false,
    required_approving_review_count: 2,
    required_review_thread_resolution: true,
    required_reviewers: [{ file_patterns: ["*.ts"], minimum_approvals: 1, reviewer: { id: 1, type: "Team" } }],
  };
  const bypass_actors = [{ actor_id: 5, actor_type: "RepositoryRole", bypass_mode: "pull_request" }];
  const fields = ruleset([{ type: "pull_request", parameters }, { type: "deletion" }], { bypass_actors });
  const created = await add(world, widgets, { ...fields, source: "widgets", source_type: "Repository" });
  const path = created._links.self.href;
  expect(created).toEqual({ ...created, ...fields, source: "acme/widgets", source_type: "Repository" });
  expect(created.current_user_can_bypass).toBe("pull_requests_only");
  expect(await world.must(`GET ${path}?includes_parents=false`)).toEqual(created);
  const origin = { ruleset_source_type: "Repository", ruleset_source: "acme/widgets", ruleset_id: created.id };
  expect(await world.must(`GET ${widgets}/rules/branches/not/yet`)).toEqual(
    fields.rules.map((rule) => ({ ...rule, ...origin })),
  );

  expect(await world.must(`PUT ${path}`, { body: created })).toEqual(created);
  await world.must(`PUT ${path}`, { body: { enforcement: "evaluate", bypass_actors: null } });
  expect(await world.must(`GET ${widgets}/rules/branches/main`)).toEqual([]);
  const history = await world.must(`GET ${path}/history`);
  expect(history).toHaveLength(2);
  expect((await world.must(`GET ${path}/history/${history[1].version_id}`)).state).toMatchObject(fields);
  for (const other of ["/repos/acme/vault", "/orgs/acme"])
    expect((await world.request(`GET ${other}/rulesets/${created.id}`, { token: "ada" })).status).toBe(404);
  await world.must(`DELETE ${path}`);
  expect(await world.must(`GET ${widgets}/rulesets`)).toEqual([]);
});

test("a reader sees the rules in force, but not who bypasses them or which repositories they choose", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const bypass_actors = [{ actor_type: "Team", actor_id: 1, bypass_mode: "always" }];
  const conditions = { ...allRefs, repository_name: { include: ["widgets", "vault"] } };
  const parent = await pushes.ruleset([{ type: "deletion" }], { bypass_actors, conditions });
  await pushes.ruleset([], { enforcement: "disabled" });
  await pushes.ruleset([], { conditions: { ...allRefs, repository_name: { include: ["vault"] } } });
  const own = await add(world, widgets, ruleset([{ type: "creation" }], { bypass_actors, target: "tag" }));
  await world.must(`PUT ${widgets}/collaborators/dee`, { body: { permission: "admin" } });
  const ids = async (query) => (await world.request(`GET ${widgets}/rulesets${query}`)).body.map(({ id }) => id);
  expect(await ids("")).toEqual([parent.id, own.id]);
  expect(await ids("?includes_parents=false")).toEqual([own.id]);
  expect(await ids("?targets=branch")).toEqual([parent.id]);
  expect(await world.must(`GET ${widgets}/rules/branches/main`)).toMatchObject([{ ruleset_source: "acme" }]);

  const narrow = await world.issue({ kind: "classic", user: "ada", scopes: ["public_repo"] });
  for (const [token, editsParent, editsOwn, current_user_can_bypass] of [
    [undefined, false, false, "never"],
    ["bo", false, false, "always"],
    ["dee", false, true, "never"],
    [narrow, false, false, "never"],
    ["ada", true, true, "never"],
  ]) {
    const get = async ({ id }) => (await world.request(`GET ${widgets}/rulesets/${id}`, { token })).body;
    const [inherited, direct] = [await get(parent), await get(own)];
    expect(["bypass_actors" in inherited, "bypass_actors" in direct], token).toEqual([editsParent, editsOwn]);
    expect(inherited.conditions).toEqual(editsParent ? conditions : allRefs);
    expect(direct).toMatchObject({ current_user_can_bypass });
  }
  for (const [method, end] of [
    ["PUT", ""],
    ["DELETE", ""],
    ["GET", "/history"],
    ["GET", "?includes_parents=false"],
  ]) {
    const line = `${method} ${widgets}/rulesets/${parent.id}${end}`;
    expect((await world.request(line, { token: "dee" })).status, line).toBe(404);
  }
});

test("a ruleset binds its repository alone, protects its branches, and goes with it", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const conditions = { ref_name: { include: ["refs/heads/main"] } };
  await add(world, widgets, ruleset([{ type: "update" }], { conditions }));
  expect(await outcome(pushes.move())).toBe("Cannot update this protected ref.");
  expect((await putFile(world, "/repos/acme/vault", "a.txt", "bo")).status).toBe(201);
  expect(await world.must(`GET ${widgets}/branches?protected=true`)).toMatchObject([{ name: "main" }]);
  const renaming = world.request(`POST ${widgets}/branches/main/rename`, { token: "ada", body: { new_name: "free" } });
  expect(await outcome(renaming)).toContain("would not under the new name");
  for (const holder of [widgets, "/orgs/acme"])
    expect(await world.must(`GET ${holder}/rulesets/rule-suites?actor_name=bo`)).toMatchObject([{ result: "fail" }]);
  expect((await world.request("GET /repos/acme/vault/rulesets/rule-suites/1", { token: "ada" })).status).toBe(404);

  await world.must(`DELETE ${widgets}`);
  await world.runJobs();
  expect(await world.write((db) => db.selectFrom("rulesets").select("id").execute())).toEqual([]);
});

test("a user's repository enforces its rules and keeps suites, and its forks inherit the push rules", async () => {
  const world = await startWorld();
  const [root, fork] = ["/repos/bo/notes", "/repos/cy/notes"];
  await putFile(world, root, "README.md", "bo");
  const rules = [{ type: "file_extension_restriction", parameters: { restricted_file_extensions: ["*.pem"] } }];
  const bypass_actors = [{ actor_type: "RepositoryRole", actor_id: 5 }];
  const { id } = await add(world, root, ruleset(rules, { target: "push", conditions: {}, bypass_actors }), "bo");
  await add(world, root, ruleset([{ type: "update" }], { name: "Frozen" }), "bo");
  await world.must(`POST ${root}/forks`, { token: "cy" });

  expect(await outcome(putFile(world, root, "key.pem", "bo"))).not.toContain("extension");
  expect((await putFile(world, root, "a.txt", "bo")).status).toBe(409);
  expect((await putFile(world, fork, "a.txt", "cy")).status).toBe(201);
  expect(await outcome(putFile(world, fork, "key.pem", "cy"))).toContain("File extension is restricted");
  expect(await world.must(`GET ${fork}/rulesets`, { token: "cy" })).toMatchObject([{ id, source: "bo/notes" }]);
  const inherited = await world.must(`GET ${fork}/rulesets/${id}`, { token: "cy" });
  expect([inherited.current_user_can_bypass, inherited.bypass_actors]).toEqual(["never", undefined]);

  await world.must(`DELETE ${root}/rulesets/${id}`, { token: "bo" });
  const suites = await world.must(`GET ${root}/rulesets/rule-suites`, { token: "bo" });
  expect(suites).toHaveLength(2);
  expect(
    (await world.must(`GET ${root}/rulesets/rule-suites/${suites[0].id}`, { token: "bo" })).rule_evaluations,
  ).toMatchObject([
    { enforcement: "deleted ruleset", result: "pass" },
    { enforcement: "active", result: "fail" },
  ]);
});

test("what cannot be enforced is refused, with the cause", async () => {
  const world = await startWorld();
  const notes = "/repos/bo/notes";
  await add(world, notes, ruleset([], { name: "Taken" }), "bo");
  for (const [fields, cause] of [
    [{ name: "TAKEN" }, "Name must be unique"],
    [{ target: "repository" }, "Only an organization"],
    [{ conditions: { ...allRefs, repository_name: { include: ["~ALL"] } } }, "cannot choose repositories"],
    [{ conditions: null }, "apply to no branch"],
    [{ conditions: { ref_name: { include: ["main"] } } }, "must start with refs/"],
    [{ rules: [{ type: "merge_queue", parameters: { merge_method: "SQUASH" } }] }, "has no merge queue"],
    [{ rules: [{ type: "assistant_code_review" }] }, "has no assistant"],
    [{ bypass_actors: [{ actor_type: "OrganizationAdmin", actor_id: 1 }] }, "that a user owns"],
    [{ bypass_actors: [{ actor_type: "Team", actor_id: 1 }] }, "that a user owns"],
    [{ bypass_actors: [{ actor_type: "Integration", actor_id: 1 }] }, "The user has no app"],
  ]) {
    const body = ruleset([{ type: "deletion" }], fields);
    const { status, text } = await world.request(`POST ${notes}/rulesets`, { token: "bo", body });
    expect([status, text]).toEqual([422, expect.stringContaining(cause)]);
  }
  expect(await world.must(`GET ${notes}/rulesets`)).toHaveLength(1);
});

test("only a fork keeps the parameter that lets it be synced", async () => {
  const world = await startWorld();
  const rules = [{ type: "update", parameters: { update_allows_fetch_and_merge: true } }];
  const body = { name: "Frozen", enforcement: "disabled", rules };
  const fork = await world.must("POST /repos/acme/widgets/forks", { body: {} });
  expect((await world.must(`POST ${fork.url}/rulesets`, { body })).rules).toEqual(rules);
  expect((await world.must("POST /repos/acme/widgets/rulesets", { body })).rules).toEqual([{ type: "update" }]);
});
