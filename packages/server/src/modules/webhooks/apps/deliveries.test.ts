import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { objectDocument } from "../../../platform/input/input-document.ts";
import { systemNetwork } from "../../../platform/net/network.ts";
import { appJwt, appKeys } from "../../../test-support/app-jwt.ts";
import { overhearing } from "../../../test-support/listening.ts";
import { startReceiver } from "../../../test-support/receiver.ts";
import { startWorld } from "../../../test-support/world.ts";

const [widgets, vault] = ["/repos/acme/widgets", "/repos/acme/vault"];
const installation = "/ext/apps/helper/installations/acme";
const helper = { slug: "helper", owner: "bo", webhook: { url: "https://helper.example/" } };

async function installed(permissions, events) {
  const listener = await overhearing();
  const { world, send, hear } = listener;
  await send("POST /ext/apps", { ...helper, permissions, events, public_key: appKeys().publicKey });
  expect(await hear("ping")).toMatchObject([{ hook: { type: "App", app_id: 2 } }]);
  await send(`PUT ${installation}`, { repositories: ["widgets"] });
  expect(await hear("installation.created")).toMatchObject([
    { installation: { id: 2, account: { login: "acme" }, events }, repositories: [{ full_name: "acme/widgets" }] },
  ]);
  const token = await world.issue({ kind: "installation", app: "helper", account: "acme" });
  return { ...listener, token, jwt: await appJwt(world, "helper") };
}

test("an app hears only of the repositories and subjects that it may see", async () => {
  const permissions = { issues: "read", contents: "read", members: "read", administration: "read" };
  const { send, hear } = await installed(permissions, [
    "issue_comment",
    "issues",
    "release",
    "repository_ruleset",
    "team",
  ]);
  for (const repo of [vault, "/repos/acme/gadgets", "/repos/bo/notes", widgets])
    await send(`POST ${repo}/issues`, { title: "Hi" });
  await send(`POST ${widgets}/pulls`, { title: "Faster", head: "feature/faster", base: "main" });
  for (const number of [2, 1]) await send(`POST ${widgets}/issues/${number}/comments`, { body: "Yes" });
  await send(`POST ${widgets}/releases`, { tag_name: "v2", draft: true });
  await send("POST /orgs/acme/rulesets", { name: "All", enforcement: "disabled" });
  await send("PUT /orgs/acme/teams/docs/repos/acme/vault", {});
  await send("DELETE /orgs/acme/teams/docs/repos/acme/widgets");
  const about = { installation: { id: 2 }, repository: { name: "widgets" } };
  expect(await hear("issues.opened", "issue_comment.created", "team.removed_from_repository")).toMatchObject([
    about,
    { ...about, issue: { number: 1 } },
    about,
  ]);
});

test("an app hears of each change to its installation, and of nothing while that is suspended", async () => {
  const { world, send, hear, jwt } = await installed({ issues: "read" }, ["issues"]);
  const [added, removed] = ["installation_repositories.added", "installation_repositories.removed"];
  await send(`PUT ${installation}`, { repositories: ["vault"] });
  expect(await hear(added, removed)).toMatchObject([
    { repositories_added: [{ name: "vault" }], repositories_removed: [] },
    { repositories_added: [], repositories_removed: [{ name: "widgets" }] },
  ]);
  for (const method of ["PUT", "PUT", "DELETE"]) await send(`${method} /user/installations/2/repositories/1`);
  await send("POST /orgs/acme/repos", { name: "unseen" });
  await hear(added, removed);
  await send(`PUT ${installation}`, { repositories: "all" });
  await send("POST /orgs/acme/repos", { name: "seen" });
  await send("DELETE /repos/acme/seen");
  expect((await hear(added, added, removed))[2].repositories_removed).toMatchObject([{ name: "seen" }]);

  await send("POST /repos/acme/gadgets/transfer", { new_owner: "ada" });
  await send("POST /repos/ada/gadgets/transfer", { new_owner: "acme" });
  await hear(removed, added);

  await send(`POST ${vault}/issues`, { title: "Queued before" });
  await send("PUT /app/installations/2/suspended", undefined, jwt);
  await send(`POST ${vault}/issues`, { title: "Missed" });
  await send("POST /orgs/acme/repos", { name: "missed" });
  expect(await hear("installation.suspend")).toMatchObject([
    { installation: { suspended_by: { login: "helper[bot]" } } },
  ]);
  const [, held] = await send("GET /app/hook/deliveries", undefined, jwt);
  expect(held).toMatchObject({
    event: "issues",
    installation_id: 2,
    status: "not sent: the installation is suspended",
  });
  await send("DELETE /app/installations/2/suspended", undefined, jwt);
  await send(`POST /app/hook/deliveries/${held.id}/attempts`, undefined, jwt);
  await send("DELETE /app/installations/2", undefined, jwt);
  await send(`POST ${vault}/issues`, { title: "Too late" });
  await hear("installation.unsuspend", "issues.opened", "installation.deleted");
  const token = await appJwt(world);
  await send("PATCH /app/hook/config", { url: "https://deploy.example/" }, token);
  await hear("ping");
  expect((await world.request(`GET /app/hook/deliveries/${held.id}`, { token })).status).toBe(404);

  await send("PUT /ext/apps/helper/installations/dee", { repositories: "all" });
  await send("DELETE /admin/users/dee");
  await hear("installation.created", "installation.deleted");
  await send(`PUT ${installation}`, { repositories: "all" });
  await send("DELETE /ext/apps/helper");
  await hear();
});

test("requests for checks go to their own app alone", async () => {
  const { world, send, hear, token, posts } = await installed({ checks: "write" }, []);
  const watcher = { slug: "watcher", permissions: { checks: "read" }, events: ["check_run", "check_suite"] };
  await send("POST /ext/apps", { ...helper, ...watcher, public_key: appKeys().publicKey });
  await send("PUT /ext/apps/watcher/installations/acme", { repositories: "all" });
  await hear("ping", "installation.created");
  await send(`PUT ${widgets}/contents/new.txt`, { message: "Add", content: "" });
  const [{ check_suite }] = await hear("check_suite.requested");
  const { head_sha } = check_suite;
  const run = await send(`POST ${widgets}/check-runs`, { name: "lint", head_sha }, token);
  const created = await hear("check_run.created", "check_run.created");
  expect(created.map(({ installation }) => installation.id).sort()).toEqual([2, 3]);

  await send(`PATCH ${run.url}`, { conclusion: "success" }, token);
  await world.runJobs();
  posts.length = 0;
  await send(`POST ${run.url}/rerequest`, undefined, token);
  await send(`POST ${widgets}/check-suites/${check_suite.id}/rerequest`, undefined, token);
  await hear("check_run.rerequested", "check_suite.rerequested");
  await send(
    `POST ${widgets}/check-runs`,
    { name: "other", head_sha },
    await world.issue({ kind: "workflow", repository: "acme/widgets", permissions: { checks: "write" } }),
  );
  await world.runJobs();
  const logOf = async (slug) =>
    (await send("GET /app/hook/deliveries?per_page=3", undefined, await appJwt(world, slug))).map(
      ({ event, action }) => `${event}.${action}`,
    );
  expect(await logOf("helper")).toEqual(["check_suite.rerequested", "check_run.rerequested", "check_suite.completed"]);
  expect(await logOf("watcher")).toEqual(["check_run.created", "check_suite.completed", "check_run.completed"]);
});

test("a seeded webhook is signed, and its app can change it", async () => {
  const world = await startWorld({ dialect: "github", network: systemNetwork });
  const { url, received } = await startReceiver();
  const app = { ...helper, events: ["star"], webhook: { url, secret: "hush" }, installations: [{ account: "acme" }] };
  const seed = (changes) => world.seed(objectDocument("seed", { apps: [{ ...app, ...changes }] }));
  await expect(seed({ events: ["push"] })).rejects.toThrow('The event "push" needs the permission contents.');
  await expect(seed({ events: ["stars"] })).rejects.toThrow('There is no event "stars".');
  await expect(seed({ webhook: { url: "ftp://helper.example" } })).rejects.toThrow("webhook.url must be an http");
  await seed({});
  const token = await appJwt(world, "helper");
  const stored = await world.write((db) => db.selectFrom("webhooks").select("secret").execute());
  expect(atob(stored[0].secret)).not.toContain("hush");

  await world.must("PUT /user/starred/acme/widgets");
  await world.runJobs();
  const config = await world.must("PATCH /app/hook/config", { token, body: { secret: "new" } });
  expect(config).toEqual({ url, content_type: "json", insecure_ssl: "0", secret: "********" });
  await world.must("DELETE /user/starred/acme/widgets");
  await world.runJobs();
  const { id } = await world.must("GET /app", { token });
  expect(received.map(({ headers }) => headers)).toMatchObject(
    ["hush", "new"].map((secret, index) => ({
      "x-github-event": "star",
      "x-github-hook-installation-target-type": "integration",
      "x-github-hook-installation-target-id": String(id),
      "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(received[index].body).digest("hex")}`,
    })),
  );
  expect(JSON.parse(received[0].body).repository.url).toBe("http://localhost/repos/acme/widgets");
});
