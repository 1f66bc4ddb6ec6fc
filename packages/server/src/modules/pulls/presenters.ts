import type { Schemas } from "@forgeline/contract";
import type { Db, Flag } from "../../kernel/db.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import { nodeId } from "../../kernel/http/node-id.ts";
import type { View } from "../../kernel/http/view.ts";
import { type AccountRef, ghost, presentUser } from "../accounts/index.ts";
import { issuePageUrl, issueUrl, presentIssueParts } from "../issues/index.ts";
import { presentTeam } from "../orgs/index.ts";
import { ownerOf, presentToAnyone, type Repo, repoUrl } from "../repos/index.ts";
import { loadPullDetails, type PullDetails } from "./details.ts";
import { autoMergeOf } from "./merging/auto-merge.ts";
import { mergeableStateOf } from "./merging/state.ts";
import type { Pull } from "./tables.ts";

type Fields<Shape> = { [Name in keyof Shape]: Renderable<Shape[Name]> };

export const pullUrl = (repo: Repo, number: number, view: View): string => `${repoUrl(repo, view)}/pulls/${number}`;

function presentSide(
  side: { ref: string; sha: string; owner: AccountRef | undefined; repo: Repo | undefined },
  view: View,
): Fields<Schemas["PullRequestSide"]> {
  const { ref, sha, owner = ghost, repo } = side;
  return {
    label: `${owner.login}:${ref}`,
    ref,
    sha,
    user: presentUser(owner, view),
    repo: repo ? presentToAnyone(repo, view) : null,
  };
}

function presentAutoMerge(pull: Pull, details: PullDetails, view: View): Renderable<Schemas["AutoMerge"]> {
  const [request, enabler] = [autoMergeOf(pull), details.account(pull.auto_merge_by_id)];
  if (!request || !enabler) return null;
  const { merge_method, commit_title, commit_message } = request;
  return {
    enabled_by: presentUser(enabler, view),
    merge_method,
    commit_title: commit_title ?? "",
    commit_message: commit_message ?? "",
  };
}

/** As a list shows it. */
export function presentPull(pull: Pull, details: PullDetails, view: View): Fields<Schemas["SimplePullRequest"]> {
  const { repo } = details;
  const [api, url, issue] = [repoUrl(repo, view), pullUrl(repo, pull.number, view), issueUrl(repo, pull.number, view)];
  const page = issuePageUrl(repo, pull, view);
  const links = {
    self: { href: url },
    html: { href: page },
    issue: { href: issue },
    comments: { href: `${issue}/comments` },
    review_comments: { href: `${url}/comments` },
    review_comment: { href: `${api}/pulls/comments{/number}` },
    commits: { href: `${url}/commits` },
    statuses: { href: `${api}/statuses/${pull.head_sha}` },
  };
  const headOwner = details.account(pull.head_owner_id);
  return {
    id: pull.id,
    node_id: nodeId("PR", repo.id, pull.id),
    url,
    html_url: page,
    diff_url: `${page}.diff`,
    patch_url: `${page}.patch`,
    issue_url: issue,
    commits_url: links.commits.href,
    review_comments_url: links.review_comments.href,
    review_comment_url: links.review_comment.href,
    comments_url: links.comments.href,
    statuses_url: links.statuses.href,
    ...presentIssueParts(pull, repo, details, view),
    user: presentUser(details.account(pull.author_id) ?? ghost, view),
    author_association: details.authorAssociation(pull),
    draft: pull.draft === 1,
    head: presentSide({ ref: pull.head_ref, sha: pull.head_sha, owner: headOwner, repo: details.headRepo(pull) }, view),
    base: presentSide({ ref: pull.base_ref, sha: pull.base_sha, owner: ownerOf(repo), repo }, view),
    auto_merge: presentAutoMerge(pull, details, view),
    requested_reviewers: details.requestedUsers(pull).map((user) => presentUser(user, view)),
    requested_teams: details.requestedTeams(pull).map((team) => presentTeam(team, repo.owner_login, view)),
    merge_commit_sha: pull.merge_commit_sha,
    merged_at: pull.merged_at,
    _links: links,
  };
}

export async function presentPulls(
  { db, view, repo }: { db: Db; view: View; repo: Repo },
  pulls: Pull[],
): Promise<Fields<Schemas["SimplePullRequest"]>[]> {
  const details = await loadPullDetails(db, view.viewer, repo, pulls);
  return pulls.map((pull) => presentPull(pull, details, view));
}

const maybe = (value: Flag | null): boolean | null => (value === null ? null : value === 1);

export async function presentFullPull(
  { db, view, repo, now }: { db: Db; view: View; repo: Repo; now: string },
  pull: Pull,
  loaded?: PullDetails,
): Promise<Fields<Schemas["PullRequest"]>> {
  const details = loaded ?? (await loadPullDetails(db, view.viewer, repo, [pull]));
  const merger = details.account(pull.merged_by_id);
  return {
    ...presentPull(pull, details, view),
    merged: pull.merged_at !== null,
    merged_by: merger ? presentUser(merger, view) : null,
    mergeable: maybe(pull.mergeable),
    rebaseable: maybe(pull.rebaseable),
    mergeable_state: await mergeableStateOf({ db, repo, actor: view.viewer.actor, now }, pull),
    maintainer_can_modify: pull.maintainer_can_modify === 1,
    comments: pull.comments_count,
    review_comments: pull.review_comments_count,
    commits: pull.commits_count,
    additions: pull.additions,
    deletions: pull.deletions,
    changed_files: pull.changed_files,
  };
}
