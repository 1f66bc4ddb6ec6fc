import { posix } from "node:path";
import type { Schemas } from "@forgeline/contract";
import { statusOf } from "../../../git/changes.ts";
import type { CommitPair } from "../../../git/diffs/measure.ts";
import type { FileDiff } from "../../../git/engine/diff.ts";
import { submoduleMode, symlinkMode, treeMode, typeOfMode } from "../../../git/format.ts";
import type { TreeFile } from "../../../git/trees.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import type { View } from "../../../kernel/http/view.ts";
import { fullName, type Repo, repoUrl } from "../../repos/index.ts";
import { commitUrl } from "../commit-presenters.ts";
import { downloadLink, downloadUrl, type LinkContext } from "../download-links.ts";
import { encodePath, objectLink, repoPageUrl } from "../git-presenters.ts";

const entryTypes: Record<string, Schemas["ContentEntry"]["type"]> = {
  [treeMode]: "dir",
  [symlinkMode]: "symlink",
  [submoduleMode]: "submodule",
};

const contentsUrl = (path: string, ref: string, repo: Repo, view: View): string =>
  `${repoUrl(repo, view)}/contents/${encodePath(path)}?ref=${encodeURIComponent(ref)}`;

export function presentEntry(
  { path, mode, sha, size }: TreeFile,
  ref: string,
  context: LinkContext,
): Schemas["ContentEntry"] {
  const { repo, view } = context;
  const type = typeOfMode(mode);
  const self = contentsUrl(path, ref, repo, view);
  const git = type === "commit" ? null : objectLink(type, sha, repo, view).url;
  const html = `${repoPageUrl(repo, view)}/${type === "blob" ? "blob" : "tree"}/${encodePath(`${ref}/${path}`)}`;
  return {
    type: entryTypes[mode] ?? "file",
    name: posix.basename(path),
    path,
    sha,
    size,
    url: self,
    html_url: html,
    git_url: git,
    download_url: type === "blob" ? downloadLink({ folder: "raw", ref, path }, context) : null,
    _links: { self, git, html },
  };
}

/** If a submodule's URL is on this server, its links lead to that repository. Whether that exists is not revealed. */
export function withSubmoduleLinks(
  entry: Schemas["ContentEntry"],
  url: string | undefined,
  { repo, view }: LinkContext,
): Schemas["ContentEntry"] {
  const own = `${view.web}/${fullName(repo)}/`;
  const whole = url?.startsWith("../") && URL.canParse(url, own) ? new URL(url, own).href : (url ?? "");
  const path = whole.startsWith(view.web) ? whole.slice(view.web.length) : "";
  const [, name] = /^\/([\w-]{1,39}\/[\w.-]{1,100}?)(?:\.git)?\/?$/.exec(path) ?? [];
  if (!name) return entry;
  const [git, html] = [
    `${view.api}/repos/${name}/git/trees/${entry.sha}`,
    `${view.web}${accountPath(name)}/tree/${entry.sha}`,
  ];
  return { ...entry, git_url: git, html_url: html, _links: { self: entry.url, git, html } };
}

export function presentChangedFile(
  diff: FileDiff,
  { from, to }: CommitPair,
  repo: Repo,
  view: View,
): Schemas["ChangedFile"] {
  const { path, before, after, additions, deletions, patch } = diff;
  const status = statusOf(diff);
  // A removed file is last seen in the earlier commit.
  const at = after ? to : (from ?? to);
  return {
    sha: (after ?? before)?.sha ?? "",
    filename: path,
    previous_filename: status === "renamed" ? before?.path : undefined,
    status,
    additions,
    deletions,
    changes: additions + deletions,
    blob_url: `${repoPageUrl(repo, view)}/blob/${at}/${encodePath(path)}`,
    raw_url: downloadUrl({ folder: "raw", ref: at, path }, repo, view),
    contents_url: contentsUrl(path, at, repo, view),
    patch: patch || undefined,
  };
}

export function presentTag({ name, sha }: { name: string; sha: string }, repo: Repo, view: View): Schemas["Tag"] {
  return {
    name: name.slice("refs/tags/".length),
    node_id: nodeId("REF", repo.id, name),
    commit: { sha, url: commitUrl(sha, repo, view) },
    zipball_url: `${repoUrl(repo, view)}/zipball/${encodePath(name)}`,
    tarball_url: `${repoUrl(repo, view)}/tarball/${encodePath(name)}`,
  };
}
