import type { ReleaseReleaseAssetsArgs, RepositoryReleasesArgs, Source } from "@forgeline/contract/graphql";
import { sql } from "kysely";
import { type Db, nameKey } from "../../kernel/db.ts";
import {
  batchedConnection,
  byNumber,
  byText,
  type GraphqlContext,
  groupLoader,
  locatedAt,
  type Nodes,
  nodeType,
  type Resolvers,
  repoKeyLoader,
  rowLoader,
} from "../../kernel/graphql/index.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { hasRepoKey } from "../../kernel/in-repos.ts";
import { type Account, ghost, loadAccount } from "../accounts/index.ts";
import { reactable, removeReaction } from "../reactions/index.ts";
import { loadRef, loadRefTarget } from "../refs/index.ts";
import { type InRepo, loadRepo, type Repo } from "../repos/index.ts";
import { assetDownloadUrl, releasePath } from "./presenters.ts";
import { seesDrafts } from "./queries.ts";
import { asSubject, reactToRelease } from "./reactions.ts";
import { type Asset, type Release, tagRef } from "./tables.ts";

type ShownRelease = InRepo<Release>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    Release: ShownRelease;
    ReleaseAsset: InRepo<Asset & { release: ShownRelease }>;
  }
}

const allReleases = (db: Db) => db.selectFrom("releases").selectAll();
const allAssets = (db: Db) => db.selectFrom("release_assets").selectAll();

const loadRelease = rowLoader(({ db }, ids) => allReleases(db).where("id", "in", ids).execute());
const loadAsset = rowLoader(({ db }, ids) => allAssets(db).where("id", "in", ids).execute());

const shown = (context: GraphqlContext, repo: Repo, release: Release | undefined): ShownRelease | undefined =>
  release?.repo_id === repo.id && (!release.draft || seesDrafts({ ...context, repo }))
    ? { ...release, repo }
    : undefined;

async function findRelease(context: GraphqlContext, repoId: number, id: number): Promise<ShownRelease | undefined> {
  const repo = await loadRepo(context, repoId);
  return repo && shown(context, repo, await loadRelease(context, id));
}

export const nodes = {
  Release: nodeType("RE", ["number", "number"], findRelease),
  ReleaseAsset: nodeType("RA", ["number", "number"], async (context, repoId, id) => {
    const asset = await loadAsset(context, id);
    const release = asset && (await findRelease(context, repoId, asset.release_id));
    return asset && release && { ...asset, release, repo: release.repo };
  }),
} satisfies Nodes;

const releasesOf = batchedConnection(({ db }, args: RepositoryReleasesArgs & { withDrafts: boolean }) => ({
  query: args.withDrafts ? allReleases(db) : allReleases(db).where("draft", "=", 0),
  parent: "repo_id",
  order: [byText(args.orderBy?.field === "NAME" ? sql`coalesce(name, tag_name)` : "created_at"), byNumber("id")],
  direction: args.orderBy?.direction ?? "DESC",
}));

const namingTag = repoKeyLoader(({ db }, keys) =>
  db
    .selectFrom("releases")
    .select(["id", "draft", "repo_id as repoId", "tag_name as key"])
    .where(hasRepoKey("tag_name", keys))
    .execute(),
);

const latestOf = groupLoader(
  ({ db }, ids) => allReleases(db).where("repo_id", "in", ids).where("latest", "=", 1).execute(),
  ({ repo_id }) => repo_id,
);

const assetsOf = batchedConnection(({ db }, { name }: ReleaseReleaseAssetsArgs) => ({
  query: name ? allAssets(db).where("name_key", "=", nameKey(name)) : allAssets(db),
  parent: "release_id",
  order: [byText("name_key")],
}));

const downloadUrl = ({ name, release, repo }: Source<"ReleaseAsset">, _: unknown, { view }: GraphqlContext): string =>
  assetDownloadUrl(name, release, repo, view);

export const resolvers = {
  Repository: {
    releases(repo, args, context) {
      const withDrafts = seesDrafts({ ...context, repo });
      return releasesOf(context, repo.id, { ...args, withDrafts }).map((release) => ({ ...release, repo }));
    },
    async release(repo, { tagName }, context) {
      const [first] = (await namingTag(context, repo, tagName)).toSorted((a, b) => a.draft - b.draft || b.id - a.id);
      return shown(context, repo, await loadRelease(context, first?.id ?? null));
    },
    latestRelease: async (repo, _, context) => shown(context, repo, (await latestOf(context, repo.id))[0]),
  },
  Release: {
    ...locatedAt((release: ShownRelease) => releasePath(release, release.repo)),
    id: ({ repo, id }) => nodeId("RE", repo.id, id),
    ...reactable("Release", {
      column: "release_id",
      table: "releases",
      prefix: "RE",
      operation: "createReleaseReaction",
      viewerCanReact: ({ repo }, context) => context.may("createReleaseReaction", { repo }),
      add: ({ tx }, release, content) => reactToRelease(tx, release.repo, release, content),
      remove: ({ tx }, release, id) => removeReaction(tx, release.repo, asSubject(release), id),
    }),
    description: ({ body }) => body,
    tagName: ({ tag_name }) => tag_name,
    tag: ({ repo, tag_name }, _, context) => loadRef(context, repo, tagRef(tag_name)),
    async tagCommit({ repo, tag_name }, _, context) {
      const target = await loadRefTarget(context, repo, tagRef(tag_name));
      return target?.type === "commit" ? { repo, sha: target.sha } : null;
    },
    isDraft: ({ draft }) => draft === 1,
    isPrerelease: ({ prerelease }) => prerelease === 1,
    isLatest: ({ latest }) => latest === 1,
    immutable: ({ immutable }) => immutable === 1,
    author: ({ author_id }, _, context) => loadAccount(context, author_id),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
    publishedAt: ({ published_at }) => published_at,
    repository: ({ repo }) => repo,
    releaseAssets: (release, args, context) =>
      assetsOf(context, release.id, args).map((asset) => ({ ...asset, release, repo: release.repo })),
  },
  ReleaseAsset: {
    id: ({ repo, id }) => nodeId("RA", repo.id, id),
    contentType: ({ content_type }) => content_type,
    digest: ({ sha256 }) => `sha256:${sha256}`,
    downloadCount: ({ download_count }) => download_count,
    downloadUrl,
    url: downloadUrl,
    // The field is never null, so a deleted account is the ghost, whose profile is empty.
    uploadedBy: async ({ uploader_id, created_at }, _, context) =>
      (await loadAccount(context, uploader_id)) ?? ({ ...ghost, created_at, updated_at: created_at } as Account),
    createdAt: ({ created_at }) => created_at,
    updatedAt: ({ updated_at }) => updated_at,
  },
} satisfies Resolvers;
