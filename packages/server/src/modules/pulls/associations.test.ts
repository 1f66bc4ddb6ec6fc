import { expect, test } from "vitest";
import { tryMerge } from "../../test-support/merging.ts";
import { addPull, forkFor } from "../../test-support/pulls.ts";
import { widgets } from "../../test-support/ref-rules.ts";
import { startWorld } from "../../test-support/world.ts";

test("a newcomer's pull request says so, until one of theirs is merged", async () => {
  const world = await startWorld();
  const from = await forkFor(world, "cy");
  const { url, issue_url, author_association } = await addPull(world, { from, token: "cy" });
  expect(author_association).toBe("FIRST_TIME_CONTRIBUTOR");
  const comment = await world.must(`POST ${issue_url}/comments`, { token: "cy", body: { body: "Ready" } });
  expect(comment.author_association).toBe("NONE");
  expect(await tryMerge(world, 1)).toBe("ok");
  expect((await world.must(`GET ${url}`)).author_association).toBe("CONTRIBUTOR");
});

test("the oldest commit of a long push makes a contributor, in a later fork too", async () => {
  const world = await startWorld();
  const main = await world.must(`GET ${widgets}/commits/main`);
  let { sha } = main;
  for (const name of ["cy", ...Array(45).fill("bo")]) {
    const author = { name, email: `${name}@example.com` };
    const body = { message: "Step", tree: main.commit.tree.sha, parents: [sha], author };
    ({ sha } = await world.must(`POST ${widgets}/git/commits`, { body }));
  }
  await world.must(`PATCH ${widgets}/git/refs/heads/main`, { body: { sha } });
  await world.runJobs();
  for (const repo of [widgets, await forkFor(world, "bo")]) {
    const comment = await world.must(`POST ${repo}/commits/${sha}/comments`, { token: "cy", body: { body: "Mine" } });
    expect(comment.author_association).toBe("CONTRIBUTOR");
  }
});
