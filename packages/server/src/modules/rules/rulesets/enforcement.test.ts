import { expect, test } from "vitest";
import { everywhere, outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { runOf } from "../../../test-support/runs.ts";

const suites = "/orgs/acme/rulesets/rule-suites";
const rule = (type, parameters?) => ({ type, parameters });
const refs = (include, exclude = []) => ({ ...everywhere, ref_name: { include, exclude } });
const repos = (choice) => ({ ref_name: everywhere.ref_name, ...choice });
const visibility = (value) => [{ name: "visibility", source: "system", property_values: [value] }];

test.each([
  [refs(["~DEFAULT_BRANCH"]), true],
  [refs(["refs/heads/ma*"]), true],
  [refs(["refs/heads/Main"]), false],
  [refs(["~ALL"], ["~DEFAULT_BRANCH"]), false],
  [repos({ repository_name: { include: ["WID*"] } }), true],
  [repos({ repository_name: { include: ["~ALL"], exclude: ["widgets"] } }), false],
  [repos({ repository_id: { repository_ids: [1] } }), true],
  [repos({ repository_id: { repository_ids: [2] } }), false],
  [repos({ repository_property: { include: visibility("public") } }), true],
  [repos({ repository_property: { include: visibility("private") } }), false],
])("the conditions %j cover main: %s", async (conditions, covered) => {
  const pushes = await Pushes.start();
  await pushes.ruleset([rule("update")], { conditions });
  expect((await pushes.move()).status).toBe(covered ? 422 : 200);
});

test("a ruleset follows a custom property, which cannot be changed from under it", async () => {
  const pushes = await Pushes.start();
  const send = (line, body?) => outcome(pushes.world.request(line, { token: "ada", body }));
  const tier = "/orgs/acme/properties/schema/tier";
  const define = (allowed_values, default_value?) =>
    send(`PUT ${tier}`, { value_type: "single_select", allowed_values, default_value });
  const set = (value) => send(`PATCH ${widgets}/properties/values`, { properties: [{ property_name: "tier", value }] });
  const is = (...property_values) => ({ name: "Tier", property_values });
  const listed = async () => (await pushes.world.must(`GET ${widgets}/rules/branches/main`)).length;
  await define(["gold", "silver", "bronze"]);
  const choose = (repository_property) => ({ conditions: repos({ repository_property }) });
  const { id } = await pushes.ruleset([rule("update")], choose({ include: [is("GOLD"), ...visibility("public")] }));
  expect([(await pushes.move()).status, await listed()]).toEqual([200, 0]);
  await set("gold");
  expect([(await pushes.move()).status, await listed()]).toEqual([422, 1]);
  await set(null);

  const edit = (body) => send(`PUT /orgs/acme/rulesets/${id}`, body);
  expect(await edit(choose({ include: [is("tin")] }))).toContain('"tin" is none of');
  expect(await edit(choose({ include: [is("gold"), is("silver")] }))).toContain("contradict");
  expect(await send(`DELETE ${tier}`)).toContain('The active ruleset "Rules 1"');
  expect(await define(["silver", "bronze"])).toContain("no longer fit");
  expect(await define(["gold", "bronze"], "gold")).toBe("ok");
  expect((await pushes.move()).status).toBe(422);
  expect(await define(["gold", "bronze"], "bronze")).toContain("would leave it");

  // A fork goes by the values of its root.
  const files = rule("file_extension_restriction", { restricted_file_extensions: ["pem"] });
  await edit({ target: "push", rules: [files], conditions: { repository_property: { exclude: [is("bronze")] } } });
  await pushes.world.must(`POST ${widgets}/forks`, { token: "bo", body: {} });
  const body = { message: "Add a key", content: "" };
  const addKey = () => outcome(pushes.world.request("PUT /repos/bo/widgets/contents/a.pem", { token: "bo", body }));
  expect(await addKey()).toContain("a.pem");
  await set("bronze");
  expect(await addKey()).toBe("ok");

  await edit({ enforcement: "disabled" });
  expect(await send(`DELETE ${tier}`)).toBe("ok");
  expect(await edit({ enforcement: "active" })).toContain('no custom property "Tier"');
});

test("each bypass actor lets its own through, and nobody else", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  // bo is in Core, which becomes a child of Docs.
  await world.write((db) => db.insertInto("team_lineage").values({ team_id: 1, ancestor_id: 2 }).execute());
  const tokens = { ada: "ada", bo: "bo", bot: await pushes.botToken() };
  const { id } = await pushes.ruleset([rule("update")]);
  async function admitted(actor_type, actor_id, bypass_mode = "always") {
    await world.must(`PUT /orgs/acme/rulesets/${id}`, {
      body: { bypass_actors: [{ actor_type, actor_id, bypass_mode }] },
    });
    const names = [];
    for (const [name, token] of Object.entries(tokens)) if ((await pushes.move(token)).status === 200) names.push(name);
    return names.join();
  }
  expect(await admitted("OrganizationAdmin", 1)).toBe("ada");
  expect(await admitted("RepositoryRole", 2)).toBe("ada");
  expect(await admitted("RepositoryRole", 4)).toBe("ada,bo");
  expect(await admitted("RepositoryRole", 4, "pull_request")).toBe("");
  expect(await admitted("Team", 2)).toBe("bo");
  expect(await admitted("Integration", 1)).toBe("bot");
  expect(await admitted("DeployKey", null)).toBe("");
  const recorded = (await world.must(`GET ${suites}?actor_name=bo`)).length;
  expect(await admitted("Team", 1, "exempt")).toBe("bo");
  expect(await world.must(`GET ${suites}?actor_name=bo`)).toHaveLength(recorded);
});

test("a tag ruleset governs tags alone", async () => {
  const pushes = await Pushes.start();
  const name = rule("tag_name_pattern", { operator: "regex", pattern: "^v\\d+$" });
  await pushes.ruleset([rule("deletion"), rule("non_fast_forward"), name], { target: "tag" });
  expect(await outcome(pushes.create("tags/latest"))).toBe("Tag name must match a given regex pattern: ^v\\d+$");
  expect(await outcome(pushes.create("tags/v2"))).toBe("ok");
  expect(await outcome(pushes.move("bo", await pushes.commit({ parents: [] }), "tags/v2"))).toContain(
    "force-push to this tag",
  );
  expect(await outcome(pushes.remove("tags/v1.0.0"))).toBe("Cannot delete this tag");
  expect(await outcome(pushes.remove("heads/feature/faster"))).toBe("ok");
});

test("pattern rules judge every new commit, and no old one", async () => {
  const pushes = await Pushes.start();
  await pushes.ruleset([
    rule("branch_name_pattern", { operator: "contains", pattern: "wip", negate: true }),
    rule("commit_message_pattern", { operator: "starts_with", pattern: "Change" }),
    rule("commit_author_email_pattern", { operator: "ends_with", pattern: "@EXAMPLE.com" }),
    rule("committer_email_pattern", { operator: "contains", pattern: "root", negate: true }),
  ]);
  const push = async (fields) =>
    outcome(pushes.move("bo", await pushes.commit({ parents: [await pushes.commit(fields)] })));
  const person = (email) => ({ name: "Bo", email });
  expect(await outcome(pushes.create("heads/a-wip"))).toBe("Branch name must not contain a matching pattern: wip");
  expect(await outcome(pushes.create("heads/a"))).toBe("ok");
  expect(await push({ message: "Oops" })).toContain("Commit message must start with");
  expect(await push({ author: person("bo@example.org") })).toContain("author email address must end with");
  expect(await push({ committer: person("root@example.com") })).toContain("Committer email address must not");
  expect(await push({})).toBe("ok");
});

test("a push ruleset judges files, also one that a later commit takes out again", async () => {
  const pushes = await Pushes.start();
  const rules = [
    rule("file_path_restriction", { restricted_file_paths: ["src/**/*"] }),
    rule("file_extension_restriction", { restricted_file_extensions: ["*.exe"] }),
    rule("max_file_path_length", { max_file_path_length: 20 }),
    rule("max_file_size", { max_file_size: 1 }),
  ];
  await pushes.ruleset(rules, { target: "push", conditions: { repository_name: everywhere.repository_name } });
  expect(await outcome(pushes.addFile("src/a/b.ts"))).toContain('File path is restricted: "src/a/b.ts"');
  expect(await outcome(pushes.addFile("run.EXE"))).toContain("extension is restricted");
  expect(await outcome(pushes.addFile("a".repeat(21)))).toContain("longer than 20");
  expect(await outcome(pushes.addFile("big", "x".repeat(2 ** 20 + 1)))).toContain("larger than 1 MB");
  expect(await outcome(pushes.addFile("notes.txt"))).toBe("ok");

  const body = { tree: [{ path: "a.exe", mode: "100644", type: "blob", content: "x" }] };
  const { sha: tree } = await pushes.world.must(`POST ${widgets}/git/trees`, { body });
  const hidden = await pushes.commit({ parents: [await pushes.commit({ tree })] });
  expect(await outcome(pushes.create("notes/x", "bo", hidden))).toContain("a.exe");
});

test("statuses may be waived for a new branch, and a new repository gets its first commit", async () => {
  const pushes = await Pushes.start();
  const checks = { required_status_checks: [{ context: "ci" }], strict_required_status_checks_policy: false };
  await pushes.ruleset([rule("required_status_checks", { ...checks, do_not_enforce_on_create: true })]);
  expect(await outcome(pushes.create("heads/a"))).toBe("ok");
  expect(await outcome(pushes.move())).toContain("is expected");
  await pushes.ruleset([rule("required_status_checks", checks), rule("creation")]);
  expect(await outcome(pushes.create("heads/b"))).toMatch(/is expected.*creations being restricted/);
  await pushes.world.must("POST /orgs/acme/repos", { body: { name: "fresh", auto_init: true } });
  expect(await pushes.world.must("GET /repos/acme/fresh/branches")).toMatchObject([{ protected: true }]);
});

test("a protected name keeps a repository under its ruleset", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const { id } = await pushes.ruleset([], {
    conditions: repos({ repository_name: { include: ["wid*"], protected: true } }),
  });
  const rename = () => outcome(world.request(`PATCH ${widgets}`, { token: "ada", body: { name: "free" } }));
  expect(await rename()).toContain("protects this repository's name");
  await world.must(`PUT /orgs/acme/rulesets/${id}`, { body: { bypass_actors: [{ actor_type: "OrganizationAdmin" }] } });
  expect(await rename()).toBe("ok");
});

test("a refused push leaves its suite and nothing else, and evaluate mode only records", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  const { id, name } = await pushes.ruleset([rule("update"), rule("deletion")]);
  const before = await pushes.head();
  const message = "Repository rule violations found\n\nCannot update this protected ref.\n\n";
  expect(await pushes.addFile("a.txt")).toMatchObject({ status: 409, body: { message } });
  const [refused] = await world.must(`GET ${suites}`);
  expect(refused).toMatchObject({ actor_name: "bo", before_sha: before, ref: "refs/heads/main", result: "fail" });
  expect((await world.request(`GET ${widgets}/git/commits/${refused.after_sha}`)).status).toBe(404);
  expect((await world.must(`GET ${suites}/${refused.id}`)).rule_evaluations).toMatchObject([
    { rule_source: { id, name }, rule_type: "update", result: "fail", details: "Cannot update this protected ref." },
    { enforcement: "active", rule_type: "deletion", result: "pass", details: null },
  ]);

  world.advance(7200);
  for (const enforcement of ["evaluate", "disabled"]) {
    await world.must(`PUT /orgs/acme/rulesets/${id}`, { body: { enforcement } });
    expect(await outcome(pushes.move("ada"))).toBe("ok");
  }
  expect(await world.must(`GET ${suites}`)).toMatchObject([{ result: "pass", evaluation_result: "fail" }, refused]);
  const counts = {
    "time_period=hour": 1,
    "rule_suite_result=fail": 1,
    "ref=main": 2,
    "ref=refs/tags/main": 0,
    "actor_name=BO": 1,
    "repository_name=vault": 0,
  };
  for (const [query, count] of Object.entries(counts))
    expect(await world.must(`GET ${suites}?${query}`), query).toHaveLength(count);
  await world.must(`DELETE /orgs/acme/rulesets/${id}`);
  expect((await world.must(`GET ${suites}/${refused.id}`)).rule_evaluations[0].enforcement).toBe("deleted ruleset");
});

test("suites stay within the token's reach and their organization, for 30 days", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await pushes.ruleset([rule("deletion")]);
  await world.must("PUT /repos/acme/vault/contents/a", { body: { message: "Add", content: "" } });
  const [{ id }] = await world.must(`GET ${suites}`);
  const token = await world.issue({ kind: "classic", user: "ada", scopes: ["admin:org"] });
  expect(await world.must(`GET ${suites}`, { token })).toEqual([]);
  expect((await world.request(`GET /orgs/globex/rulesets/rule-suites/${id}`, { token: "cy" })).status).toBe(404);
  world.advance(31 * 86_400);
  await pushes.move();
  expect((await world.request(`GET ${suites}/${id}`, { token: "ada" })).status).toBe(404);
});

test("a branch that no rule governs is no way to bring commits into a new ref", async () => {
  const pushes = await Pushes.start();
  const rules = [rule("commit_message_pattern", { operator: "starts_with", pattern: "Change" })];
  const older = await pushes.commit({ message: "From before the rule" });
  await pushes.create("heads/release/1", "bo", older);
  await pushes.ruleset(rules, { conditions: refs(["refs/heads/release/*"]) });
  await pushes.ruleset(rules, { target: "tag" });
  const bad = await pushes.commit({ message: "Oops" });
  expect(await outcome(pushes.create("heads/scratch", "bo", bad))).toBe("ok");

  for (const ref of ["heads/release/2", "tags/v2"]) {
    expect(await outcome(pushes.create(ref, "bo", bad))).toContain("Commit message must");
    expect(await outcome(pushes.create(ref, "bo", await pushes.commit()))).toBe("ok");
  }
  expect(await outcome(pushes.create("heads/release/3", "bo", older))).toBe("ok");
});

test("required workflows refuse a push, and code scanning as nothing can meet it", async () => {
  const pushes = await Pushes.start();
  const workflows = [{ path: ".github/workflows/ci.yml", repository_id: 1 }];
  await pushes.ruleset([rule("workflows", { workflows, do_not_enforce_on_create: true })], {
    bypass_actors: [{ actor_type: "OrganizationAdmin" }],
  });
  expect(await outcome(pushes.move())).toBe(
    "Required workflows must pass on a pull request: .github/workflows/ci.yml.",
  );
  expect(await outcome(pushes.move("ada"))).toBe("ok");
  expect(await outcome(pushes.create("heads/a"))).toBe("ok");

  const code_scanning_tools = [{ tool: "CodeQL", alerts_threshold: "errors", security_alerts_threshold: "all" }];
  await pushes.ruleset([rule("code_scanning", { code_scanning_tools }), rule("workflows", { workflows })]);
  expect(await outcome(pushes.move("ada"))).toContain("waiting for results from CodeQL");
  expect(await outcome(pushes.create("heads/b"))).toMatch(/CodeQL.*Required workflows/);
  expect(await outcome(pushes.remove("heads/a"))).toBe("ok");
});

test("a required deployment is a job that succeeded for the environment, on that commit", async () => {
  const pushes = await Pushes.start();
  const run = await runOf(pushes.world, { stage: { environment: "staging" }, ship: { environment: "production" } });
  const require = (...required_deployment_environments) =>
    pushes.ruleset([rule("required_deployments", { required_deployment_environments })]);
  const move = async (sha) => outcome(pushes.move("bo", sha, "heads/feature/faster"));
  await require("Staging");
  expect(await move(await pushes.head())).toBe("Missing successful active Staging deployment.");

  await run.finish("stage");
  await run.finish("ship", "failure");
  expect(await move(await pushes.commit())).toContain("Staging");
  expect(await move(await pushes.head())).toBe("ok");
  await require("production");
  expect(await outcome(pushes.create("heads/a"))).toBe("Missing successful active production deployment.");
});

test("strict checks refuse a checked commit that is behind the branch", async () => {
  const pushes = await Pushes.start();
  const [first, second] = [await pushes.commit(), await pushes.commit()];
  for (const sha of [first, second])
    await pushes.world.must(`POST ${widgets}/statuses/${sha}`, { body: { state: "success", context: "ci" } });
  const protect = (strict) =>
    pushes.protect({ allow_force_pushes: true, required_status_checks: { strict, contexts: ["ci"] } });
  await protect(true);
  expect(await outcome(pushes.move("bo", first))).toBe("ok");
  expect(await outcome(pushes.move("bo", second))).toContain("must be up to date");
  await protect(false);
  expect(await outcome(pushes.move("bo", second))).toBe("ok");
});

test("a locked branch that an administrator deleted cannot be made again by a writer", async () => {
  const pushes = await Pushes.start();
  await pushes.protect({ lock_branch: true, allow_deletions: true }, "feature/faster");
  expect(await outcome(pushes.remove("heads/feature/faster", "ada"))).toBe("ok");
  expect(await outcome(pushes.create("heads/feature/faster"))).toBe("Cannot change this locked branch");
});

test("forks inherit the root's push rulesets, with the root's bypass list", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await world.must(`POST ${widgets}/forks`, { token: "cy", body: { organization: "globex" } });
  await world.must("POST /repos/globex/widgets/forks", { token: "ada", body: {} });
  await world.must("POST /repos/globex/widgets/forks", { token: "dee", body: {} });
  await pushes.ruleset([rule("update")]);
  await pushes.ruleset([rule("file_extension_restriction", { restricted_file_extensions: ["*.pem"] })], {
    target: "push",
    conditions: { repository_id: { repository_ids: [1] } },
    bypass_actors: [{ actor_type: "RepositoryRole", actor_id: 5 }, { actor_type: "OrganizationAdmin" }],
  });
  const put = (token, owner, path) =>
    outcome(
      world.request(`PUT /repos/${owner}/widgets/contents/${path}`, { token, body: { message: "Add", content: "" } }),
    );

  expect(await put("cy", "globex", "key.pem")).toContain("extension is restricted");
  expect(await put("dee", "dee", "key.pem")).toContain("extension is restricted");
  expect(await put("dee", "dee", "notes.txt")).toBe("ok");
  expect(await put("ada", "ada", "key.pem")).toBe("ok");
  expect(await world.must(`GET ${suites}?rule_suite_result=fail`)).toHaveLength(2);
  expect(await world.must("GET /orgs/globex/rulesets/rule-suites", { token: "cy" })).toEqual([]);
});

test("patterns that could cost too much refuse the push without being run", async () => {
  const pushes = await Pushes.start();
  const costly = rule("commit_message_pattern", { operator: "regex", pattern: "[ab]{999}[ab]{999}c", negate: true });
  const { id } = await pushes.ruleset([costly], { enforcement: "evaluate" });
  const long = () => pushes.commit({ message: "ab".repeat(30_000) });
  expect(await outcome(pushes.move("bo", await long()))).toBe("ok");
  await pushes.world.must(`PUT /orgs/acme/rulesets/${id}`, { body: { enforcement: "active" } });
  expect(await outcome(pushes.move("bo", await long()))).toContain("too costly to check");
  expect(await outcome(pushes.move())).toBe("ok");

  const restricted_file_paths = Array.from({ length: 200 }, (_, index) => `${"*a".repeat(120)}${index}`);
  await pushes.ruleset([rule("file_path_restriction", { restricted_file_paths })]);
  expect(await outcome(pushes.addFile("a".repeat(250)))).toContain("too costly to check");
  expect(await outcome(pushes.addFile("notes.txt"))).toBe("ok");
});

test("a merge with an older commit cannot roll a restricted file back", async () => {
  const pushes = await Pushes.start();
  const { sha: old, commit } = await pushes.world.must(`GET ${widgets}/commits/main`);
  const side = await pushes.commit();
  await pushes.addFile("policy.txt");
  const tip = await pushes.head();
  await pushes.ruleset([rule("file_path_restriction", { restricted_file_paths: ["policy.txt"] })]);

  for (const other of [old, side]) {
    const merge = await pushes.commit({ tree: commit.tree.sha, parents: [tip, other] });
    expect(await outcome(pushes.move("bo", merge))).toBe('File path is restricted: "policy.txt"');
  }
  expect(await outcome(pushes.move("bo", await pushes.commit({ parents: [side, tip] })))).toBe("ok");
});
