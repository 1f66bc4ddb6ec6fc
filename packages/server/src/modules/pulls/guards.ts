import type { Db } from "../../kernel/db.ts";
import { Forbidden, Invalid } from "../../kernel/errors.ts";
import { repoRole } from "../access/index.ts";
import { type AccountRef, findAccount } from "../accounts/index.ts";
import type { Repo } from "../repos/index.ts";
import { type Branches, openBetween } from "./store.ts";
import type { Pull } from "./tables.ts";

// Clients recognize the sentences of these refusals, so they follow GitHub's.

export const refused = (message: string, field?: string): Invalid => new Invalid({ field, message });

export function assertAuthorOrWriter(actor: AccountRef, repo: Repo, { author_id }: Pick<Pull, "author_id">): void {
  if (author_id !== actor.id && repo.role < repoRole.write)
    throw new Forbidden("Must be the author or have push access to repository");
}

/** `id` is that of a pull request that does not count. */
export async function assertNoOtherOpen(
  db: Db,
  branches: Branches & Pick<Pull, "head_owner_id"> & { id?: number },
): Promise<void> {
  if (!(await openBetween(db, branches)).some(({ id }) => id !== branches.id)) return;
  const owner = await findAccount(db, branches.head_owner_id ?? 0);
  throw refused(`A pull request already exists for ${owner?.login}:${branches.head_ref}.`);
}
