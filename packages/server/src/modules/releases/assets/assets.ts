import { type Db, nameKey, stamps } from "../../../kernel/db.ts";
import { alreadyTaken, Invalid } from "../../../kernel/errors.ts";
import { attachFile, releaseFiles, type StoredFile } from "../../../kernel/stored-files.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import { countRows } from "../../../platform/db/paging.ts";
import { selectAssets } from "../queries.ts";
import type { Asset, Release } from "../tables.ts";
import { safeAssetName } from "./names.ts";

const maxAssets = 1000;

function assertMutable({ immutable }: Release, message: string): void {
  if (immutable) throw new Invalid({ field: "release", message }, message);
}

export const findAssetNamed = (db: Db, releaseId: number, name: string): Promise<Asset | undefined> =>
  selectAssets(db, [releaseId]).where("name_key", "=", nameKey(name)).executeTakeFirst();

async function freeName(db: Db, release: Release, sent: string, ownId?: number): Promise<string> {
  const name = safeAssetName(sent);
  const holder = await findAssetNamed(db, release.id, name);
  if (holder && holder.id !== ownId) throw alreadyTaken("name", name)();
  return name;
}

/** Runs before the upload is read, and again in the transaction. Gives the name that the asset gets. */
export async function checkAssetUpload(db: Db, release: Release, sentName: string): Promise<string> {
  assertMutable(release, "Cannot upload assets to an immutable release.");
  const name = await freeName(db, release, sentName);
  if ((await countRows(selectAssets(db, [release.id]))) >= maxAssets)
    throw new Invalid({ field: "file_count", message: `file_count limited to ${maxAssets} assets per release` });
  return name;
}

async function touch({ db, now }: WriteContext, { id }: Release): Promise<void> {
  await db.updateTable("releases").set({ updated_at: now }).where("id", "=", id).execute();
}

export interface NewAsset {
  name: string;
  label?: string;
  contentType: string;
  file: StoredFile & { sha256: string };
}

export async function addAsset(tx: WriteContext, release: Release, { file, ...sent }: NewAsset): Promise<Asset> {
  const { db, actor, now } = tx;
  const name = await checkAssetUpload(db, release, sent.name);
  if (file.size === 0) throw new Invalid({ field: "size", message: "size must be greater than or equal to 1" });
  const asset = await db
    .insertInto("release_assets")
    .values({
      release_id: release.id,
      uploader_id: actor?.id ?? null,
      name,
      name_key: nameKey(name),
      label: sent.label ?? "",
      content_type: sent.contentType,
      size: file.size,
      sha256: file.sha256,
      ...stamps(now),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await attachFile(db, file.id, "release_asset_id", asset.id);
  await touch(tx, release);
  return asset;
}

export async function editAsset(
  tx: WriteContext,
  release: Release,
  asset: Asset,
  sent: { name?: string; label?: string | null },
): Promise<Asset> {
  const { db, now } = tx;
  assertMutable(release, "Cannot update assets of an immutable release.");
  const name = sent.name === undefined ? asset.name : await freeName(db, release, sent.name, asset.id);
  await touch(tx, release);
  return db
    .updateTable("release_assets")
    .set({ name, name_key: nameKey(name), label: sent.label, updated_at: now })
    .where("id", "=", asset.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function removeAsset(tx: WriteContext, release: Release, { id }: Asset): Promise<void> {
  assertMutable(release, "Cannot delete asset from an immutable release.");
  await releaseFiles(tx.db, "release_asset_id", [id], tx.now);
  await tx.db.deleteFrom("release_assets").where("id", "=", id).execute();
  await touch(tx, release);
}
