import { expect, onTestFinished, test, vi } from "vitest";
import { openForgeline } from "../../app/forgeline.ts";
import { snapshotOf } from "../../test-support/world.ts";

test("the log names what a request wanted and the schema lacks, and none of its input", async () => {
  const logger = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const forgeline = await openForgeline({ snapshot: await snapshotOf(), jobs: "manual", logger });
  onTestFinished(() => forgeline.close());
  const create = "mutation($input: CreateRepositoryInput!) { createRepository(input: $input) { clientMutationId } }";
  for (const body of [
    { query: "{ viewer(hat: 1) { shoeSize a: shoeSize ... on Wizard { id } } }" },
    { query: create, variables: { input: { name: "hush", visibility: "SHY", colour: "hush" } } },
    { query: '{ user(login: "nobody") { id } }' },
    { query: "{ viewer" },
  ]) {
    const init = { method: "POST", headers: { Authorization: "token dee" }, body: JSON.stringify(body) };
    await forgeline.fetch(new Request("http://forge.test/graphql", init));
  }
  expect(logger.warn.mock.calls.map(([, { names }]) => names)).toEqual([
    ["Query.viewer.hat", "User.shoeSize", "Wizard"],
    ["RepositoryVisibility.SHY", "CreateRepositoryInput.colour"],
  ]);
});
