import { sql } from "kysely";
import type { Db, Tables } from "../../kernel/db.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";

type Branch = Omit<Tables["branch_pushers"], "pusher_id">;

export const notePusher = compileOnce((db: Db, row: Tables["branch_pushers"]) =>
  db
    .insertInto("branch_pushers")
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(["repo_id", "branch"]).doUpdateSet({ pusher_id: sql`excluded.pusher_id` }),
    ),
);

export const forgetPusher = compileOnce((db: Db, { repo_id, branch }: Branch) =>
  db.deleteFrom("branch_pushers").where("repo_id", "=", repo_id).where("branch", "=", branch),
);

const selectPusher = compileOnce((db: Db, { repo_id, branch }: Branch) =>
  db.selectFrom("branch_pushers").select("pusher_id").where("repo_id", "=", repo_id).where("branch", "=", branch),
);

export const lastPusherId = async (db: Db, repoId: number | null, branch: string): Promise<number | undefined> =>
  repoId === null ? undefined : (await selectPusher(db, { repo_id: repoId, branch }))[0]?.pusher_id;
