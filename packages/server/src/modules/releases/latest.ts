import type { Schemas } from "@forgeline/contract";
import type { Db } from "../../kernel/db.ts";
import { highestVersionFirst } from "../refs/index.ts";
import { isFull, type Release } from "./tables.ts";

const maxCompared = 1000;

/** The full release with the highest version, among those of the newest day. */
async function byDateAndVersion(db: Db, repoId: number, exceptId = 0): Promise<number | undefined> {
  const newest = await db
    .selectFrom("releases")
    .select(["id", "tag_name", "created_at"])
    .where((eb) => eb.and({ repo_id: repoId, draft: 0, prerelease: 0 }))
    .where("id", "!=", exceptId)
    .orderBy("created_at", "desc")
    .orderBy("id", "desc")
    .limit(maxCompared)
    .execute();
  const day = newest[0]?.created_at.slice(0, 10) ?? "";
  const sameDay = newest.filter(({ created_at }) => created_at.startsWith(day));
  return highestVersionFirst(sameDay.map(({ id, tag_name }) => ({ id, name: tag_name.replace(/^v/i, "") })))[0]?.id;
}

async function mark(db: Db, repo_id: number, id: number | undefined): Promise<void> {
  await db
    .updateTable("releases")
    .set({ latest: null })
    .where((eb) => eb.and({ repo_id, latest: 1 }))
    .execute();
  if (id) await db.updateTable("releases").set({ latest: 1 }).where("id", "=", id).execute();
}

export const chooseLatest = async (db: Db, repoId: number): Promise<void> =>
  mark(db, repoId, await byDateAndVersion(db, repoId));

/** Call it after storing a release. Without a `wish`, a full release keeps its place. */
export async function settleLatest(db: Db, release: Release, wish: Schemas["MakeLatest"] | undefined): Promise<void> {
  const { id, repo_id } = release;
  if (!isFull(release)) return release.latest ? chooseLatest(db, repo_id) : undefined;
  if (wish === "true") return mark(db, repo_id, id);
  if (wish === "legacy") return chooseLatest(db, repo_id);
  if (wish !== "false") return;
  const current = await db
    .selectFrom("releases")
    .select("id")
    .where((eb) => eb.and({ repo_id, latest: 1 }))
    .executeTakeFirst();
  if (!current || current.id === id) await mark(db, repo_id, (await byDateAndVersion(db, repo_id, id)) ?? id);
}
