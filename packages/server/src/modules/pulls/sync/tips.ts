import { sql } from "kysely";
import { branchRef, readRef } from "../../../git/refs.ts";
import type { Db, Flag } from "../../../kernel/db.ts";
import { Stale } from "../../../kernel/errors.ts";
import { isLiveRepo } from "../../../kernel/soft-deletion.ts";
import { compileOnce } from "../../../platform/db/compiled-query.ts";
import { grantedRole, repoRole } from "../../access/index.ts";
import type { Pull } from "../tables.ts";

/**
 * A private fork's commits reach the base's readers only while the author, who chose to show them, may push there.
 * An app has no role, and opens pull requests only within one account.
 */
const selectFork = compileOnce((db: Db, args: { forkId: number; baseId: number; authorId: number }) =>
  db
    .selectFrom("repos")
    .innerJoin("repos as base", (join) => join.on("base.id", "=", args.baseId))
    .select(
      sql<Flag>`case when repos.suspended = 0 and coalesce(repos.source_id, repos.id) = coalesce(base.source_id, base.id)
        and (repos.private = 0 or ${grantedRole(args.authorId)} >= ${sql.lit(repoRole.write)} or (repos.owner_id = base.owner_id
          and exists (select 1 from accounts where accounts.id = ${args.authorId} and accounts.type = 'Bot')))
        then 1 else 0 end`.as("is_followed"),
    )
    .where("repos.id", "=", args.forkId)
    .where(isLiveRepo),
);

/** A fork is cut off while it is suspended, out of the base's network or on another server. The head then stays where it was. */
export async function headRepoState(db: Db, pull: Pull): Promise<"followed" | "cut off" | "deleted"> {
  const { repo_id: baseId, head_repo_id: forkId, author_id } = pull;
  if (forkId === baseId) return "followed";
  if (pull.head_left_behind) return "cut off";
  const [fork] = forkId === null ? [] : await selectFork(db, { forkId, baseId, authorId: author_id ?? 0 });
  if (!fork) return "deleted";
  return fork.is_followed ? "followed" : "cut off";
}

/** Where the two branches are now. Undefined for one that is gone. */
export interface Tips {
  base: string | undefined;
  head: string | undefined;
}

const selectWritable = compileOnce((db: Db, { id }: { id: number }) =>
  db
    .selectFrom("repos")
    .select("id")
    .where("id", "=", id)
    .where(sql<boolean>`archived = 0 and suspended = 0 and locked_by_id is null`)
    .where(isLiveRepo),
);

/** Undefined if the pull request follows nothing: it is closed, or its repository cannot be changed. */
export async function readTips(db: Db, pull: Pull): Promise<Tips | undefined> {
  if (!pull.is_open || (await selectWritable(db, { id: pull.repo_id })).length === 0) return undefined;
  const base = await readRef(db, pull.repo_id, branchRef(pull.base_ref));
  const state = await headRepoState(db, pull);
  if (state === "cut off") return { base, head: pull.head_sha };
  if (state === "deleted") return { base, head: undefined };
  return { base, head: await readRef(db, pull.head_repo_id ?? 0, branchRef(pull.head_ref)) };
}

export const isAt = (pull: Pull, { base, head }: Tips): boolean => pull.base_sha === base && pull.head_sha === head;

export const branchMoved = (side: "Head" | "Base"): Stale => new Stale(`${side} branch was modified. Try again.`);

/** Call it in the transaction after `settlePull`, on the row as it is there. A push in between starts the request again. */
export async function assertCurrent(db: Db, pull: Pull, sides: "head" | "both" = "both"): Promise<void> {
  const tips = await readTips(db, pull);
  if (tips && tips.head !== pull.head_sha) throw branchMoved("Head");
  if (tips && sides === "both" && tips.base !== pull.base_sha) throw branchMoved("Base");
}
