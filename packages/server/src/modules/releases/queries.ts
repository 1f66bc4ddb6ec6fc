import type { SelectQueryBuilder } from "kysely";
import type { Db, Tables } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import { holdsLevel, repoRole, type Viewer } from "../access/index.ts";
import { type AccountRef, accountsById } from "../accounts/index.ts";
import { countReactions, type ReactionCounts } from "../reactions/index.ts";
import type { Repo } from "../repos/index.ts";
import type { Asset, Release } from "./tables.ts";

/** A caller in a repository that they may read. */
export interface Reader {
  db: Db;
  repo: Repo;
  viewer: Viewer;
}

/** Both the role and the token must allow a push. */
export const seesDrafts = ({ repo, viewer: { scopes, permissions } }: Reader): boolean =>
  repo.role >= repoRole.write &&
  (scopes?.has(repo.private ? "repo" : "public_repo") ?? holdsLevel(permissions ?? {}, "contents", "write"));

export function selectReleases(
  db: Db,
  repoId: number,
  withDrafts: boolean,
): SelectQueryBuilder<Tables, "releases", Release> {
  const all = db.selectFrom("releases").selectAll().where("repo_id", "=", repoId);
  return withDrafts ? all : all.where("draft", "=", 0);
}

export async function loadRelease(reader: Reader, id: number): Promise<Release> {
  const visible = selectReleases(reader.db, reader.repo.id, seesDrafts(reader));
  return found(await visible.where("id", "=", id).executeTakeFirst());
}

export const findReleaseOfTag = (db: Db, repoId: number, tag: string): Promise<Release | undefined> =>
  selectReleases(db, repoId, true).where("published_tag", "=", tag).executeTakeFirst();

export const findLatestRelease = (db: Db, repoId: number): Promise<Release | undefined> =>
  selectReleases(db, repoId, true).where("latest", "=", 1).executeTakeFirst();

export const selectAssets = (db: Db, releaseIds: number[]): SelectQueryBuilder<Tables, "release_assets", Asset> =>
  db
    .selectFrom("release_assets")
    .selectAll()
    .where("release_id", "in", releaseIds)
    .orderBy("release_id")
    .orderBy("name_key");

export async function loadAsset(reader: Reader, id: number): Promise<{ release: Release; asset: Asset }> {
  const asset = found(await reader.db.selectFrom("release_assets").selectAll().where("id", "=", id).executeTakeFirst());
  return { asset, release: await loadRelease(reader, asset.release_id) };
}

/** What some releases show beside their own rows. */
export interface ReleaseDetails {
  accounts: Map<number | null, AccountRef>;
  assets: Map<number, Asset[]>;
  reactions(releaseId: number): ReactionCounts;
}

export async function loadReleaseDetails(db: Db, releases: Release[]): Promise<ReleaseDetails> {
  const assets = new Map(releases.map(({ id }): [number, Asset[]] => [id, []]));
  const rows = releases.length === 0 ? [] : await selectAssets(db, [...assets.keys()]).execute();
  for (const asset of rows) assets.get(asset.release_id)?.push(asset);
  const people = [...releases.map(({ author_id }) => author_id), ...rows.map(({ uploader_id }) => uploader_id)];
  return {
    assets,
    accounts: await accountsById(db, people),
    reactions: await countReactions(db, "release_id", releases),
  };
}
