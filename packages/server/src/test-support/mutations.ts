import { graphql } from "./graphql.ts";
import type { Result, World } from "./world.ts";

/** Runs one mutation, and gives the `fields` of its payload, or the message of its first error. */
export async function mutate(
  world: World,
  name: string,
  input: object,
  { fields = "clientMutationId", token = "ada" } = {},
): Promise<Result["body"]> {
  const type = `${name.replace(/^./, (initial) => initial.toUpperCase())}Input!`;
  const query = `mutation($input: ${type}) { ${name}(input: $input) { ${fields} } }`;
  const { data, errors } = await graphql(world, query, { token, variables: { input } });
  return errors ? errors[0].message : data[name];
}

/** The `fields` of the record with this id, or the message of the first error. */
export async function nodeFields(
  world: World,
  type: string,
  id: string,
  fields: string,
  token = "ada",
): Promise<Result["body"]> {
  const { data, errors } = await graphql(world, `{ node(id: "${id}") { ... on ${type} { ${fields} } } }`, { token });
  return errors ? errors[0].message : data.node;
}
