import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { compareTrees } from "../../../git/changes.ts";
import { readCommit } from "../../../git/history.ts";
import { treeReader, walkLimits } from "../../../git/trees.ts";
import { batches, type Db } from "../../../kernel/db.ts";
import { Invalid } from "../../../kernel/errors.ts";
import { once } from "../../../platform/shared-calls.ts";
import type { Repo } from "../../repos/index.ts";
import type { CodeOwnerGroup, PullFacts, Reviews } from "../../rules/index.ts";
import { codeOwnersOf } from "../code-owners/owners.ts";
import { reviewStandingOf } from "../reviews/standing.ts";
import { selectPulls } from "../store.ts";
import type { Pull } from "../tables.ts";
import { writersAmong } from "./access.ts";

async function teamsByMember(db: Db, userIds: number[]): Promise<Map<number, Set<number>>> {
  const teams = new Map(userIds.map((id) => [id, new Set<number>()]));
  for (const batch of batches(userIds)) {
    const rows = await db
      .selectFrom("team_members")
      .innerJoin("team_lineage", "team_lineage.team_id", "team_members.team_id")
      .select(["user_id", "ancestor_id"])
      .where("user_id", "in", batch)
      .execute();
    for (const { user_id, ancestor_id } of rows) teams.get(user_id)?.add(ancestor_id);
  }
  return teams;
}

async function reviewsOf(db: Db, pull: Pull): Promise<Reviews> {
  const { verdicts, unresolvedThreads } = await reviewStandingOf(db, pull);
  const reviewerIds = verdicts.map(({ reviewerId }) => reviewerId).filter((id) => id !== pull.author_id);
  const teams = await teamsByMember(db, [...(await writersAmong(db, pull.repo_id, reviewerIds))]);
  const counted = verdicts.flatMap(({ reviewerId: userId, state, isStale }) => {
    const teamIds = teams.get(userId);
    return teamIds ? { userId, teamIds, isStale: isStale === 1, state } : [];
  });
  const approvals = counted.filter(({ state }) => state === "APPROVED");
  return { approvals, changeRequests: counted.length - approvals.length, unresolvedThreads };
}

const maxTwins = 10;

/** As on GitHub, a request for changes is not escaped by offering the same commit again. */
async function rejectedTwinsOf(db: Db, { id, repo_id, head_sha }: Pull): Promise<number[]> {
  const holders = db
    .selectFrom("pull_commits")
    .select("issue_id")
    .where((eb) => eb.and({ repo_id, sha: head_sha }));
  const rejections = db.selectFrom("reviews").select("id").where("reviews.state", "=", "CHANGES_REQUESTED");
  const twins = await selectPulls(db)
    .where("issues.id", "in", holders.where("issue_id", "!=", id))
    .where((eb) => eb.and({ head_sha, is_open: 1 }))
    .where((eb) => eb.exists(rejections.where("reviews.issue_id", "=", sql.ref<number>("issues.id"))))
    .orderBy("number")
    .limit(maxTwins)
    .execute();
  const numbers: number[] = [];
  for (const twin of twins) if ((await reviewsOf(db, twin)).changeRequests > 0) numbers.push(twin.number);
  return numbers;
}

/** By the two commits, so an entry holds for ever. It keeps the walk out of the merge's transaction. */
const knownPaths = new LRUCache<string, { paths: string[] | undefined }>({
  max: 500,
  maxSize: 2 ** 24,
  sizeCalculation: ({ paths = [] }) => paths.reduce((sum, path) => sum + path.length, 1),
});

/** A renamed file has both its paths here. */
async function pathsBetween(db: Db, repoId: number, before: string, after: string): Promise<string[] | undefined> {
  const known = knownPaths.get(before + after);
  if (known) return known.paths;
  const [from, to] = [await readCommit(db, repoId, before), await readCommit(db, repoId, after)];
  const { changes, truncated } = await compareTrees(treeReader(db, repoId), from.tree, to.tree, walkLimits.entries);
  const paths = truncated ? undefined : changes.map(({ path }) => path);
  knownPaths.set(before + after, { paths });
  return paths;
}

/** A merge can change paths that the diff does not name, as when the base has moved a file that the head edits. */
async function changedPaths(db: Db, pull: Pull): Promise<string[] | undefined> {
  const { repo_id, merge_base_sha, head_sha, base_sha, merge_commit_sha } = pull;
  const inDiff = await pathsBetween(db, repo_id, merge_base_sha, head_sha);
  if (!inDiff || merge_base_sha === base_sha || !merge_commit_sha) return inDiff;
  const inMerge = await pathsBetween(db, repo_id, base_sha, merge_commit_sha);
  return inMerge && [...new Set([...inDiff, ...inMerge])];
}

async function ownersOf(db: Db, repo: Repo, base: string, paths: string[]): Promise<CodeOwnerGroup[] | undefined> {
  const groups = await codeOwnersOf(db, repo, base, paths).catch((error) => {
    if (!(error instanceof Invalid)) throw error;
  });
  if (!groups) return undefined;
  return groups.map(({ users, teams }) => ({
    names: [...users.map(({ login }) => login), ...teams.map(({ slug }) => `${repo.owner_login}/${slug}`)],
    userIds: users.map(({ id }) => id),
    teamIds: teams.map(({ id }) => id),
  }));
}

/** They keep what they have read, so make them anew inside a transaction. */
export function factsOf(db: Db, repo: Repo, pull: Pull): PullFacts {
  const paths = once(() => changedPaths(db, pull));
  return {
    head: pull.head_sha,
    isBehind: pull.merge_base_sha !== pull.base_sha,
    pusherId: pull.pusher_id,
    reviews: once(() => reviewsOf(db, pull)),
    rejectedTwins: once(() => rejectedTwinsOf(db, pull)),
    paths,
    codeOwners: once(async () => {
      const changed = await paths();
      return changed && ownersOf(db, repo, pull.base_sha, changed);
    }),
  };
}
