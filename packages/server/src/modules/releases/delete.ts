import { releaseFiles } from "../../kernel/stored-files.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { lockTag } from "../refs/index.ts";
import type { Repo } from "../repos/index.ts";
import { chooseLatest } from "./latest.ts";
import { type Release, tagRef } from "./tables.ts";

export async function removeRelease(tx: WriteContext, repo: Repo, release: Release): Promise<void> {
  const { db, now } = tx;
  await tx.emit({ type: "release.deleting", repo, release });
  const assets = db.selectFrom("release_assets").select("id").where("release_id", "=", release.id);
  await releaseFiles(db, "release_asset_id", assets, now);
  await db.deleteFrom("releases").where("id", "=", release.id).execute();
  if (release.immutable) await lockTag(db, repo.id, tagRef(release.tag_name), 1);
  if (release.latest) await chooseLatest(db, repo.id);
}
