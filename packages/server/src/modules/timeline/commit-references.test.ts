import { expect, test } from "vitest";
import { startWorld } from "../../test-support/index.ts";
import { countByTransaction } from "../../test-support/queries.ts";

const git = "/repos/acme/widgets/git";

test("many new branches at old commits do not each read the history", async () => {
  const world = await startWorld();
  const { sha: start, commit } = await world.must("GET /repos/acme/widgets/commits/main");
  const line = [start];
  for (let count = 0; count < 100; count++) {
    world.advance(1);
    const body = { message: `Step ${count}`, tree: commit.tree.sha, parents: [line.at(-1)] };
    line.push((await world.must(`POST ${git}/commits`, { body })).sha);
  }
  await world.must(`PATCH ${git}/refs/heads/main`, { body: { sha: line.at(-1) } });
  await world.runJobs();
  for (const [place, sha] of line.slice(1, 21).entries())
    await world.must(`POST ${git}/refs`, { body: { ref: `refs/heads/old-${place}`, sha } });

  const { total } = await countByTransaction(world, () => world.runJobs());

  expect(total).toBeLessThan(1000);
});
