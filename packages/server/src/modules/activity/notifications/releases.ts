import type { Db } from "../../../kernel/db.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Release } from "../../releases/index.ts";
import { deliverToFollowers } from "./delivery.ts";

export async function notifyOfRelease({ db, actor, now }: WriteContext, { id, repo_id }: Release): Promise<void> {
  const subject = await db
    .insertInto("subjects")
    .values({ repo_id, type: "Release", release_id: id })
    .returning(["id", "repo_id"])
    .executeTakeFirstOrThrow();
  await deliverToFollowers(db, subject, actor?.id ?? 0, now);
}

/** For a release that is a draft again, which most of those who were notified may not see. */
export async function dropReleaseThreads(db: Db, { id }: Release): Promise<void> {
  await db.deleteFrom("subjects").where("release_id", "=", id).execute();
}
