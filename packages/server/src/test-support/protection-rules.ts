import { expect } from "vitest";
import { graphql } from "./graphql.ts";
import type { World } from "./world.ts";

/** Makes a branch protection rule as ada. `repo` is the repository's path. */
export async function protectPattern(
  world: World,
  repo: string,
  pattern: string,
  settings: object = {},
): Promise<void> {
  const input = { repositoryId: (await world.must(`GET ${repo}`)).node_id, pattern, ...settings };
  const query = `mutation ($input: CreateBranchProtectionRuleInput!) {
    createBranchProtectionRule(input: $input) { clientMutationId }
  }`;
  expect((await graphql(world, query, { variables: { input } })).errors).toBeUndefined();
}
