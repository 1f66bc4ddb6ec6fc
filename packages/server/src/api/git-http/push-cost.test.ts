import { expect, test } from "vitest";
import { countByTransaction } from "../../test-support/queries.ts";
import { startReceiver } from "../../test-support/receiver.ts";
import { everywhere, widgets } from "../../test-support/ref-rules.ts";
import { Checkout } from "../../test-support/remotes.ts";

const start = Date.parse("2026-02-01") / 1000;
const range = (count) => Array.from({ length: count }, (_, index) => index);
const cloned = async (context) => (await Checkout.start(context)).clone();
const addRules = ({ world }, rules, fields = { conditions: everywhere }) =>
  world.must("POST /orgs/acme/rulesets", { body: { name: rules[0].type, enforcement: "active", rules, ...fields } });

/** A line of commits on top of main, each on the branch that `branchOf` names. */
async function makeLine(local, count, branchOf) {
  const commits = range(count).map(
    (index) =>
      `commit refs/heads/${branchOf(index)}\nmark :${index + 1}\ncommitter Bo <bo@example.com> ${start + index} +0000\n` +
      `data <<.\nfix: ${branchOf(index)}\n.\nfrom ${index === 0 ? "refs/remotes/origin/main" : `:${index}`}\n` +
      `M 100644 inline count\ndata <<.\n${index}\n.\n`,
  );
  expect((await local.attempt(["fast-import", "--quiet"], commits.join(""))).stderr).toBe("");
}

const pushAll = (local, folder) =>
  countByTransaction(local.world, () => local.git("push", "origin", `refs/heads/${folder}/*:refs/heads/${folder}/*`));

test("many branches go in slices at linear cost, and make later writes no dearer", async (context) => {
  const local = await cloned(context);
  const { world } = local;
  const put = (path, token = "bo") =>
    world.request(`PUT ${widgets}/contents/${path}`, { token, body: { message: "Add", content: "" } });
  await addRules(local, [{ type: "required_linear_history" }]);
  const alone = await countByTransaction(world, () => put("first"));
  await makeLine(local, 110, (index) => `few/${index}`);
  await makeLine(local, 220, (index) => `many/${index}`);

  const [few, many] = [await pushAll(local, "few"), await pushAll(local, "many")];

  expect(many.total).toBeLessThan(2.1 * few.total);
  expect(many.transactions).toHaveLength(1 + 3);
  expect(await local.git("ls-remote", "origin", "many/*")).toBe(
    await local.git("for-each-ref", "--format=%(objectname)\t%(refname)", "refs/heads/many"),
  );
  expect((await countByTransaction(world, () => put("second"))).total).toBeLessThan(alone.total + 10);
  const token = await world.issue({ kind: "classic", user: "bo", scopes: ["repo"] });
  const { transactions } = await countByTransaction(world, async () =>
    expect((await put(".github/workflows/ci.yml", token)).status).toBe(403),
  );
  expect(transactions[0]).toBeLessThan(alone.total + 10);

  const body = { sha: await local.git("rev-parse", "few/2"), force: true };
  await world.must(`PATCH ${widgets}/git/refs/heads/main`, { body });
  expect((await world.must(`GET ${widgets}/events`))[0].payload).toMatchObject({ size: 3, distinct_size: 0 });
});

test("rules read the history before the transaction, for a push and for the API", async (context) => {
  const local = await cloned(context);
  const { world } = local;
  const message = { type: "commit_message_pattern", parameters: { operator: "starts_with", pattern: "fix:" } };
  const conditions = { ...everywhere, ref_name: { include: ["refs/heads/kept/*"] } };
  await addRules(local, [{ type: "required_linear_history" }, { type: "non_fast_forward" }, message], { conditions });
  await addRules(local, [{ type: "max_file_size", parameters: { max_file_size: 1 } }], {
    target: "push",
    conditions: { repository_name: everywhere.repository_name },
  });
  await makeLine(local, 100, () => "kept/one");
  await makeLine(local, 100, () => "free/one");
  const sha = await local.git("rev-parse", "free/one");
  const send = (line, body) => countByTransaction(world, () => world.request(line, { token: "bo", body }));

  const counts = [
    await pushAll(local, "kept"),
    await pushAll(local, "free"),
    await send(`POST ${widgets}/git/refs`, { ref: "refs/heads/kept/two", sha }),
    await send(`PATCH ${widgets}/git/refs/heads/kept/one`, { sha, force: true }),
  ];

  for (const { total, transactions } of counts) {
    expect(total).toBeGreaterThan(200);
    // Well under one for each commit.
    expect(Math.max(...transactions)).toBeLessThan(60);
  }
  const suites = await world.must("GET /orgs/acme/rulesets/rule-suites");
  expect(suites.map(({ result }) => result)).toEqual(["fail", "pass", "pass", "pass"]);
});

test("the feed and the webhooks of a long push follow in jobs, and a later push does not overtake it", async (context) => {
  const local = await cloned(context);
  const { world } = local;
  const { url, received } = await startReceiver();
  await world.must(`POST ${widgets}/hooks`, { body: { config: { url, content_type: "json" } } });
  await makeLine(local, 2000, () => "long");
  const [long, last] = [await local.git("rev-parse", "long^"), await local.git("rev-parse", "long")];

  await local.git("push", "origin", `${long}:main`);
  expect(await world.must(`GET ${widgets}/events`)).toEqual([]);
  await local.git("push", "origin", "long:main");
  await world.runJobs();

  const sizes = (await world.must(`GET ${widgets}/events`)).map(({ payload }) => payload.size);
  expect(sizes.sort()).toEqual([1, 1999]);
  const pushes = received.slice(1).map(({ body }) => JSON.parse(body));
  expect(pushes.map(({ after, commits, forced }) => [after, commits.length, forced])).toEqual([
    [long, 200, false],
    [last, 1, false],
  ]);
  expect(pushes[0]).toMatchObject({ sender: { login: "bo" }, head_commit: { modified: ["count"] } });
});
