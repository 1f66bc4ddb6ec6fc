import { sql } from "kysely";
import { batches, type Db, type Flag } from "../../../kernel/db.ts";
import { found } from "../../../kernel/errors.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { compileForIds } from "../../../platform/db/compiled-query.ts";

/** A reviewer's last word. A later review that only comments leaves it standing. */
export interface Verdict {
  reviewId: number;
  reviewerId: number;
  state: "APPROVED" | "CHANGES_REQUESTED";
  /** The commit that was reviewed, which need not be the head. */
  commit: string;
  isStale: Flag;
  submittedAt: string;
}

export interface ReviewStanding {
  /** Oldest first, whatever the reviewers' access. One whose last verdict is dismissed, or who is deleted, has none. */
  verdicts: Verdict[];
  /** Outdated ones count, and pending ones do not. */
  unresolvedThreads: number;
}

const selectVerdicts = compileForIds((db: Db, ids) =>
  db
    .selectFrom("reviews")
    .select([
      "issue_id as pullId",
      "id as reviewId",
      "author_id as reviewerId",
      "state",
      "commit_sha as commit",
      "is_stale as isStale",
      "submitted_at as submittedAt",
    ])
    .where(
      sql<boolean>`id in (select max(id) from reviews where issue_id in (${sql.join(ids)}) and author_id is not null
        and state in ('APPROVED', 'CHANGES_REQUESTED', 'DISMISSED') group by issue_id, author_id) and state <> 'DISMISSED'`,
    )
    .where(isLiveAccount("author_id"))
    .orderBy("id")
    .$castTo<Verdict & { pullId: number }>(),
);

const countUnresolved = compileForIds((db: Db, ids) =>
  db
    .selectFrom("review_threads")
    .select(["issue_id", sql<number>`count(*)`.as("count")])
    .where("issue_id", "in", ids)
    .where(sql<boolean>`is_resolved = 0 and is_pending = 0`)
    .groupBy("issue_id"),
);

export const verdictsOn = (db: Db, { id }: { id: number }): Promise<Verdict[]> => selectVerdicts(db, [id]);

/** What the merge rules ask of each pull request's reviews. A stale approval is dismissed as the stored head moves. */
export async function reviewStandingsOf(db: Db, ids: number[]): Promise<Map<number, ReviewStanding>> {
  const standings = new Map<number, ReviewStanding>(ids.map((id) => [id, { verdicts: [], unresolvedThreads: 0 }]));
  for (const batch of batches(ids)) {
    for (const { pullId, ...verdict } of await selectVerdicts(db, batch))
      found(standings.get(pullId)).verdicts.push(verdict);
    for (const { issue_id, count } of await countUnresolved(db, batch))
      found(standings.get(issue_id)).unresolvedThreads = count;
  }
  return standings;
}

export const reviewStandingOf = async (db: Db, { id }: { id: number }): Promise<ReviewStanding> =>
  found((await reviewStandingsOf(db, [id])).get(id));
