import { expect, test } from "vitest";
import { configure } from "../../../test-support/code-security.ts";
import { fakeToken, switchSecurity, tryFile } from "../../../test-support/leaks.ts";
import { listening } from "../../../test-support/listening.ts";
import { addBranch, putFile } from "../../../test-support/merges.ts";
import { signIn } from "../../../test-support/pages.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

const alerts = `${widgets}/secret-scanning/alerts`;
const secret = fakeToken();

test("turning scanning on scans the history of every branch, and again for more patterns", async () => {
  const world = await startWorld();
  const token = await world.issue({ kind: "classic", user: "bo", scopes: ["repo"] });
  const url = ["mysql://app", "Zq3xK9mW2b@db.example/shop"].join(":");
  const commit_sha = await putFile(world, widgets, "main", "app.env", `A=1\nB=${token}\n${url}`);
  await putFile(world, widgets, "main", "app.env", "A=1");
  await addBranch(world, widgets, "side", "copy.env", token);
  await putFile(world, "/repos/acme/vault", "main", "app.env", secret);
  expect((await world.request(`GET ${alerts}`, { token: "ada" })).status).toBe(404);

  const configuration = await configure(world, { secret_scanning_validity_checks: "enabled" }, { scope: "all" });
  await world.runJobs();

  expect(await world.must(`GET ${alerts}`)).toMatchObject([
    { secret: token, secret_type: "github_personal_access_token", validity: "active", has_more_locations: true },
  ]);
  expect((await world.must(`GET ${alerts}/1/locations`)).map(({ details }) => details)).toContainEqual(
    expect.objectContaining({ commit_sha, path: "app.env", start_line: 2, start_column: 3, end_column: 43 }),
  );
  expect(await world.must(`GET ${alerts}/1?hide_secret=true`)).not.toHaveProperty("secret");
  const stored = await world.write((db) => db.selectFrom("secret_alerts").selectAll().execute());
  expect(stored.flatMap(Object.values).join()).not.toContain(token);

  await world.must(`PATCH ${configuration}`, { body: { secret_scanning_non_provider_patterns: "enabled" } });
  await world.runJobs();
  await world.request("POST /credentials/revoke", { body: { credentials: [token] } });
  await world.must(`PATCH ${alerts}/2`, { body: { state: "resolved", resolution: "wont_fix", assignee: "bo" } });
  const found = async (query) =>
    (await world.must(`GET /orgs/acme/secret-scanning/alerts?${query}`)).map((alert) => alert.secret).sort();
  expect(await found("state=open")).toEqual([token, secret]);
  expect(await found("validity=inactive")).toEqual([token]);
  expect(await found("secret_type=npm_access_token,other&assignee=none")).toEqual([secret]);
  expect(await found("resolution=wont_fix,revoked&assignee=BO")).toEqual([url]);
  expect(await world.must(`GET ${alerts}/1/locations`)).toHaveLength(2);
  expect((await world.request(`GET ${alerts}`, { token: "bo" })).status).toBe(403);
});

test("hooks hear of an alert's life, and never the secret", async () => {
  const { world, hear, send } = await listening();
  await switchSecurity(world, widgets, "enabled", "secret_scanning");
  await putFile(world, widgets, "main", "app.env", secret);
  const heard = await hear("push", "secret_scanning_alert.created", "secret_scanning_alert_location.created");

  for (const body of [{}, { state: "resolved" }, { state: "open", resolution: "revoked" }, { assignee: "cy" }])
    expect((await world.request(`PATCH ${alerts}/1`, { token: "ada", body })).status).toBe(422);
  const page = await (await signIn(world, "ada")).get(heard[1].alert.html_url);
  const resolved = await page.submit("Dismiss alert", { reason: "revoked", comment: "Replaced it" });
  expect(resolved.text).toContain("Replaced it");
  await resolved.submit("Reopen alert");
  await send(`PATCH ${alerts}/1`, { assignee: "bo" });
  await send(`PATCH ${alerts}/1`, { assignee: null });

  const actions = ["resolved", "reopened", "assigned", "unassigned"];
  heard.push(...(await hear(...actions.map((action) => `secret_scanning_alert.${action}`))));
  expect(heard[3].alert).toMatchObject({ resolution: "revoked", resolved_by: { login: "ada" } });
  expect(heard[4].alert).toMatchObject({ resolution: null, resolved_by: null });
  expect(JSON.stringify(heard)).not.toContain(secret);
});

const seed = {
  users: [{ login: "ada" }],
  tokens: [{ token: "ada", user: "ada", scopes: ["repo"] }],
  repositories: [{ full_name: "ada/app", secret_scanning_push_protection: true, files: { ".env": secret } }],
};

test("a seed's files are scanned, and its repository protected", async () => {
  const world = await startWorld({ seed });
  await world.runJobs();

  expect(await world.must("GET /repos/ada/app/secret-scanning/alerts")).toMatchObject([{ secret }]);
  expect((await tryFile(world, "/repos/ada/app", "b.env", fakeToken("b"))).status).toBe(409);
});
