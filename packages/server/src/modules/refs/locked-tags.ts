import type { Db, Flag } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";

// The tags of immutable releases. A lock is never lifted and nobody bypasses it, so the name never means another commit.

declare module "../../kernel/db.ts" {
  interface Tables {
    /** `name` is whole, as in `refs/tags/v1`. */
    locked_tags: { repo_id: number; name: string; deletable: Flag };
  }
}

/** The tag can no longer be moved or created. Call it again to change whether it can be deleted. */
export async function lockTag(db: Db, repoId: number, name: string, deletable: Flag): Promise<void> {
  await db
    .insertInto("locked_tags")
    .values({ repo_id: repoId, name, deletable })
    .onConflict((conflict) => conflict.columns(["repo_id", "name"]).doUpdateSet({ deletable }))
    .execute();
}

export const findTagLock = (db: Db, repoId: number, name: string): Promise<{ deletable: Flag } | undefined> =>
  db
    .selectFrom("locked_tags")
    .select("deletable")
    .where("repo_id", "=", repoId)
    .where("name", "=", name)
    .executeTakeFirst();

export async function assertNotLocked(db: Db, repoId: number, name: string, to: string | null): Promise<void> {
  const lock = name.startsWith("refs/tags/") && (await findTagLock(db, repoId, name));
  if (!lock || (lock.deletable && to === null)) return;
  const message = lock.deletable
    ? "This tag was used by an immutable release, so it cannot be moved or created again"
    : "This tag belongs to an immutable release, so it cannot be moved or deleted";
  throw new Invalid({ resource: "Reference", field: "ref", message }, message);
}
