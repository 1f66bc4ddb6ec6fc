import type { Schemas } from "@forgeline/contract";
import type { ObjectType, Signature } from "../../git/format.ts";
import type { StoredCommit } from "../../git/history.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import type { View } from "../../kernel/http/view.ts";
import { timestamp } from "../../platform/clock.ts";
import type { Verification } from "../keys/index.ts";
import { fullName, type Repo, repoUrl } from "../repos/index.ts";

export const encodePath = (path: string): string => path.split("/").map(encodeURIComponent).join("/");

export const repoPageUrl = (repo: Repo, view: View): string => `${view.web}${accountPath(fullName(repo))}`;

export function objectLink(type: ObjectType, sha: string, repo: Repo, view: View): Schemas["ObjectLink"] {
  return { sha, url: `${repoUrl(repo, view)}/git/${type}s/${sha}` };
}

export const presentIdentity = ({ name, email, time }: Signature): Schemas["GitIdentity"] => ({
  name,
  email,
  date: timestamp(time * 1000),
});

export function presentGitCommit(
  commit: StoredCommit,
  verification: Verification,
  repo: Repo,
  view: View,
): Schemas["GitCommit"] {
  const link = (sha: string): Schemas["ParentLink"] => ({
    ...objectLink("commit", sha, repo, view),
    html_url: `${repoPageUrl(repo, view)}/commit/${sha}`,
  });
  return {
    ...link(commit.sha),
    node_id: nodeId("C", repo.id, commit.sha),
    author: presentIdentity(commit.author),
    committer: presentIdentity(commit.committer),
    // Git ends a message with a line break, which GitHub does not show.
    message: commit.message.replace(/\n$/, ""),
    tree: objectLink("tree", commit.tree, repo, view),
    parents: commit.parents.map(link),
    verification,
  };
}
