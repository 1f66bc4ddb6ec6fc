import { sql } from "kysely";
import type { Db, Flag } from "../../../kernel/db.ts";
import { isLiveAccount } from "../../../kernel/soft-deletion.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";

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

const selectVerdicts = compileOnce((db: Db, { id }: { id: number }) =>
  db
    .selectFrom("reviews")
    .select([
      "id as reviewId",
      "author_id as reviewerId",
      "state",
      "commit_sha as commit",
      "is_stale as isStale",
      "submitted_at as submittedAt",
    ])
    .where(
      sql<boolean>`id in (select max(id) from reviews where issue_id = ${id} and author_id is not null
        and state in ('APPROVED', 'CHANGES_REQUESTED', 'DISMISSED') group by author_id) and state <> 'DISMISSED'`,
    )
    .where(isLiveAccount("author_id"))
    .orderBy("id")
    .$castTo<Verdict>(),
);

const countUnresolved = compileOnce((db: Db, { id }: { id: number }) =>
  db
    .selectFrom("review_threads")
    .select(sql<number>`count(*)`.as("count"))
    .where("issue_id", "=", id)
    .where(sql<boolean>`is_resolved = 0 and is_pending = 0`),
);

export const verdictsOn = async (db: Db, { id }: { id: number }): Promise<Verdict[]> => [
  ...(await selectVerdicts(db, { id })),
];

/** What the merge rules ask of a pull request's reviews. A stale approval is dismissed as the stored head moves. */
export async function reviewStandingOf(db: Db, pull: { id: number }): Promise<ReviewStanding> {
  const [unresolved] = await countUnresolved(db, { id: pull.id });
  return { verdicts: await verdictsOn(db, pull), unresolvedThreads: unresolved?.count ?? 0 };
}
