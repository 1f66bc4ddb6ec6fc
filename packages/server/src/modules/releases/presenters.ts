import type { Schemas } from "@forgeline/contract";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { uploadsPrefix } from "../../kernel/http/target.ts";
import type { View } from "../../kernel/http/view.ts";
import { type AccountRef, ghost, presentUser } from "../accounts/index.ts";
import { presentReactionRollup } from "../reactions/index.ts";
import { encodePath } from "../refs/index.ts";
import { fullName, type Repo, repoUrl } from "../repos/index.ts";
import type { ReleaseDetails } from "./queries.ts";
import type { Asset, Release } from "./tables.ts";

/** Drafts may share a tag's name, so their URLs hold their id. */
const slugOf = ({ id, draft, tag_name }: Release): string => (draft ? `untagged-${id}` : encodePath(tag_name));

export const releasePath = (release: Release, repo: Repo): string =>
  `${accountPath(fullName(repo))}/releases/tag/${slugOf(release)}`;

export const assetDownloadUrl = (name: string, release: Release, repo: Repo, { web }: Pick<View, "web">): string =>
  `${web}${accountPath(fullName(repo))}/releases/download/${slugOf(release)}/${encodeURIComponent(name)}`;

export const presentAsset = (
  asset: Asset,
  uploader: AccountRef | undefined,
  release: Release,
  repo: Repo,
  view: View,
): Renderable<Schemas["ReleaseAsset"]> => ({
  url: `${repoUrl(repo, view)}/releases/assets/${asset.id}`,
  id: asset.id,
  node_id: nodeId("RA", repo.id, asset.id),
  name: asset.name,
  label: asset.label,
  uploader: uploader ? presentUser(uploader, view) : null,
  content_type: asset.content_type,
  state: "uploaded",
  size: asset.size,
  digest: `sha256:${asset.sha256}`,
  download_count: asset.download_count,
  created_at: asset.created_at,
  updated_at: asset.updated_at,
  browser_download_url: assetDownloadUrl(asset.name, release, repo, view),
});

export const releaseUrl = ({ id }: Pick<Release, "id">, repo: Repo, view: View): string =>
  `${repoUrl(repo, view)}/releases/${id}`;

export function presentRelease(
  release: Release,
  repo: Repo,
  details: ReleaseDetails,
  view: View,
): Renderable<Schemas["Release"]> {
  const { id, tag_name, draft } = release;
  const url = releaseUrl(release, repo, view);
  const uploads = view.api === view.web ? view.web : view.web + uploadsPrefix;
  const author = details.accounts.get(release.author_id);
  const reactions = presentReactionRollup(details.reactions(id), url);
  const archive = (format: string): string | null =>
    draft ? null : `${repoUrl(repo, view)}/${format}/${encodePath(tag_name)}`;
  return {
    url,
    assets_url: `${url}/assets`,
    upload_url: `${uploads}/repos/${fullName(repo)}/releases/${id}/assets{?name,label}`,
    html_url: view.web + releasePath(release, repo),
    id,
    node_id: nodeId("RE", repo.id, id),
    author: presentUser(author ?? ghost, view),
    tag_name,
    target_commitish: release.target_commitish,
    name: release.name,
    draft: draft === 1,
    immutable: release.immutable === 1,
    prerelease: release.prerelease === 1,
    created_at: release.created_at,
    updated_at: release.updated_at,
    published_at: release.published_at,
    assets: (details.assets.get(id) ?? []).map((asset) =>
      presentAsset(asset, details.accounts.get(asset.uploader_id), release, repo, view),
    ),
    tarball_url: archive("tarball"),
    zipball_url: archive("zipball"),
    body: release.body,
    reactions: reactions.total_count > 0 ? reactions : undefined,
  };
}
