import { expect, onTestFinished, test, vi } from "vitest";
import { putFile } from "../../../test-support/merges.ts";
import { settled, tryMerge } from "../../../test-support/merging.ts";
import { addPull } from "../../../test-support/pulls.ts";
import { widgets } from "../../../test-support/ref-rules.ts";
import { startWorld } from "../../../test-support/world.ts";

test("without git, what needs it is 501, and leaves no job that fails for ever", async () => {
  vi.stubEnv("PATH", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  const world = await startWorld();
  for (const branch of ["one", "two"]) await addPull(world, { branch });
  await world.must(`PATCH ${widgets}`, { body: { allow_auto_merge: true } });
  await world.must(`PUT /ext${widgets}/pulls/2/draft`);
  await world.must(`PUT /ext${widgets}/pulls/2/auto-merge`, { body: {} });
  expect(await tryMerge(world, 1)).toBe("ok");

  await putFile(world, widgets, "main", "two.txt", "other");
  expect(await settled(world, 2)).toMatchObject({ state: "open", mergeable: null });
  expect(await tryMerge(world, 2)).toMatch(/^501 This needs/);
});
