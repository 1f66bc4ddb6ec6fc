import type { Db } from "../../kernel/db.ts";
import type { Actor, WriteContext } from "../../kernel/write.ts";
import { countRows, type Select } from "../../platform/db/paging.ts";
import type { Gist } from "./tables.ts";

const starsOf = (db: Db, gist: Gist): Select<{ id: number }> =>
  db.selectFrom("gist_stars").select("id").where("gist_id", "=", gist.id);

export const countStars = (db: Db, gist: Gist): Promise<number> => countRows(starsOf(db, gist));

export const hasStarred = async (db: Db, userId: number, gist: Gist): Promise<boolean> =>
  (await starsOf(db, gist).where("user_id", "=", userId).executeTakeFirst()) !== undefined;

export async function addStar({ db, actor }: WriteContext<Actor>, gist: Gist): Promise<void> {
  const insert = db.insertInto("gist_stars").values({ gist_id: gist.id, user_id: actor.id });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function removeStar({ db, actor }: WriteContext<Actor>, gist: Gist): Promise<void> {
  await db.deleteFrom("gist_stars").where("gist_id", "=", gist.id).where("user_id", "=", actor.id).execute();
}
