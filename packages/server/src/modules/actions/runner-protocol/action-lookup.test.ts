import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { claimNewJob, oneJob, startRunner } from "../../../test-support/workflows.ts";
import { startWorld, type World } from "../../../test-support/world.ts";

async function lookingUp(world: World, repo: string) {
  const { job, token } = await claimNewJob(world, oneJob, repo);
  const line = (uses: string) => `GET /ext/runner/jobs/${job.id}/action?uses=${encodeURIComponent(uses)}`;
  return { job, line, lookUp: (uses: string) => world.request(line(uses), { token }) };
}

const absent = { commit: null, local_only: true };

test("an action is a tag, a branch or a whole SHA, and its link stays at that commit", async () => {
  const world = await startWorld();
  const { job, line, lookUp } = await lookingUp(world, "acme/gadgets");
  const put = async (path: string) =>
    (await world.must(`PUT /repos/acme/widgets/contents/${path}`, { body: { message: "Add", content: "eA==" } })).commit
      .sha;
  const [first, second] = [await put("first.txt"), await put("second.txt")];
  await world.must("POST /repos/acme/widgets/git/refs", { body: { ref: "refs/tags/v9", sha: first } });
  await world.must("POST /repos/acme/widgets/git/refs", { body: { ref: "refs/heads/v9", sha: second } });
  for (const [ref, sha] of Object.entries({ v9: first, "refs/heads/v9": second, main: second, [first]: first }))
    expect((await lookUp(`Acme/Widgets/sub@${ref}`)).body.commit.sha).toBe(sha);
  for (const ref of [first.slice(0, 10), "main~1", "HEAD", "v10"])
    expect((await lookUp(`acme/widgets@${ref}`)).body).toEqual(absent);

  const { tarball_url } = (await lookUp("acme/widgets@main")).body.commit;
  await put("third.txt");
  const files = gunzipSync(await (await world.fetch(new Request(tarball_url))).arrayBuffer()).toString();
  expect([files.includes("second.txt"), files.includes("third.txt")]).toEqual([true, false]);
  expect((await world.fetch(new Request(tarball_url.replace(second, first)))).status).toBe(403);

  await world.must("POST /admin/organizations", { body: { login: "actions", admin: "ada" } });
  for (const uses of ["elsewhere/tool@v1", "actions/cache@v4", "docker://alpine"])
    expect((await lookUp(uses)).body).toEqual({ commit: null, local_only: false });

  expect((await world.request(line("acme/widgets@main"), { token: (await startRunner(world)).token })).status).toBe(
    404,
  );
  await job.finish({ conclusion: "success" });
  expect((await lookUp("acme/widgets@main")).status).toBe(409);
});

test("a private repository's action needs its access setting, and every action the policy", async () => {
  const world = await startWorld();
  await world.must("POST /orgs/acme/repos", { body: { name: "app", private: true, auto_init: true } });
  const [inPrivate, inPublic] = [await lookingUp(world, "acme/app"), await lookingUp(world, "acme/gadgets")];
  expect((await inPrivate.lookUp("acme/vault@main")).body).toEqual(absent);
  await world.must("PUT /repos/acme/vault/actions/permissions/access", { body: { access_level: "organization" } });
  const { tarball_url } = (await inPrivate.lookUp("acme/vault@main")).body.commit;
  expect(gunzipSync(await (await world.fetch(new Request(tarball_url))).arrayBuffer()).toString()).toContain(
    "tangerine",
  );
  expect((await inPublic.lookUp("acme/vault@main")).body).toEqual(absent);

  await world.must("PUT /repos/acme/app/actions/permissions", {
    body: { enabled: true, allowed_actions: "local_only" },
  });
  expect(await inPrivate.lookUp("elsewhere/tool@v1")).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining("elsewhere/tool@v1 is not allowed") },
  });
});
