import type { Db } from "../../kernel/db.ts";
import { Conflict } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { ownerRequiresImmutableReleases, type Repo } from "../repos/index.ts";

/** Whether a release that is published now becomes immutable. */
export async function immutabilityOf(db: Db, repo: Repo): Promise<{ enabled: boolean; enforced_by_owner: boolean }> {
  const enforced_by_owner = await ownerRequiresImmutableReleases(db, repo);
  const own = db.selectFrom("immutable_release_settings").select("repo_id").where("repo_id", "=", repo.id);
  return { enabled: enforced_by_owner || (await own.executeTakeFirst()) !== undefined, enforced_by_owner };
}

export async function enableImmutability({ db }: WriteContext, repo: Pick<Repo, "id">): Promise<void> {
  const insert = db.insertInto("immutable_release_settings").values({ repo_id: repo.id });
  await insert.onConflict((conflict) => conflict.doNothing()).execute();
}

export async function disableImmutability({ db }: WriteContext, repo: Repo): Promise<void> {
  if (await ownerRequiresImmutableReleases(db, repo))
    throw new Conflict("Immutable releases are enforced by the repository's owner.");
  await db.deleteFrom("immutable_release_settings").where("repo_id", "=", repo.id).execute();
}
