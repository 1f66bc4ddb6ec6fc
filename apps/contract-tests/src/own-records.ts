import { findAccount } from "@forgeline/server/test-support";
import type { FixtureContext } from "./fixture.ts";

const ownerColumns = {
  issues: "author_id",
  reviews: "author_id",
  review_comments: "author_id",
  issue_comments: "author_id",
  commit_comments: "author_id",
  reactions: "user_id",
} as const;

/** Gives a record to the account that will send the request, as a reader may change only their own. */
export async function makeOwn(
  { world, kind, user }: FixtureContext,
  table: keyof typeof ownerColumns,
  id: number,
): Promise<number> {
  await world.write(async (db) => {
    // A bot's token has just been issued.
    const newestToken = db.selectFrom("tokens").select("actor_id as id").orderBy("tokens.id", "desc");
    const isBot = kind === "installation" || kind === "workflow";
    const caller = await (isBot ? newestToken.executeTakeFirst() : findAccount(db, user));
    await db
      .updateTable(table)
      .set({ [ownerColumns[table]]: caller?.id })
      .where("id", "=", id)
      .execute();
  });
  return id;
}
