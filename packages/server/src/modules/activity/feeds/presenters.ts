import type { Schemas } from "@forgeline/contract";
import type { Renderable } from "../../../kernel/http/json.ts";
import type { View } from "../../../kernel/http/view.ts";
import { type AccountRef, avatarUrl, presentUser } from "../../accounts/index.ts";
import { presentIssue } from "../../issues/index.ts";
import { presentRelease } from "../../releases/index.ts";
import { fullName, ownerOf, presentRepo, type Repo, repoUrl } from "../../repos/index.ts";
import type { LoadedEvents } from "./queries.ts";
import type { EventRow, StoredPush } from "./tables.ts";

function presentActor({ id, login, type }: AccountRef, view: View): Schemas["EventActor"] {
  return {
    id,
    login,
    display_login: login.replace(/\[bot\]$/, ""),
    avatar_id: "",
    url: `${view.api}/${type === "Organization" ? "orgs" : "users"}/${encodeURIComponent(login)}`,
    avatar_url: avatarUrl(id, view),
  };
}

function presentPush(id: number, push: StoredPush, repo: Repo, view: View): Schemas["PushPayload"] {
  const commits = push.commits.map((commit) => ({
    ...commit,
    url: `${repoUrl(repo, view)}/git/commits/${commit.sha}`,
  }));
  return { repository_id: repo.id, push_id: id, ...push, commits };
}

function presentPayload(
  event: EventRow,
  repo: Repo,
  loaded: LoadedEvents,
  view: View,
): Renderable<Schemas["Event"]["payload"]> | undefined {
  const stored = JSON.parse(event.payload);
  switch (event.type) {
    case "CreateEvent":
    case "DeleteEvent":
    case "PublicEvent":
      return stored;
    case "WatchEvent":
      return { action: "started" };
    case "PushEvent":
      return presentPush(event.id, stored, repo, view);
    case "ForkEvent": {
      const forkee = loaded.repos.get(event.forkee_id);
      return forkee && { action: "forked", forkee: presentRepo(forkee, view) };
    }
    case "ReleaseEvent": {
      const release = loaded.releases.byId.get(stored.release_id);
      return release && { action: "published", release: presentRelease(release, repo, loaded.releases.details, view) };
    }
    case "PullRequestEvent":
    case "PullRequestReviewEvent":
    case "PullRequestReviewCommentEvent":
      return loaded.pulls(event, repo);
    case "MemberEvent": {
      const member = loaded.accounts.get(event.member_id);
      return member && { action: "added", member: presentUser(member, view) };
    }
    case "CommitCommentEvent": {
      const comment = loaded.comments.onCommit(event, repo);
      return comment && { action: "created", comment };
    }
    case "IssuesEvent":
    case "IssueCommentEvent": {
      const issue = loaded.issues.get(stored.issue_id);
      const comment = issue && loaded.comments.onIssue(event, issue, repo);
      if (!issue || (event.type === "IssueCommentEvent" && !comment)) return undefined;
      return {
        action: stored.action,
        issue: presentIssue(issue, repo, loaded.details, view),
        comment,
      };
    }
  }
}

/** A read has no transaction, so an event whose records were deleted between two queries is left out. */
export function presentEvents(loaded: LoadedEvents, view: View): Renderable<Schemas["Event"]>[] {
  return loaded.events.flatMap((event) => {
    const actor = loaded.accounts.get(event.actor_id);
    const repo = loaded.repos.get(event.repo_id);
    const payload = repo && presentPayload(event, repo, loaded, view);
    if (!actor || !repo || !payload) return [];
    return {
      id: String(event.id),
      type: event.type,
      actor: presentActor(actor, view),
      repo: { id: repo.id, name: fullName(repo), url: repoUrl(repo, view) },
      ...(repo.owner_type === "Organization" && { org: presentActor(ownerOf(repo), view) }),
      payload,
      public: event.public === 1 && repo.private === 0,
      created_at: event.created_at,
    };
  });
}
