import { expect, test } from "vitest";
import { startWorld } from "../test-support/index.ts";
import { runPurge } from "./soft-deletion.ts";

test.each([
  ["repos", "/repos/acme/widgets", "/orgs/acme/repos"],
  ["accounts", "/orgs/acme", "/organizations"],
])("what was deleted from %s stays hidden after each slice of its purge", async (table, path, list) => {
  const world = await startWorld();
  const { store } = world.forgeline.services;
  const { id } = await world.must(`GET ${path}`);
  const isListed = async () => (await world.must(`GET ${list}`)).some((each) => each.id === id);
  expect(await isListed()).toBe(true);
  await world.must(`DELETE ${path}`);

  const sightings = [];
  const write = (work) => store.write(work).then(async () => sightings.push(await isListed()));
  await runPurge({ table, ids: [id] }, { store: { ...store, write } }, new AbortController().signal);

  expect(sightings.length).toBeGreaterThan(5);
  expect(sightings).not.toContain(true);
});
