// examples/acme.yaml, served by the built program and used by an unmodified Octokit.
import { scratchFolder, seal } from "@forgeline/server/test-support";
import { Octokit } from "@octokit/rest";
import { expect, test } from "vitest";
import { acmeSeed, forgeline, serve } from "./test-support.ts";

test.each(["service", "github"])("what Octokit writes in the %s dialect is there after kill -9", async (dialect) => {
  const args = ["--data", scratchFolder(), "--seed", acmeSeed, "--dialect", dialect];
  const first = await serve(args);
  const before = new Octokit({ baseUrl: `${first.url}/api/v3`, auth: "ada-admin" }).rest;
  const repo = { owner: "acme", repo: "sprockets" };

  await before.repos.createInOrg({ org: "acme", name: "sprockets", private: true, auto_init: true });
  await Promise.all(
    Array.from({ length: 12 }, (_, index) => before.repos.createInOrg({ org: "acme", name: `part-${index}` })),
  );
  await before.activity.starRepoForAuthenticatedUser(repo);
  const { sha } = (await before.repos.getCombinedStatusForRef({ ...repo, ref: "heads/main" })).data;
  await before.repos.createCommitStatus({ ...repo, sha, context: "build", state: "pending" });
  await before.repos.createCommitStatus({ ...repo, sha, context: "build", state: "success" });
  await before.repos.createCommitStatus({ ...repo, sha, context: "lint", state: "success" });
  const { data: key } = await before.actions.getRepoPublicKey(repo);
  await before.actions.createOrUpdateRepoSecret({
    ...repo,
    secret_name: "deploy_key",
    ...(await seal(key, "hunter2")),
  });
  await first.stop("SIGKILL");

  const octokit = new Octokit({ baseUrl: (await serve(args)).url, auth: "ada-admin" });
  const after = octokit.rest;
  expect(await octokit.paginate(after.repos.listForOrg, { org: "acme", per_page: 4 })).toHaveLength(15);
  expect((await after.activity.listReposStarredByAuthenticatedUser()).data).toMatchObject([
    { name: "sprockets", stargazers_count: 1 },
  ]);
  expect((await after.repos.getCombinedStatusForRef({ ...repo, ref: "main" })).data).toMatchObject({
    sha,
    state: "success",
    total_count: 2,
  });
  expect((await after.actions.listRepoSecrets(repo)).data.secrets).toMatchObject([{ name: "DEPLOY_KEY" }]);
  // The private key survived too: a value sealed with the earlier public key still opens.
  expect(
    (await after.actions.createOrUpdateRepoSecret({ ...repo, secret_name: "DEPLOY_KEY", ...(await seal(key, "new")) }))
      .status,
  ).toBe(204);
});

test("each of the seed's tokens can do what it was given, and no more", async () => {
  const { status } = await serve(["--memory", "--seed", acmeSeed]);
  const post = { method: "POST", body: '{"state":"success"}' };
  const put = { method: "PUT", body: '{"visibility":"all","key_id":"1","encrypted_value":""}' };

  const { paths } = JSON.parse((await forgeline(["spec"])).stdout);
  for (const [template, item] of Object.entries(paths).filter(([path]) => path.includes("{owner}/{repo}"))) {
    const path = template.replace("{owner}/{repo}", "acme/vault").replace(/\{\w+\}/g, "1");
    for (const method of Object.keys(item).filter((key) => item[key].operationId)) {
      expect(await status(path, "cy-classic", { method: method.toUpperCase() }), `${method} ${path}`).toBe(404);
    }
  }
  expect(await status("/repos/acme/vault/statuses/main", "bo-statuses", post)).toBe(201);
  expect(await status("/repos/acme/vault/actions/secrets", "bo-statuses")).toBe(404);
  expect(await status("/repos/acme/vault/actions/secrets", "bo-classic")).toBe(200);
  expect(await status("/orgs/acme/actions/secrets", "ada-fine-secrets")).toBe(200);
  expect(await status("/orgs/acme/actions/secrets/NAME", "ada-fine-secrets", put)).toBe(403);
  expect(await status("/repos/acme/vault", "bo-fine-pending")).toBe(404);
  for (const token of ["deploy-installation", "deploy-as-bo", "widgets-workflow", "bo-oauth"]) {
    expect(
      [await status("/repos/acme/widgets/statuses/main", token, post), await status("/repos/acme/vault", token)],
      token,
    ).toEqual([201, 404]);
  }
  expect(await status("/repos/acme/widgets", "invented")).toBe(401);
});
