import { sql } from "kysely";
import { batches, type Db } from "../../domain/db.ts";
import { found, NotFound } from "../../domain/errors.ts";
import type { SshKey } from "../../domain/ssh-keys/table.ts";
import { normalizeTime } from "../../platform/clock.ts";
import { type Page, type Paged, paginate } from "../../platform/paging.ts";

/** The names are those of a deploy key's repository. */
export type ListedKey = SshKey & { owner_login: string | null; repo_name: string | null };

const orders = {
  created: sql`ssh_keys.created_at`,
  updated: sql`ssh_keys.updated_at`,
  // Databases disagree on where null sorts.
  accessed: sql`coalesce(ssh_keys.last_used, '')`,
};

interface KeyFilter {
  sort: keyof typeof orders;
  direction: "asc" | "desc";
  since?: string;
}

export function allKeys(db: Db, { sort, direction, since }: KeyFilter, page: Page): Promise<Paged<ListedKey>> {
  const query = db
    .selectFrom("ssh_keys")
    .leftJoin("repos", "repos.id", "ssh_keys.repo_id")
    .leftJoin("accounts", "accounts.id", "repos.owner_id")
    .selectAll("ssh_keys")
    .select(["accounts.login as owner_login", "repos.name as repo_name"])
    .orderBy(orders[sort], direction)
    .orderBy("ssh_keys.id", direction);
  return paginate(since === undefined ? query : query.where("last_used", ">", normalizeTime(since)), page);
}

/** Refuses if one is missing, which undoes the rest. */
export async function removeKeys(db: Db, ids: number[]): Promise<void> {
  for (const batch of batches([...new Set(ids)])) {
    const removed = await db.deleteFrom("ssh_keys").where("id", "in", batch).returning("id").execute();
    if (removed.length < batch.length) throw new NotFound();
  }
}

export async function markKeyUsed(db: Db, id: number, now: string): Promise<void> {
  const query = db.updateTable("ssh_keys").set({ last_used: now, updated_at: now }).where("id", "=", id);
  found(await query.returning("id").executeTakeFirst());
}
