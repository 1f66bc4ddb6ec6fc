import type { RequestOptions, Result, World } from "./world.ts";

/** The body of the answer to a GraphQL request, by default from ada. */
export async function graphql(
  world: World,
  query: string,
  { variables, ...caller }: RequestOptions & { variables?: object } = {},
): Promise<Result["body"]> {
  return (await world.request("POST /api/graphql", { token: "ada", ...caller, body: { query, variables } })).body;
}

/** A mutation that makes a public repository in the caller's account. */
export const creationOf = (name: string): string =>
  `mutation { createRepository(input: { name: "${name}", visibility: PUBLIC }) { repository { name } } }`;
