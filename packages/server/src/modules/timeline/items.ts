import { batches, type Db } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import type { ItemDetails, TimelineItem } from "./tables.ts";

type Optional = Partial<Omit<TimelineItem, "id" | "details" | "once_key">> & { details?: ItemDetails };

/** An item, without what its transaction and its issue say. */
export type Step = Optional & Pick<TimelineItem, "event">;
export type NewItem = Step & Pick<TimelineItem, "issue_id" | "repo_id" | "created_at">;

function onceKey({ event, commit_sha, source_repo_id, source_issue_id }: NewItem): string | null {
  if (event === "cross-referenced") return `${event} ${source_issue_id}`;
  return event === "committed" || event === "referenced" ? `${event} ${commit_sha} ${source_repo_id ?? 0}` : null;
}

/** Items of one time keep this order. A commit or a cross-reference that its issue has already is skipped. */
export async function addItems(db: Db, items: NewItem[]): Promise<void> {
  for (const batch of batches(items)) {
    const rows = batch.map((item) => ({
      ...item,
      details: item.details && JSON.stringify(item.details),
      once_key: onceKey(item),
    }));
    await db
      .insertInto("timeline_items")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** Adds what the transaction's actor does now to `issue`, unless a step names another actor or issue. */
export const record = (tx: WriteContext, issue: { id: number; repo_id: number }, steps: Step[]): Promise<void> =>
  addItems(
    tx.db,
    steps.map((step) => ({
      issue_id: issue.id,
      repo_id: issue.repo_id,
      actor_id: tx.actor?.id ?? null,
      created_at: tx.now,
      ...step,
    })),
  );
