import { expect, test } from "vitest";
import { addPull } from "../../test-support/pulls.ts";
import { startWorld } from "../../test-support/world.ts";

const vault = "/repos/acme/vault";

test("a pull request is an issue that needs its own permission, and ignores has_issues", async () => {
  const world = await startWorld();
  await world.must(`POST ${vault}/issues`, { body: { title: "Wobble" } });
  await addPull(world, { repo: vault, body: { draft: true } });
  for (const number of [1, 2]) await world.must(`POST ${vault}/issues/${number}/comments`, { body: { body: "Well?" } });
  const [pull, issue] = await world.must(`GET ${vault}/issues`);
  expect(pull).toMatchObject({ number: 2, draft: true, pull_request: { merged_at: null } });
  expect([pull.html_url.endsWith("/pull/2"), "pull_request" in issue]).toEqual([true, false]);
  expect(await world.must("GET /notifications", { token: "bo" })).toMatchObject([
    { subject: { type: "PullRequest", url: pull.pull_request.url } },
  ]);

  async function reach(token) {
    const status = async (line, body) => (await world.request(line, { token, body })).status;
    const events = await world.must(`GET ${vault}/events`, { token });
    return {
      listed: (await world.must(`GET ${vault}/issues`, { token })).map(({ number }) => number),
      commented: events.flatMap(({ type, payload }) => (type === "IssueCommentEvent" ? payload.issue.number : [])),
      read: [await status(`GET ${vault}/issues/1`), await status(`GET ${vault}/issues/2`)],
      labelled: [await status(`PUT ${vault}/issues/1/labels`, []), await status(`PUT ${vault}/issues/2/labels`, [])],
    };
  }
  const only = (name) =>
    world.issue({ kind: "fine_grained", user: "ada", resource_owner: "acme", permissions: { [name]: "write" } });
  const sees = (number, statuses) => ({ listed: [number], commented: [number], read: statuses, labelled: statuses });
  expect(await reach(await only("issues"))).toEqual(sees(1, [200, 403]));
  expect(await reach(await only("pull_requests"))).toEqual(sees(2, [403, 200]));
  await world.must(`PATCH ${vault}`, { body: { has_issues: false } });
  expect(await reach("ada")).toEqual(sees(2, [410, 200]));
});
