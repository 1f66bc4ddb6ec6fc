import { fileOf, readFile } from "../../../kernel/stored-files.ts";
import { tagRef } from "../../releases/index.ts";
import type { Written } from "../format-parts.ts";
import type { TarEntry } from "../tarball.ts";
import type { lockedTagSchema, releaseSchema } from "./release-format.ts";
import { byParent, idsOf, newKey, optionalLoginOf, pagesBy, type RepoExport, reactionsOf } from "./repo-export.ts";

export async function* releasePages({
  db,
  repo,
  flags,
  links,
}: RepoExport): AsyncGenerator<Written<typeof releaseSchema>[]> {
  if (flags.exclude_releases) return;
  const releases = db
    .selectFrom("releases")
    .select(["id", "tag_name", "target_commitish", "name", "body", "draft", "prerelease", "immutable", "make_latest"])
    .select([optionalLoginOf("author_id").as("author"), "latest", "published_at", "created_at", "updated_at"])
    .where("repo_id", "=", repo.id);
  const assets = db
    .selectFrom("release_assets")
    .select(["id", "release_id as parent", "name", "label", "content_type", "size", "sha256", "download_count"])
    .select([optionalLoginOf("uploader_id").as("uploader"), "created_at", "updated_at"])
    .orderBy("id");
  for await (const rows of pagesBy("id", releases)) {
    const reactions = await reactionsOf(db, "release_id", rows);
    const assetsOf = byParent(
      flags.exclude_attachments ? [] : await assets.where("release_id", "in", idsOf(rows)).execute(),
    );
    yield rows.map(({ id, ...release }) => ({
      ...release,
      draft: release.draft === 1,
      prerelease: release.prerelease === 1,
      immutable: release.immutable === 1,
      latest: release.latest === 1,
      assets: assetsOf(id).map(({ id, ...asset }) => ({ key: newKey(links.asset, id), ...asset })),
      reactions: reactions(id),
    }));
  }
}

/** The content of the assets that have been written, a chunk at a time. */
export async function* assetEntries({ db, repo, links }: RepoExport): AsyncGenerator<TarEntry> {
  for (const [id, key] of links.asset) {
    const file = await fileOf(db, "release_asset_id", id ?? 0);
    if (!file) throw new Error(`A release asset of ${repo.name} was deleted while it was being exported.`);
    yield { path: `release-assets/${repo.name}/${key}`, content: { size: file.size, pieces: readFile(db, file) } };
  }
}

export async function* lockedTagPages({ db, repo }: RepoExport): AsyncGenerator<Written<typeof lockedTagSchema>[]> {
  for await (const rows of pagesBy("name", db.selectFrom("locked_tags").select("name").where("repo_id", "=", repo.id)))
    yield rows.map(({ name }) => ({ tag: name.slice(tagRef("").length) }));
}
