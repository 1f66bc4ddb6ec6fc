import { type SelectQueryBuilder, sql } from "kysely";
import { type Db, nameKey, type Tables } from "../../kernel/db.ts";
import type { Context } from "../../kernel/http/handler.ts";
import { timestamp } from "../../platform/clock.ts";
import { compilePages, type Page, type Paged, paginate } from "../../platform/db/paging.ts";
import type { Repo } from "../repos/index.ts";
import { selectPulls } from "./store.ts";
import { limits } from "./sync/compare.ts";
import type { Pull } from "./tables.ts";

export type PullFilter = Context<"listPulls">["query"];

interface ListArguments extends Pick<PullFilter, "state" | "sort"> {
  repoId: number;
  direction: "asc" | "desc";
  base: string | null;
  headOwner: string | null;
  headRef: string | null;
  /** Set for `long-running`. */
  monthAgo: string | null;
}

const sortColumns = { updated: "updated_at", popularity: "comments_count" } as const;

const pagesOfPulls = compilePages(
  (db: Db, { repoId, state, base, headOwner, headRef, monthAgo, sort, direction }: ListArguments) => {
    let query = selectPulls(db).where("issues.repo_id", "=", repoId);
    if (state !== "all") query = query.where("state", "=", state);
    if (base !== null) query = query.where("base_ref", "=", base);
    if (headRef !== null) {
      const owner = sql<number>`(select id from accounts where login_key = ${headOwner})`;
      query = query
        .where("pulls.repo_id", "=", repoId)
        .where("head_ref", "=", headRef)
        .where("head_owner_id", "=", owner);
    }
    if (monthAgo !== null) query = query.where("created_at", "<", monthAgo).where("updated_at", ">=", monthAgo);
    if (sort === "updated" || sort === "popularity") query = query.orderBy(sortColumns[sort], direction);
    return query.orderBy("number", direction);
  },
  ["state", "sort", "direction"],
);

const monthMilliseconds = 30 * 24 * 3600 * 1000;

export function pullsOf(db: Db, repo: Repo, filter: PullFilter, page: Page, now: string): Promise<Paged<Pull>> {
  const { state, sort, base, head = "", direction = sort === "created" ? "desc" : "asc" } = filter;
  const [, owner, headRef = null] = /^([^:]+):(.+)$/s.exec(head) ?? [];
  const monthAgo = sort === "long-running" ? timestamp(Date.parse(now) - monthMilliseconds) : null;
  const branches = { base: base || null, headOwner: owner ? nameKey(owner) : null, headRef };
  return pagesOfPulls(db, { repoId: repo.id, state, sort, direction, monthAgo, ...branches }, page);
}

/** For each commit, the merged ones that have it and, unless one of them brought it to the default branch, the open ones. */
export const selectPullsWithCommits = (
  db: Db,
  repo: Repo,
  shas: string[],
): SelectQueryBuilder<Tables, "issues" | "pulls" | "pull_commits", Pull> =>
  selectPulls(db)
    .innerJoin("pull_commits", "pull_commits.issue_id", "issues.id")
    .where("pull_commits.repo_id", "=", repo.id)
    .where("pull_commits.sha", "in", shas)
    .where(
      sql<boolean>`(issues.merged_at is not null or (pulls.is_open = 1 and not exists (select 1 from pull_commits other
        join pulls p on p.issue_id = other.issue_id join issues i on i.id = other.issue_id
        where other.repo_id = pull_commits.repo_id and other.sha = pull_commits.sha
          and i.merged_at is not null and p.base_ref = ${repo.default_branch})))`,
    );

export const pullsWithCommit = (db: Db, repo: Repo, sha: string, page: Page): Promise<Paged<Pull>> =>
  paginate(selectPullsWithCommits(db, repo, [sha]).orderBy("number"), page);

/** The ids of its own commits, oldest first. */
export async function commitsOfPull(db: Db, pull: Pick<Pull, "id">, limit = limits.listedCommits): Promise<string[]> {
  const rows = db
    .selectFrom("pull_commits")
    .select("sha")
    .where("issue_id", "=", pull.id)
    .where("position", "<", limit);
  return (await rows.orderBy("position").execute()).map(({ sha }) => sha);
}
