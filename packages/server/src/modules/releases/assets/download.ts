import type { DownloadKind } from "../../../kernel/http/downloads.ts";
import type { Services } from "../../../kernel/services.ts";
import { fileOf, readFile, type StoredFile } from "../../../kernel/stored-files.ts";
import { inOpenRepo } from "../../repos/index.ts";
import { findReleaseOfTag, loadRelease, type Reader } from "../queries.ts";
import type { Asset } from "../tables.ts";
import { findAssetNamed } from "./assets.ts";

/** The asset at a `browser_download_url`. `slug` is a tag, or `untagged-` and the id of a draft. */
export async function findAssetToDownload(reader: Reader, slug: string, name: string): Promise<Asset | undefined> {
  const { db, repo } = reader;
  const id = /^untagged-(\d{1,15})$/.exec(slug)?.[1];
  const release = (await findReleaseOfTag(db, repo.id, slug)) ?? (id && (await loadRelease(reader, Number(id))));
  return release ? findAssetNamed(db, release.id, name) : undefined;
}

/** Counts once the first byte is asked for, so a HEAD does not count. A full disk must not stop a download. */
async function* readCounted({ store, logger }: Services, assetId: number, file: StoredFile): AsyncGenerator<Buffer> {
  await store
    .write((db) =>
      db
        .updateTable("release_assets")
        .set((eb) => ({ download_count: eb("download_count", "+", 1) }))
        .where("id", "=", assetId)
        .execute(),
    )
    .catch((error) => logger.warn("a download was not counted", { asset_id: assetId, cause: String(error) }));
  yield* readFile(store.read, file);
}

export const assetFiles: DownloadKind = {
  noun: "release asset",
  folder: "/downloads/release-assets",
  extension: "",
  // Never the uploader's type, which could make a browser run the file on this origin.
  contentType: "application/octet-stream",
  async open(id, { db, services }) {
    const asset = await db
      .selectFrom("release_assets")
      .innerJoin("releases", "releases.id", "release_id")
      .select(["release_assets.id", "release_assets.name"])
      .where("release_assets.id", "=", Number(id))
      .where(inOpenRepo("releases"))
      .executeTakeFirst();
    const file = asset && (await fileOf(db, "release_asset_id", asset.id));
    return asset && file && { filename: asset.name, size: file.size, chunks: readCounted(services, asset.id, file) };
  },
};
