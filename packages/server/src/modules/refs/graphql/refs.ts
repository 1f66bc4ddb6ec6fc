import type { RepositoryRefsArgs } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { readCommit } from "../../../git/history.ts";
import { readSmallObjects } from "../../../git/objects.ts";
import { branchRef, idInRef } from "../../../git/refs.ts";
import { batches, type Db } from "../../../kernel/db.ts";
import { Refusal } from "../../../kernel/errors.ts";
import {
  batchedConnection,
  byText,
  Connection,
  type GraphqlContext,
  type Nodes,
  nodeType,
  type Resolvers,
  windowOf,
} from "../../../kernel/graphql/index.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { once } from "../../../platform/shared-calls.ts";
import { loadRepo, type Repo } from "../../repos/index.ts";
import { slowRead } from "./reads.ts";
import { asObject, loadRef, loadRefTarget, wholeName } from "./sources.ts";

export const nodes = {
  Ref: nodeType("REF", ["number", "string"], async (context, repoId, name) => {
    const repo = await loadRepo(context, repoId);
    // The type's own rule is weaker, as the default branch's name is a part of the repository.
    return repo && (await context.may("getRef", { repo })) ? loadRef(context, repo, name) : undefined;
  }),
} satisfies Nodes;

function selectRefs(db: Db, { refPrefix, query }: RepositoryRefsArgs) {
  const refs = db
    .selectFrom("git_refs")
    .select(["name", "sha", "type"])
    .where("name", ">", refPrefix)
    // "0" is the character after "/".
    .where("name", "<", `${refPrefix.slice(0, -1)}0`);
  if (!query) return refs;
  const rest = sql`lower(substr(name, cast(${[...refPrefix].length + 1} as integer)))`;
  return refs.where(sql<boolean>`replace(${rest}, lower(${query}), '') <> ${rest}`);
}

const refsByName = batchedConnection(({ db }, args: RepositoryRefsArgs) => ({
  query: selectRefs(db, args),
  parent: "repo_id",
  order: [byText("name")],
  direction: args.orderBy?.direction ?? args.direction,
}));

/** Each page needs the dates of all tags, and a commit's never changes. */
const commitTimes = new LRUCache<string, number>({ max: 50_000 });

/** A tag on a tree or a blob has no date, and counts as the oldest. */
async function datedTags(db: Db, repo: Repo, args: RepositoryRefsArgs): Promise<{ name: string; time: number }[]> {
  const dated = [];
  for (const tags of batches(await selectRefs(db, args).where("repo_id", "=", repo.id).execute())) {
    const unknown = tags.filter(({ sha, type }) => type === "commit" && !commitTimes.has(sha)).map(({ sha }) => sha);
    const ahead = await readSmallObjects(db, repo.id, unknown, 8192);
    for (const { name, sha, type } of tags) {
      if (type === "commit" && !commitTimes.has(sha))
        commitTimes.set(sha, (await readCommit(db, repo.id, sha, ahead)).committer.time);
      dated.push({ name, time: commitTimes.get(sha) ?? 0 });
    }
    await yieldIfDue();
  }
  return dated;
}

type Place = (string | number)[];

const comparePlaces = ([time, name = ""]: Place, [otherTime, otherName = ""]: Place): number =>
  Number(time) - Number(otherTime) || Number(name > otherName) - Number(name < otherName);

function tagsByDate(context: GraphqlContext, repo: Repo, args: RepositoryRefsArgs): Connection<{ name: string }> {
  const window = windowOf(args, ["number", "text"]);
  const { after, before, backward, size } = window;
  const sign = args.orderBy?.direction === "DESC" ? -1 : 1;
  const all = once(() => slowRead(context, () => datedTags(context.db, repo, args)));
  const read = async () =>
    (await all())
      .map((node) => ({ node, position: [node.time, node.name] }))
      .filter(({ position }) => !after || sign * comparePlaces(position, after) > 0)
      .filter(({ position }) => !before || sign * comparePlaces(position, before) < 0)
      .sort((one, other) => (backward ? -sign : sign) * comparePlaces(one.position, other.position))
      .slice(0, size + 1);
  return new Connection(window, read, async () => (await all()).length);
}

export const resolvers = {
  Repository: {
    defaultBranchRef: (repo, _, context) => loadRef(context, repo, branchRef(repo.default_branch)),
    async ref(repo, { qualifiedName: name }, context) {
      const candidates = [name, branchRef(name), `refs/tags/${name}`, `refs/${name}`];
      return (await Promise.all(candidates.map((each) => loadRef(context, repo, each)))).find(Boolean);
    },
    refs(repo, args, context) {
      const { refPrefix: prefix, orderBy } = args;
      if (!prefix.endsWith("/")) throw new Refusal(422, '"refPrefix" must end with a slash, as "refs/heads/" does.');
      const isByDate = orderBy?.field === "TAG_COMMIT_DATE" && prefix.startsWith("refs/tags/");
      const refs: Connection<{ name: string }> = isByDate
        ? tagsByDate(context, repo, args)
        : refsByName(context, repo.id, args);
      return refs.map(({ name }) => ({ repo, prefix, name: name.slice(prefix.length) }));
    },
  },
  Ref: {
    id: (ref) => nodeId("REF", ref.repo.id, wholeName(ref)),
    repository: ({ repo }) => repo,
    async target(ref, _, context) {
      const target = await loadRefTarget(context, ref.repo, wholeName(ref));
      return target && asObject(target.tag_sha ? "tag" : target.type, { repo: ref.repo, sha: idInRef(target) });
    },
  },
} satisfies Resolvers;
