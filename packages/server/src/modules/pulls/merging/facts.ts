import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { compareTrees } from "../../../git/changes.ts";
import { readCommit } from "../../../git/history.ts";
import { treeReader, walkLimits } from "../../../git/trees.ts";
import { batches, type Db } from "../../../kernel/db.ts";
import { found, Invalid } from "../../../kernel/errors.ts";
import { once } from "../../../platform/shared-calls.ts";
import type { Repo } from "../../repos/index.ts";
import { type CodeOwnerGroup, currentChecks, type PullFacts, type Reviews, requiredRunsOf } from "../../rules/index.ts";
import { codeOwnersOf } from "../code-owners/owners.ts";
import { reviewStandingsOf } from "../reviews/standing.ts";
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

/** By pull request. They are all of one repository. */
async function reviewsOf(db: Db, repoId: number, pulls: Pull[]): Promise<Map<number, Reviews>> {
  const standings = await reviewStandingsOf(db, [...new Set(pulls.map(({ id }) => id))]);
  const reviewerIds = [...standings.values()].flatMap(({ verdicts }) => verdicts.map(({ reviewerId }) => reviewerId));
  const teams = await teamsByMember(db, [...(await writersAmong(db, repoId, [...new Set(reviewerIds)]))]);
  function countedOn({ id, author_id }: Pull): Reviews {
    const { verdicts, unresolvedThreads } = found(standings.get(id));
    const counted = verdicts.flatMap(({ reviewerId: userId, state, isStale }) => {
      const teamIds = userId !== author_id && teams.get(userId);
      return teamIds ? { userId, teamIds, isStale: isStale === 1, state } : [];
    });
    const approvals = counted.filter(({ state }) => state === "APPROVED");
    return { approvals, changeRequests: counted.length - approvals.length, unresolvedThreads };
  }
  return new Map(pulls.map((pull) => [pull.id, countedOn(pull)]));
}

const maxTwins = 10;

/** The open pull requests at these heads on which a writer asks for changes. As on GitHub, offering a commit again does not escape that. */
async function rejectedAt(db: Db, repoId: number, heads: string[]): Promise<Pull[]> {
  const rejections = db.selectFrom("reviews").select("id").where("reviews.state", "=", "CHANGES_REQUESTED");
  const candidates: Pull[] = [];
  for (const batch of batches([...new Set(heads)])) {
    const holders = db.selectFrom("pull_commits").select("issue_id").where("repo_id", "=", repoId);
    const rows = await selectPulls(db)
      .where("issues.id", "in", holders.where("sha", "in", batch))
      .where("head_sha", "in", batch)
      .where("is_open", "=", 1)
      .where((eb) => eb.exists(rejections.where("reviews.issue_id", "=", sql.ref<number>("issues.id"))))
      .orderBy("number")
      .limit((maxTwins + 1) * batch.length)
      .execute();
    candidates.push(...rows);
  }
  const reviews = await reviewsOf(db, repoId, candidates);
  return candidates.filter(({ id }) => reviews.get(id)?.changeRequests);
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

/** The facts of several pull requests of one repository, which share their queries. Make them anew inside a transaction. */
export function factsOfAll(db: Db, repo: Repo, pulls: Pull[]): (pull: Pull) => PullFacts {
  const heads = pulls.map(({ head_sha }) => head_sha);
  const reviews = once(() => reviewsOf(db, repo.id, pulls));
  const rejected = once(() => rejectedAt(db, repo.id, heads));
  const checks = once(() => currentChecks(db, repo.id, heads));
  const requiredRuns = once(() => requiredRunsOf(db, repo.id, pulls));
  return (pull) => {
    const paths = once(() => changedPaths(db, pull));
    const isTwin = ({ id, head_sha }: Pull): boolean => id !== pull.id && head_sha === pull.head_sha;
    return {
      number: pull.number,
      head: pull.head_sha,
      isBehind: pull.merge_base_sha !== pull.base_sha,
      pusherId: pull.pusher_id,
      reviews: async () => found((await reviews()).get(pull.id)),
      rejectedTwins: async () =>
        (await rejected())
          .filter(isTwin)
          .map(({ number }) => number)
          .slice(0, maxTwins),
      checks: async () => (await checks()).filter(({ sha }) => sha === pull.head_sha),
      requiredRuns: async () => (await requiredRuns())(pull),
      paths,
      codeOwners: once(async () => {
        const changed = await paths();
        return changed && ownersOf(db, repo, pull.base_sha, changed);
      }),
    };
  };
}

export const factsOf = (db: Db, repo: Repo, pull: Pull): PullFacts => factsOfAll(db, repo, [pull])(pull);
