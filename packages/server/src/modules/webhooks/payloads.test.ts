import { expect, test, vi } from "vitest";
import { isPostgres } from "../../platform/db/dialect.ts";
import { listening } from "../../test-support/listening.ts";
import { runOf } from "../../test-support/runs.ts";
import { startWorld } from "../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const zeros = "0".repeat(40);

test("branch protection", async () => {
  const { hear, send } = await listening(widgets);
  const protection = `${widgets}/branches/main/protection`;
  const off = { required_status_checks: null, enforce_admins: null, required_pull_request_reviews: null };
  await send("PATCH /orgs/acme/teams/docs", { privacy: "secret" });
  await send("PATCH /orgs/acme/teams/core", { privacy: "closed" });
  await send(`PUT ${protection}`, { ...off, restrictions: { apps: ["deploy-bot"], teams: ["core", "docs"] } });
  await send(`POST ${protection}/restrictions/users`, ["bo"]);
  // Neither changes anything.
  await send(`POST ${protection}/restrictions/users`, ["bo"]);
  await send(`DELETE ${protection}/enforce_admins`);
  await send(`POST ${protection}/required_signatures`);
  await send(`DELETE ${protection}`);

  const heard = await hear(
    ...["created", "edited", "edited", "deleted"].map((action) => `branch_protection_rule.${action}`),
  );
  expect(heard.map(({ changes }) => changes)).toEqual([
    undefined,
    { authorized_actor_names: { from: ["deploy-bot", "core"] } },
    { signature_requirement_enforcement_level: { from: "off" } },
    undefined,
  ]);
  expect(heard[3].rule).toMatchObject({
    id: heard[0].rule.id,
    name: "main",
    authorized_actor_names: ["bo", "deploy-bot", "core"],
    signature_requirement_enforcement_level: "non_admins",
  });
});

test("refs and statuses", async () => {
  const { hear, send } = await listening(widgets);
  const base = (await send(`GET ${widgets}/git/ref/heads/main`)).object.sha;

  await send(`POST ${widgets}/git/refs`, { ref: "refs/heads/topic", sha: base });
  expect(await hear("create", "push")).toMatchObject([
    { ref: "topic", ref_type: "branch", master_branch: "main" },
    { before: zeros, after: base, created: true, commits: [], head_commit: { id: base } },
  ]);

  const { sha } = (
    await send(`PUT ${widgets}/contents/a/b.txt`, { message: "Add b", content: "Yg==", branch: "topic" })
  ).commit;
  await send(`POST ${widgets}/statuses/${sha}`, { state: "success", context: "ci" });
  const commit = {
    id: sha,
    message: "Add b",
    distinct: true,
    added: ["a/b.txt"],
    removed: [],
    author: { username: "ada" },
  };
  expect(await hear("push", "status")).toMatchObject([
    { ref: "refs/heads/topic", before: base, forced: false, commits: [commit], pusher: { name: "ada" } },
    { sha, state: "success", context: "ci", commit: { sha }, branches: [{ name: "topic", protected: false }] },
  ]);

  await send(`PATCH ${widgets}/git/refs/heads/topic`, { sha: base, force: true });
  await send(`DELETE ${widgets}/git/refs/heads/topic`);
  await send(`POST ${widgets}/git/refs`, { ref: "refs/tags/v9", sha });
  expect(await hear("push", "delete", "push", "create", "push")).toMatchObject([
    { forced: true, commits: [] },
    { ref: "topic" },
    { after: zeros, deleted: true, head_commit: null },
    { ref: "v9", ref_type: "tag" },
    { commits: [], head_commit: { id: sha } },
  ]);
});

test("stars and collaborators, each as it stood at the time", async () => {
  const { hear, send } = await listening(widgets);
  const stars = (await send(`GET ${widgets}`)).stargazers_count;
  for (const method of ["PUT", "PUT", "DELETE", "DELETE"])
    await send(`${method} /user/starred/acme/widgets`, undefined, "cy");
  expect(await hear("star.created", "watch.started", "star.deleted")).toMatchObject([
    { sender: { login: "cy" }, organization: { login: "acme" }, repository: { stargazers_count: stars + 1 } },
    { sender: { login: "cy" } },
    { starred_at: null, repository: { stargazers_count: stars } },
  ]);

  for (const permission of ["push", "push", "admin"]) await send(`PUT ${widgets}/collaborators/cy`, { permission });
  for (const _ of [1, 2]) await send(`DELETE ${widgets}/collaborators/cy`);
  const [, edited] = await hear("member.added", "member.edited", "member.removed");
  expect(edited).toMatchObject({ member: { login: "cy" }, changes: { permission: { from: "write", to: "admin" } } });
});

test("the life of a repository", async () => {
  const { hear, send } = await listening();
  await send("POST /orgs/acme/repos", { name: "cogs", auto_init: true });
  const [, , push] = await hear("repository.created", "create", "push");
  expect(push.commits).toMatchObject([{ added: ["README.md"] }]);

  await send("PATCH /repos/acme/cogs", { name: "gears", description: "Teeth", private: true });
  await send("PUT /repos/acme/gears/topics", { names: ["metal"] });
  expect(
    await hear("repository.renamed", "repository.edited", "repository.privatized", "repository.edited"),
  ).toMatchObject([
    { changes: { repository: { name: { from: "cogs" } } } },
    { changes: { description: { from: null } } },
    { repository: { private: true } },
    { changes: { topics: { from: [] } }, repository: { topics: ["metal"] } },
  ]);

  await send("PATCH /repos/acme/gears", { archived: true });
  await send("PATCH /repos/acme/gears", { archived: false, private: false });
  await send("DELETE /repos/acme/gears");
  await send("POST /repos/bo/notes/forks", { organization: "acme" });
  const heard = await hear(
    ...["repository.archived", "repository.publicized", "public"],
    ...["unarchived", "deleted", "created"].map((action) => `repository.${action}`),
  );
  expect(heard.slice(-2)).toMatchObject([{ repository: { name: "gears" } }, { repository: { fork: true } }]);
});

test("a hook that goes with its holder still hears all up to the end", async () => {
  const ofRepo = await listening(widgets);
  await ofRepo.send(`POST ${widgets}/issues`, { title: "Last words" });
  await ofRepo.send(`DELETE ${widgets}`);
  await ofRepo.hear("issues.opened", "repository.deleted");

  const ofOrg = await listening();
  await ofOrg.send("DELETE /orgs/acme");
  await ofOrg.hear(...Array(3).fill("repository.deleted"), "organization.deleted");
});

test("teams and members", async () => {
  const { hear, send } = await listening();
  const ops = "/orgs/acme/teams/ops";
  await send("POST /orgs/acme/teams", { name: "Ops", maintainers: ["ada"] });
  await send(`PATCH ${ops}`, { description: "On call" });
  for (const permission of ["pull", "pull", "push"]) await send(`PUT ${ops}/repos/acme/vault`, { permission });
  await send(`DELETE ${ops}/repos/acme/vault`);
  const heard = await hear(
    "team.created",
    "membership.added",
    "team.edited",
    "team.added_to_repository",
    "team.edited",
    "team.removed_from_repository",
  );
  expect(heard[4]).toMatchObject({
    repository: { name: "vault", permissions: { push: true } },
    changes: { repository: { permissions: { from: { push: false } } } },
  });

  await send(`PUT ${ops}/memberships/cy`);
  await send("PATCH /user/memberships/orgs/acme", { state: "active" }, "cy");
  await send("DELETE /orgs/acme/members/cy");
  expect(
    await hear(
      "organization.member_invited",
      "organization.member_added",
      "membership.added",
      "membership.removed",
      "organization.member_removed",
    ),
  ).toMatchObject([
    { user: { login: "cy" } },
    { sender: { login: "cy" }, membership: { role: "member", state: "active" } },
    { member: { login: "cy" }, team: { slug: "ops" } },
    { member: { login: "cy" }, team: { slug: "ops" } },
    { sender: { login: "ada" }, membership: { user: { login: "cy" } } },
  ]);

  for (const method of ["PUT", "PUT", "DELETE", "DELETE"]) await send(`${method} ${ops}/memberships/bo`);
  await send(`DELETE ${ops}`);
  await hear("membership.added", "membership.removed", "team.deleted");
});

test("nested teams", async () => {
  const { hear, send } = await listening();
  const teams = "/orgs/acme/teams";
  await send(`POST ${teams}`, { name: "Ops", parent_team_id: 1, repo_names: ["vault"] });
  const [created] = await hear("team.created", "team.added_to_repository", "membership.added");
  expect(created.team.parent.slug).toBe("core");

  for (const _ of [1, 2]) await send(`PATCH ${teams}/ops`, { parent_team_id: 2 });
  const [moved] = await hear("team.edited");
  expect([moved.team.parent.slug, moved.changes]).toEqual(["docs", {}]);

  await send(`DELETE ${teams}/docs`);
  expect((await hear("team.deleted", "team.deleted")).map(({ team }) => team.slug)).toEqual(["docs", "ops"]);
});

test("issues and comments", async () => {
  const { hear, send } = await listening(widgets);
  const { url } = await send(`POST ${widgets}/issues`, { title: "Loose", labels: ["bug"], assignees: ["bo"] });
  expect(await hear("issues.opened", "issues.labeled", "issues.assigned")).toMatchObject([
    { issue: { title: "Loose", author_association: "MEMBER" } },
    { label: { name: "bug" } },
    { assignee: { login: "bo" } },
  ]);

  await send(`PATCH ${url}`, { title: "Tight", state: "closed", labels: [], assignees: [] });
  await send(`PATCH ${url}`, { state: "open" });
  await send(`POST ${url}/comments`, { body: "Me too" }, "cy");
  const heard = await hear(
    "issues.edited",
    "issues.closed",
    "issues.unlabeled",
    "issues.unassigned",
    "issues.reopened",
    "issue_comment.created",
  );
  expect(heard[0].changes).toEqual({ title: { from: "Loose" } });
  expect(heard[5]).toMatchObject({ issue: { comments: 1 }, comment: { body: "Me too", author_association: "NONE" } });
});

test("a run and its job", async () => {
  const { world, hear } = await listening(widgets);
  const run = await runOf(world, { build: {} });
  await hear("workflow_run.requested", "workflow_job.queued", "check_run.created");

  await run.finish("build", "failure");
  expect(
    await hear(
      "workflow_job.in_progress",
      "workflow_run.in_progress",
      "workflow_job.completed",
      "check_run.completed",
      "workflow_run.completed",
      "check_suite.completed",
    ),
  ).toMatchObject([
    { workflow_job: { runner_name: "builder" } },
    { workflow: { name: "CI" } },
    { workflow_job: await run.job("build") },
    { check_run: { name: "build", conclusion: "failure", check_suite: { id: run.id } } },
    { workflow_run: await run.get(), sender: { login: "ada" } },
    { check_suite: { id: run.id, conclusion: "failure", app: { slug: "workflows" } }, sender: { login: "ada" } },
  ]);
});

test("a write where no hook exists asks for hooks once, through indexes", async () => {
  const world = await startWorld();
  await world.must("POST /orgs/globex/hooks", { token: "cy", body: { config: { url: "https://ci.example/" } } });
  const db = await world.write(async (db) => db);
  const spy = vi.spyOn(db.getExecutor(), "executeQuery");

  await world.must("POST /orgs/acme/repos", { body: { name: "cogs", auto_init: true, team_id: 1 } });

  const queries = spy.mock.calls.map(([query]) => query).filter(({ sql }) => sql.includes("webhooks"));
  expect(queries).toHaveLength(1);
  // PostgreSQL scans a table this small, whatever its indexes.
  if (isPostgres(db)) return;
  const { rows } = await db.executeQuery({ ...queries[0], sql: `explain query plan ${queries[0].sql}` });
  expect(rows.map(({ detail }) => detail).join()).toMatch(/^(?!.*SCAN).*webhooks_by_repo_id.*webhooks_by_org_id/);
});

test("a store's first hook hears of the next write, although earlier ones found no hook", async () => {
  const world = await startWorld();
  const edit = (description) => world.must("PATCH /repos/acme/widgets", { body: { description } });
  await edit("unheard");
  const body = { events: ["repository"], config: { url: "https://ci.example/" } };
  const { id } = await world.must("POST /orgs/acme/hooks", { body });

  await edit("heard");
  await world.runJobs();

  const deliveries = await world.must(`GET /orgs/acme/hooks/${id}/deliveries`);
  expect(deliveries.map(({ event }) => event).sort()).toEqual(["ping", "repository"]);
});
