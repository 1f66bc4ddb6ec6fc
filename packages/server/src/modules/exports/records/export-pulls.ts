import { sql } from "kysely";
import { pullRef } from "../../../git/ref-names.ts";
import type { Db, Flag } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import type { Issue } from "../../issues/index.ts";
import type { Written } from "../format-parts.ts";
import { type branchPusherSchema, commitsOfPull, type pullSchema } from "./pull-format.ts";
import { byParent, loginOf, optionalLoginOf, pagesBy, type RepoExport } from "./repo-export.ts";

type PullRecord = Written<typeof pullSchema>;

const maybe = (value: Flag | null): boolean | null => (value === null ? null : value === 1);

async function requestsOf(db: Db, ids: number[]): Promise<(id: number) => PullRecord["review_requests"]> {
  const rows = await db
    .selectFrom("review_requests")
    .leftJoin("teams", "teams.id", "team_id")
    .select(["issue_id as parent", optionalLoginOf("user_id").as("login"), "slug", "as_code_owner"])
    .where("issue_id", "in", ids)
    .orderBy("review_requests.id")
    .execute();
  const requests = byParent(rows);
  return (id) =>
    requests(id).flatMap(({ login, slug, as_code_owner }) => {
      const name = login ?? slug;
      return name ? { type: login ? "User" : "Team", name, as_code_owner: as_code_owner === 1 } : [];
    });
}

/** By the ids of those issues that are pull requests. The state is read again, as it has to agree with the merge. */
export async function pullsAmong(
  { db, archived, commits, pullRefs }: RepoExport,
  issueIds: number[],
): Promise<Map<number, Pick<Issue, "state" | "closed_at"> & { pull: PullRecord }>> {
  const commitRows = db.selectFrom("pull_commits").select(["issue_id as parent", "sha", "position"]);
  const commitsOf = byParent(
    await commitRows.where("issue_id", "in", issueIds).orderBy("position").orderBy("sha").execute(),
  );
  const requests = await requestsOf(db, issueIds);
  const rows = await db
    .selectFrom("pulls")
    .innerJoin("issues", "issues.id", "pulls.issue_id")
    .leftJoin("code_owner_checks as asked", "asked.issue_id", "pulls.issue_id")
    .select(["id", "number", "state", "closed_at", "draft", "maintainer_can_modify", "base_ref", "base_sha"])
    .select(["head_repo_id", "head_ref", "head_sha", "head_deleted", "merge_base_sha", "commits_count", "additions"])
    .select(["deletions", "changed_files", "mergeable", "rebaseable", "merge_commit_sha", "merged_at", "base_at_push"])
    .select([
      "head_at_deletion",
      "digests as code_owners_asked",
      optionalLoginOf("head_owner_id").as("owner"),
      sql<"User" | "Organization">`(select type from accounts where accounts.id = head_owner_id)`.as("type"),
      optionalLoginOf("pusher_id").as("pusher"),
      optionalLoginOf("merged_by_id").as("merged_by"),
      optionalLoginOf("deleter_id").as("deleter"),
    ])
    .where("pulls.issue_id", "in", issueIds)
    .orderBy("number")
    .execute();
  return new Map(
    rows.map(({ id, number, state, closed_at, head_repo_id, owner, type, ...row }) => {
      const pull: PullRecord = {
        ...row,
        draft: row.draft === 1,
        maintainer_can_modify: row.maintainer_can_modify === 1,
        head_repository: archived.get(head_repo_id)?.repo.name ?? null,
        head_owner: owner === null ? null : { login: owner, type },
        head_deleted: row.head_deleted === 1,
        mergeable: maybe(row.mergeable),
        rebaseable: maybe(row.rebaseable),
        commits: commitsOf(id).flatMap(({ sha, position }) => (position === null ? [] : sha)),
        other_commits: commitsOf(id).flatMap(({ sha, position }) => (position === null ? sha : [])),
        review_requests: requests(id),
      };
      for (const sha of commitsOfPull(pull)) commits.add(sha);
      pullRefs.push({ name: pullRef(number, "head"), sha: pull.head_sha });
      if (state === "open" && pull.merge_commit_sha)
        pullRefs.push({ name: pullRef(number, "merge"), sha: pull.merge_commit_sha });
      return [id, { state, closed_at, pull }];
    }),
  );
}

export function branchPusherPages({ db, repo }: RepoExport): AsyncGenerator<Written<typeof branchPusherSchema>[]> {
  const pushers = db.selectFrom("branch_pushers").select(["branch", loginOf("pusher_id").as("pusher")]);
  return pagesBy("branch", pushers.where("repo_id", "=", repo.id).where(isLiveAccount("pusher_id")));
}
