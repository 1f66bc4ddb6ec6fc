// Finds the records to ask about, by following every field as an owner.
import { graphql, parseNodeId, type Result, type World } from "@forgeline/server/test-support";
import { repoIds } from "../callers.ts";
import { nodeTypes, queryFor, rootQueries, typeGroups } from "./selections.ts";

/** Node ids, by their type. */
export type Records = Map<string, string[]>;

export interface Crawl {
  records: Records;
  answers: Result["body"][];
}

/** These belong to no repository. */
export const sharedTypes: string[] = ["User", "Bot", "App", "Organization", "Team", "IssueType", "License", "Gist"];

/** Each object in an answer that has a `__typename`. */
export function objectsIn(value: unknown): { __typename: string; id?: string }[] {
  if (typeof value !== "object" || value === null) return [];
  const inside = Object.values(value).flatMap(objectsIn);
  if (!("__typename" in value)) return inside;
  const object = value as { __typename: string; id?: string };
  // As on GitHub, the `issue` of a pull request's comment is that pull request.
  const isPull = object.__typename === "Issue" && object.id?.startsWith("PR_");
  return [isPull ? { ...object, __typename: "PullRequest" } : object, ...inside];
}

/** A few of each type are enough, but some fields are empty on most. Each ref and comparison costs a run of git. */
const mostOf = (type: string): number => ({ Comparison: 1, Ref: 3 })[type] ?? 8;

/** `isWanted` chooses which of the records that it meets to follow. */
async function crawl(
  world: World,
  start: string[],
  isWanted: (type: string, id: string) => boolean,
  token = "ada",
): Promise<Crawl> {
  const records: Records = new Map(nodeTypes.map(({ name }) => [name, []]));
  const asked = new Map<string, number>();
  const answers: Result["body"][] = [];
  async function ask(query: string, variables?: object): Promise<void> {
    const answer = await graphql(world, query, { token, variables });
    if (!("data" in answer)) throw new Error(`${JSON.stringify(answer)} for ${query.slice(0, 300)}`);
    answers.push(answer);
    for (const { __typename: type, id } of objectsIn(answer.data)) {
      const known = records.get(type);
      if (id && known && known.length < mostOf(type) && !known.includes(id) && isWanted(type, id)) known.push(id);
    }
  }
  for (const query of start) await ask(query);
  for (let before = 0; before < answers.length; ) {
    before = answers.length;
    for (const types of typeGroups.values()) {
      const fresh = types.map(({ name }) => [name, records.get(name)?.slice(asked.get(name)) ?? []] as const);
      for (const { name } of types) asked.set(name, records.get(name)?.length ?? 0);
      if (fresh.some(([, ids]) => ids.length > 0)) await ask(queryFor(types), Object.fromEntries(fresh));
    }
  }
  return { records, answers };
}

/** The repository that an id names first. The ids of some types do not name theirs. */
function repoIn(type: string, id: string): unknown {
  const parts = parseNodeId(id)?.ids ?? [];
  return type === "Repository" || (parts.length > 1 && type !== "PullRequestCommit") ? parts[0] : undefined;
}

export const crawlRepo = (world: World, repo: keyof typeof repoIds, token?: string): Promise<Crawl> =>
  crawl(
    world,
    [`{ repository(owner: "acme", name: "${repo}") { __typename id } }`],
    (type, id) => !sharedTypes.includes(type) && (repoIn(type, id) ?? repoIds[repo]) === repoIds[repo],
    token,
  );

/** The accounts, teams and so on that the root and these answers lead to. */
export function crawlShared(world: World, answers: unknown[]): Promise<Crawl> {
  const met = objectsIn(answers).filter(({ __typename }) => sharedTypes.includes(__typename));
  const ids = JSON.stringify([...new Set(met.flatMap(({ id }) => id ?? []))].slice(0, 100));
  return crawl(world, [...rootQueries(), `{ nodes(ids: ${ids}) { __typename id } }`], (type) =>
    sharedTypes.includes(type),
  );
}
