import { expect, test } from "vitest";
import { methods, wording } from "../../../test-support/merge-model.ts";
import { MergeWalk, setScene } from "../../../test-support/merge-walk.ts";
import { World } from "../../../test-support/world.ts";

function seedsIn(range) {
  const [first, last = first] = range.split("-").map(Number);
  if (!(first <= last)) throw new Error(`MERGE_SEEDS must be like 17 or 1-500, not ${range}`);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

// MERGE_SEEDS=1-500 takes more walks, and MERGE_SEEDS=17 repeats one.
// On PostgreSQL, which is slower, three walks show that the queries agree.
const range = process.env.MERGE_SEEDS ?? (process.env.TEST_DATABASE_URL && "1-3");
// These few reach every outcome between them. After a change to the walk, others may have to be found.
const seeds = range ? seedsIn(range) : [13, 23, 38, 46, 48, 53, 56, 66, 71, 88];
const leastOfEach = range ? Math.floor(seeds.length / 50) : 3;
const stepsPerSeed = 16;

const rules = [...Object.keys(wording), "stale", "bypass", "autoMerge"];
const outcomes = [
  // Nothing meets a lock.
  ...rules.flatMap((rule) => (rule === "locked" ? "locked refused" : [`${rule} allowed`, `${rule} refused`])),
  ...methods,
  ...["unknown", "dirty", "draft", "behind", "blocked", "unstable", "clean"],
];

test("a merge passes exactly when a model says that its rules are met", {
  timeout: 300_000 + seeds.length * 10_000,
}, async () => {
  const counts = Object.fromEntries(outcomes.map((outcome) => [outcome, 0]));
  const scene = await setScene();
  for (const seed of seeds) {
    const world = await World.open({ snapshot: scene.snapshot });
    const walk = new MergeWalk(world, scene, seed, (outcome) => counts[outcome]++);
    try {
      for (let step = 0; step < stepsPerSeed; step++) await walk.step();
    } catch (error) {
      error.message = `MERGE_SEEDS=${seed}\n${walk.steps.join("\n")}\n\nMERGE_SEEDS=${seed}: ${error.message}`;
      throw error;
    } finally {
      await world.close();
    }
  }
  if (process.env.MERGE_SEEDS) console.table(counts);
  expect(Object.entries(counts).filter(([, count]) => count < leastOfEach)).toEqual([]);
});
