// Asks for a list after its tables are multiplied, as `sweep/growth.ts` does for REST.
import {
  graphql,
  multiply,
  parseNodeId,
  type RowName,
  recordQueries,
  type Statement,
  type StoreShape,
  type World,
} from "@forgeline/server/test-support";
import { type GraphQLObjectType, getNamedType } from "graphql";
import { callsOf, type Field, fieldsOf, possibleTypes, selectionsOf } from "./selections.ts";

/** Where a type's records are kept. The last part of its id is the row's. */
const tableOf: Record<string, string> = {
  User: "accounts",
  Organization: "accounts",
  Team: "teams",
  Repository: "repos",
  Issue: "issues",
  PullRequest: "issues",
  IssueComment: "issue_comments",
  Label: "labels",
  Milestone: "milestones",
  PullRequestReview: "reviews",
  PullRequestReviewComment: "review_comments",
  PullRequestReviewThread: "review_threads",
  CheckRun: "check_runs",
  CheckSuite: "check_suites",
  Release: "releases",
};

export interface Cost {
  items: number;
  statements: Statement[];
}

/** The list with every field of its items, but for those in `leftOut`. */
export function listQuery(parent: GraphQLObjectType, field: Field, leftOut: string[]): string {
  const connection = getNamedType(field.type) as GraphQLObjectType;
  const nodes = fieldsOf(connection).find(({ name }) => name === "nodes") as Field;
  const items = possibleTypes(getNamedType(nodes.type)).map((type) => {
    const isAsked = (one: Field): boolean => !leftOut.includes(`${type.name}.${one.name}`);
    return `... on ${type.name} { ${selectionsOf(type, { pageSize: 3, prefix: `${type.name}_`, isAsked }).join(" ")} }`;
  });
  const count = "totalCount" in connection.getFields() ? "totalCount" : "";
  const list = `list: ${callsOf(parent, field, 100)[0]} { ${count} nodes { ${items.join(" ")} } }`;
  return parent.name === "Query"
    ? `{ ${list} }`
    : `query ($id: ID!) { node(id: $id) { ... on ${parent.name} { ${list} } } }`;
}

export async function costOf(world: World, query: string, id?: string): Promise<Cost> {
  let items = 0;
  const statements = await recordQueries(world, async () => {
    const { data, errors } = await graphql(world, query, { variables: { id } });
    const list = data?.list ?? data?.node?.list;
    if (!list) throw new Error(`The list was refused: ${JSON.stringify(errors)}`);
    items = list.nodes.length;
  });
  return { items, statements };
}

/** The owners stay single, so each new item has people and parents of its own. */
export async function grow(
  world: World,
  shape: StoreShape,
  few: Cost,
  times: number,
  parent: string,
  id = "",
): Promise<void> {
  const words = new Set(few.statements.flatMap(({ sql }) => sql.split(/\W+/)));
  const parts = parseNodeId(id)?.ids ?? [];
  const shared: RowName[] = [
    ["accounts", "login", "acme"],
    ["accounts", "login", "ada"],
  ];
  if (tableOf[parent]) shared.push([tableOf[parent], "id", String(parts.at(-1))]);
  if (parent !== "Team" && parts.length > 1) shared.push(["repos", "id", String(parts[0])]);
  const tables = [...shape.keys()].filter((table) => words.has(table));
  await world.write((db) => multiply(db, shape, { tables, shared, times }));
}
