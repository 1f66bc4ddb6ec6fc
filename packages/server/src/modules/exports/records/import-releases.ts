import type * as z from "zod";
import { findRef } from "../../../git/refs.ts";
import { flag, nameKey } from "../../../kernel/db.ts";
import { attachFile, fileOf } from "../../../kernel/stored-files.ts";
import { UserError } from "../../../platform/user-error.ts";
import { lockTag } from "../../refs/index.ts";
import { chooseLatest, keepTarget, tagRef } from "../../releases/index.ts";
import { receiveFile } from "../large-files.ts";
import type { releaseSchema } from "./release-format.ts";
import { appearsTwice, importReactions, link, linked, type RepoImport } from "./repo-import.ts";

export async function importRelease(target: RepoImport, record: z.infer<typeof releaseSchema>): Promise<void> {
  const { db, repo, people } = target;
  const { author, assets, reactions, latest, ...columns } = record;
  const isLatest = latest && !record.draft && !record.prerelease;
  // Two claim it if it changed hands while the export ran.
  if (isLatest)
    await db
      .updateTable("releases")
      .set({ latest: null })
      .where((eb) => eb.and({ repo_id: repo.id, latest: 1 }))
      .execute();
  const { id: release_id } = await db
    .insertInto("releases")
    .values({
      ...columns,
      repo_id: repo.id,
      author_id: await people.authorId(author),
      published_tag: record.draft ? null : record.tag_name,
      latest: isLatest ? 1 : null,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(appearsTwice(`release of ${record.tag_name}`));
  await importReactions(target, { column: "release_id", id: release_id }, reactions);
  for (const { key, uploader, ...asset } of assets) {
    const { id } = await db
      .insertInto("release_assets")
      .values({ ...asset, release_id, name_key: nameKey(asset.name), uploader_id: await people.authorId(uploader) })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirstOrThrow(appearsTwice(`asset ${asset.name}`));
    link(target, "asset", key, id);
  }
}

export async function importAssetContent(
  target: RepoImport,
  key: number,
  chunks: AsyncIterable<Buffer>,
): Promise<void> {
  const { db, repo } = target;
  const id = linked(target, "asset", key);
  if (await fileOf(db, "release_asset_id", id)) throw new UserError("It appears twice.");
  const asset = db.selectFrom("release_assets").select(["size", "sha256"]).where("id", "=", id);
  const { size, sha256 } = await asset.executeTakeFirstOrThrow();
  const file = await receiveFile(db, repo, chunks);
  if (file.sha256 !== sha256 || file.size !== size)
    throw new UserError("Its content does not match the asset's size and sha256.");
  await attachFile(db, file.id, "release_asset_id", id);
}

/** Call it after the refs are set. A release whose tag is missing becomes a draft, as it does when the tag is deleted. */
export async function finishReleases({ db, repo, links, lockedTags, report }: RepoImport): Promise<void> {
  for (const [key, id] of links.asset) {
    if (!(await fileOf(db, "release_asset_id", id)))
      throw new UserError(`The archive lacks release-assets/${repo.name}/${key}.`);
  }
  const published = db.selectFrom("releases").where((eb) => eb.and({ repo_id: repo.id, draft: 0 }));
  const inUse = new Set<string>();
  for (const { id, tag_name, immutable } of await published.select(["id", "tag_name", "immutable"]).execute()) {
    if (await findRef(db, repo.id, tagRef(tag_name))) {
      if (immutable) inUse.add(tag_name);
      continue;
    }
    const asDraft = { draft: 1, immutable: 0, published_tag: null, published_at: null, latest: null } as const;
    await db.updateTable("releases").set(asDraft).where("id", "=", id).execute();
    report.add(repo, "The tags of these releases, which are drafts instead", [tag_name]);
  }
  const drafts = db.selectFrom("releases").where((eb) => eb.and({ repo_id: repo.id, draft: 1 }));
  for (const { id, target_commitish } of await drafts.select(["id", "target_commitish"]).execute()) {
    const draft_sha = await keepTarget(db, repo, target_commitish);
    await db.updateTable("releases").set({ draft_sha }).where("id", "=", id).execute();
  }
  if (!(await published.select("id").where("latest", "=", 1).executeTakeFirst())) await chooseLatest(db, repo.id);
  for (const tag of new Set([...lockedTags, ...inUse])) await lockTag(db, repo.id, tagRef(tag), flag(!inUse.has(tag)));
}
