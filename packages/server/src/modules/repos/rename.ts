import { batches, type Db, nameKey } from "../../kernel/db.ts";
import { Invalid } from "../../kernel/errors.ts";
import type { Account } from "../accounts/index.ts";
import type { Repo } from "./lookup.ts";
import { isNameTaken, nameTaken, normalizeRepoName } from "./names.ts";
import { changeRepo } from "./store.ts";
import type { RepoRow } from "./tables.ts";

/** Makes each current name redirect to its repository, until another repository takes that name. */
export async function redirectNames(db: Db, owner: string, repos: Pick<RepoRow, "id" | "name">[]): Promise<void> {
  for (const batch of batches(repos)) {
    await db
      .insertInto("repo_redirects")
      .values(batch.map(({ id, name }) => ({ full_name_key: nameKey(`${owner}/${name}`), repo_id: id })))
      .onConflict((conflict) =>
        conflict.column("full_name_key").doUpdateSet((eb) => ({ repo_id: eb.ref("excluded.repo_id") })),
      )
      .execute();
  }
}

/** `owner` still has the old login. */
export async function followOwnerRename(db: Db, owner: Account, now: string): Promise<void> {
  const query = db.updateTable("repos").set({ updated_at: now }).where("owner_id", "=", owner.id);
  await redirectNames(db, owner.login, await query.returning(["id", "name"]).execute());
}

export async function renameRepo(db: Db, repo: Repo, asked: string, now: string): Promise<void> {
  const name = normalizeRepoName(asked);
  if (nameKey(name) !== repo.name_key) {
    if (await isNameTaken(db, repo.owner_id, name)) throw new Invalid(nameTaken);
    await redirectNames(db, repo.owner_login, [repo]);
  }
  await changeRepo(db, repo.id, { name, name_key: nameKey(name) }, now);
}
