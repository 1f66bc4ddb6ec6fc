import type { Db } from "../../kernel/db.ts";
import { timestamp } from "../../platform/clock.ts";
import { keepsObjects } from "../hidden-repos.ts";
import { markCruft, ordinaryPacksOf } from "../packs/cruft.ts";
import { attachPack, detachPack } from "../packs/repo-packs.ts";
import type { Pack } from "../packs/tables.ts";
import type { GitContext } from "../program/context.ts";

export const repoExists = async (db: Db, repoId: number): Promise<boolean> =>
  Boolean(await db.selectFrom("repos").select("id").where("id", "=", repoId).where(keepsObjects).executeTakeFirst());

export interface PackSwap {
  add?: Pack;
  /** Ordinary packs, all of whose objects are in the new ones. */
  remove?: Pack[];
  /** New packs, or ones that the repository has, which are to become cruft. */
  cruft?: { packs: Pack[]; expiresAt: string };
}

/** Changes which packs hold a repository's objects, in one transaction. If another run came first, it does nothing. */
export function swapPacks({ services }: GitContext, repoId: number, swap: PackSwap): Promise<void> {
  const { add, remove = [], cruft } = swap;
  return services.store.write(async (db) => {
    const now = timestamp(services.clock.now());
    const present = new Set((await ordinaryPacksOf(db, repoId).execute()).map(({ pack_id }) => pack_id));
    if (!(await repoExists(db, repoId)) || !remove.every(({ id }) => present.has(id))) return;
    for (const pack of remove) await detachPack(db, repoId, pack, now);
    if (add) await attachPack(db, repoId, add, now);
    for (const pack of cruft?.packs ?? []) {
      await attachPack(db, repoId, pack, now);
      await markCruft(db, repoId, pack, cruft?.expiresAt ?? now);
    }
  });
}
