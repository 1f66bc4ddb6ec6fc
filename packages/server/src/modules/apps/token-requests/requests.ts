import type { Db, ForgeStore } from "../../../kernel/db.ts";
import { Invalid, NotFound } from "../../../kernel/errors.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { timestamp } from "../../../platform/clock.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import type { Org } from "../../orgs/index.ts";
import type { Token } from "../tables.ts";
import { unknownTokens } from "./queries.ts";

/** For a token that has just been issued. */
export async function addRequestReason({ db }: WriteContext, token: Token, reason: string): Promise<void> {
  if (token.approval !== "pending") {
    throw new Invalid({ field: "reason", message: "Only a token whose approval is pending has a reason." });
  }
  await db.insertInto("token_requests").values({ token_id: token.id, reason }).execute();
}

type Review = "approve" | "deny";

/** They then read only public data, for good. */
export async function denyTokens(db: Db, ids: number[]): Promise<void> {
  await db.updateTable("tokens").set({ approval: "denied" }).where("id", "in", ids).execute();
  await db.deleteFrom("token_requests").where("token_id", "in", ids).execute();
}

async function settle({ db, now }: WriteContext, ids: number[], review: Review): Promise<void> {
  if (review === "deny") return denyTokens(db, ids);
  await db.updateTable("tokens").set({ approval: "approved" }).where("id", "in", ids).execute();
  await db
    .insertInto("token_requests")
    .values([...new Set(ids)].map((token_id) => ({ token_id, approved_at: now })))
    .onConflict((conflict) => conflict.column("token_id").doUpdateSet({ approved_at: now, reason: null }))
    .execute();
}

export async function reviewRequest(tx: WriteContext, org: Org, id: number, review: Review): Promise<void> {
  if ((await unknownTokens(tx.db, org, "pending", [id])).length > 0) throw new NotFound();
  await settle(tx, [id], review);
}

/** Reviews all of them, or none. */
export async function reviewRequests(tx: WriteContext, org: Org, ids: number[], review: Review): Promise<void> {
  const unknown = await unknownTokens(tx.db, org, "pending", ids);
  if (unknown.length > 0) {
    const message = `These are not pending requests to the organization: ${unknown.join(", ")}.`;
    throw new Invalid({ field: "pat_request_ids", code: "invalid", message });
  }
  await settle(tx, ids, review);
}

const minute = 60_000;

/** Whether an organization can review the token, and so see its last use. */
export const isReviewable = ({ kind, approval, resource_owner_id, actor_id }: Token): boolean =>
  kind === "fine-grained" && approval !== "denied" && resource_owner_id !== actor_id;

const selectLastUse = compileOnce((db: Db, { tokenId }: { tokenId: number }) =>
  db
    .selectFrom("tokens")
    .leftJoin("token_requests", "token_requests.token_id", "tokens.id")
    .select("token_requests.last_used_at")
    .where("tokens.id", "=", tokenId)
    .where("approval", "!=", "denied"),
);

/** Bookkeeping beside a request. It writes at most once a minute, as each write syncs the disk. */
export async function recordTokenUse(store: ForgeStore, tokenId: number, now: number): Promise<void> {
  const isDue = async (db: Db): Promise<boolean> => {
    const [token] = await selectLastUse(db, { tokenId });
    return token !== undefined && (token.last_used_at ?? "") <= timestamp(now - minute);
  };
  if (!(await isDue(store.read))) return;
  await store.write(async (db) => {
    // While this waited, the token may have been used, reviewed or revoked.
    if (!(await isDue(db))) return;
    const last_used_at = timestamp(now);
    await db
      .insertInto("token_requests")
      .values({ token_id: tokenId, last_used_at })
      .onConflict((conflict) => conflict.column("token_id").doUpdateSet({ last_used_at }))
      .execute();
  });
}
