import { expect, test } from "vitest";
import { addBranch, putFile, tipOf } from "../../../test-support/merges.ts";
import { requireProgram } from "../../../test-support/programs.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { Checkout } from "../../../test-support/remotes.ts";
import { startWorld } from "../../../test-support/world.ts";

const widgets = "/repos/acme/widgets";
const zeros = "0".repeat(40);
const describe = ({ activity_type, ref, actor }) =>
  `${activity_type} ${ref.slice("refs/heads/".length)} ${actor?.login}`;

test("each move of a branch has its actor and type, and is found by every filter and cursor", async (context) => {
  requireProgram(context, "git");
  const world = await startWorld();
  const list = async (query = "") => (await world.must(`GET ${widgets}/activity?${query}`)).map(describe);
  const start = await tipOf(world, widgets);
  await addPull(world);
  await world.must(`POST ${widgets}/git/refs`, { body: { ref: "refs/tags/v2", sha: start } });
  world.advance(2 * 86_400);
  const merge = await world.must(`PUT ${widgets}/pulls/1/merge`, { body: { merge_method: "squash" } });
  await world.must(`PATCH ${widgets}/git/refs/heads/topic`, { token: "bo", body: { sha: start, force: true } });
  await world.must(`PATCH ${widgets}/git/refs/heads/topic`, { body: { sha: merge.sha, force: true } });
  await world.must(`DELETE ${widgets}/git/refs/heads/topic`);

  const all = [
    ...["branch_deletion topic ada", "push topic ada", "force_push topic bo", "pr_merge main ada"],
    ...["push topic bo", "branch_creation topic bo"],
  ];
  expect(await list()).toEqual(all);
  expect(await world.must(`GET ${widgets}/activity`)).toMatchObject({
    0: { before: merge.sha, after: zeros, timestamp: world.now },
    3: { before: start, after: merge.sha },
    5: { before: zeros, after: start },
  });
  for (const query of ["ref=main", "ref=refs/heads/main", "activity_type=pr_merge"])
    expect(await list(query)).toEqual([all[3]]);
  expect(await list("actor=BO&time_period=day")).toEqual([all[2]]);
  expect(await list("time_period=week&direction=asc")).toEqual([...all].reverse());
  expect(await list("actor=nobody")).toEqual([]);

  const turn = ({ headers }, rel) =>
    world.request(`GET ${new RegExp(`<([^>]*)>; rel="${rel}"`).exec(headers.get("link"))[1]}`);
  for (const [direction, order] of [
    ["desc", all],
    ["asc", [...all].reverse()],
  ]) {
    const last = await turn(await world.request(`GET ${widgets}/activity?per_page=4&direction=${direction}`), "next");
    expect(last.body.map(describe)).toEqual(order.slice(4));
    expect(last.headers.get("link")).not.toContain("next");
    expect((await turn(last, "prev")).body.map(describe)).toEqual(order.slice(0, 4));
  }

  await world.must("DELETE /admin/users/bo");
  expect((await list())[2]).toBe("force_push topic undefined");
  await world.runJobs();
  expect(await list()).toHaveLength(all.length);
});

test("git's pushes get their true type, also when the history is too long to read during the push", async (context) => {
  const local = await (await Checkout.start(context)).clone();
  const { world } = local;
  const commit = (index) =>
    `commit refs/heads/long\ncommitter Bo <bo@example.com> ${1_800_000_000 + index} +0000\ndata 0\n` +
    (index === 0 ? "from refs/remotes/origin/main\n" : "");
  await local.attempt(["fast-import"], Array.from({ length: 60 }, (_, index) => commit(index)).join(""));
  const push = (from) => local.git("push", "--force", "origin", `${from}:refs/heads/main`);
  const stored = () =>
    world.forgeline.services.store.read.selectFrom("branch_activity").select("type").orderBy("id").execute();

  await push("long~59");
  await push("long");
  expect(await stored()).toEqual([{ type: "push" }, { type: null }]);
  await world.runJobs();
  expect(await stored()).toEqual([{ type: "push" }, { type: "push" }]);
  await push("long~58");
  const activity = await world.must(`GET ${widgets}/activity`);
  expect(activity.map(describe)).toEqual(["force_push main bo", "push main bo", "push main bo"]);
});

test("what happened in private stays hidden from outsiders once the repository is public", async () => {
  const [world, vault] = [await startWorld(), "/repos/acme/vault"];
  await addBranch(world, vault, "secret", "a.txt");
  await world.must(`PATCH ${vault}`, { body: { private: false } });
  await putFile(world, vault, "main", "b.txt", "text");

  const count = async (token?) => (await world.request(`GET ${vault}/activity`, { token })).body.length;
  const unscoped = await world.issue({ kind: "classic", user: "bo", scopes: ["public_repo"] });
  expect([await count("bo"), await count(unscoped), await count("cy"), await count()]).toEqual([3, 1, 1, 1]);
});
