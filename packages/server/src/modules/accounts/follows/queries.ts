import { type Expression, type RawBuilder, type SqlBool, sql } from "kysely";
import type { Db } from "../../../kernel/db.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { compilePages, type Page, type Paged } from "../../../platform/db/paging.ts";
import { type AccountRef, accountRefColumns } from "../accounts.ts";

/** For each list, the column of `follows` with the account that it belongs to, and the one with its items. */
export const followLists = {
  followers: { owner: "follows.followed_id", item: "follows.follower_id" },
  following: { owner: "follows.follower_id", item: "follows.followed_id" },
} as const;

export type FollowList = keyof typeof followLists;

/** A condition on `follows`. A suspension hides a follow until it is lifted. A deleted account's rows go at once. */
export const isActiveFollow: RawBuilder<SqlBool> = sql`not exists (select 1 from accounts as party
  where party.id in (follows.follower_id, follows.followed_id) and party.suspended_at is not null)`;

export const followCount = (list: FollowList, accountId: number | Expression<unknown>): RawBuilder<number> =>
  sql`(select count(*) from follows where ${sql.ref(followLists[list].owner)} = ${accountId} and ${isActiveFollow})`;

const selectCounts = compileOnce((db: Db, { id }: { id: number }) =>
  db.selectNoFrom([followCount("followers", id).as("followers"), followCount("following", id).as("following")]),
);

export async function followCounts(db: Db, id: number): Promise<Record<FollowList, number>> {
  const [counts = { followers: 0, following: 0 }] = await selectCounts(db, { id });
  return counts;
}

const pages = compilePages(
  (db: Db, { list, id }: { list: FollowList; id: number }) =>
    db
      .selectFrom("follows")
      .innerJoin("accounts", "accounts.id", followLists[list].item)
      .select(accountRefColumns)
      .where(followLists[list].owner, "=", id)
      .where(isActiveFollow)
      .orderBy("follows.id"),
  ["list"],
);

export const listFollows = (db: Db, list: FollowList, id: number, page: Page): Promise<Paged<AccountRef>> =>
  pages(db, { list, id }, page);

export async function isFollowing(db: Db, follower_id: number, followed_id: number): Promise<boolean> {
  const follow = db.selectFrom("follows").select("id").where(isActiveFollow);
  return Boolean(await follow.where((eb) => eb.and({ follower_id, followed_id })).executeTakeFirst());
}
