import { expect, test } from "vitest";
import { realGit } from "../../test-support/git.ts";
import { randomHistory } from "../../test-support/random-history.ts";
import { storeHistory } from "../../test-support/stored-history.ts";
import { startWorld } from "../../test-support/world.ts";
import { readCommit } from "../history.ts";
import { SimpleMerge } from "../simple-merge.ts";

test("a merge that is made without git has git's tree", async (context) => {
  const world = await startWorld();
  const db = world.forgeline.services.store.read;
  const met = { made: 0, declined: 0 };
  for (const seed of [1, 2, 3]) {
    const git = realGit(context);
    const { commits } = randomHistory(git, seed);
    await storeHistory(world, 1, git);
    for (let index = 3; index < commits.length; index++) {
      const pair = [commits[index], commits[index - 1 - (index % 3)]];
      const [ancestor, another] = git(["merge-base", "--all", ...pair]).split("\n");
      if (another || pair.includes(ancestor)) continue;
      const trees = await Promise.all([ancestor, ...pair].map(async (sha) => (await readCommit(db, 1, sha)).tree));
      const tree = await new SimpleMerge(db, 1).trees(...trees);
      met[tree ? "made" : "declined"]++;
      if (tree) expect(tree, pair.join(" and ")).toBe(git(["merge-tree", "--write-tree", ...pair]));
    }
  }
  expect(Math.min(met.made, met.declined)).toBeGreaterThan(5);
});
