import type { Db } from "../../kernel/db.ts";
import type { Viewer } from "../access/index.ts";
import type { AccountRef } from "../accounts/index.ts";
import { type IssueDetails, loadIssueDetails } from "../issues/index.ts";
import type { Team } from "../orgs/index.ts";
import { type Associations, associationsOf, type Repo, repoById, selectRepos } from "../repos/index.ts";
import { requestsOn, teamsAskedIn } from "./review-requests/queries.ts";
import { headRepoState } from "./sync/tips.ts";
import type { Pull } from "./tables.ts";

/** The records that some pull requests of one repository name, as one viewer sees them. */
export interface PullDetails extends IssueDetails {
  repo: Repo;
  /** Undefined if it is deleted, or hidden from the viewer. */
  headRepo(pull: Pull): Repo | undefined;
  authorAssociation: Associations;
  requestedUsers(pull: Pull): AccountRef[];
  requestedTeams(pull: Pull): Team[];
}

/** Takes a fixed number of queries, and no git. */
export async function loadPullDetails(db: Db, viewer: Viewer, repo: Repo, pulls: Pull[]): Promise<PullDetails> {
  const forkIds = [...new Set(pulls.flatMap(({ head_repo_id: id }) => (id === null || id === repo.id ? [] : id)))];
  const forks =
    forkIds.length > 0 ? await selectRepos(db, viewer.visibility).where("repos.id", "in", forkIds).execute() : [];
  const repos = new Map<number | null, Repo>([repo, ...forks].map((one) => [one.id, one]));
  const accountIds = pulls.flatMap((pull) => [pull.head_owner_id, pull.merged_by_id, pull.auto_merge_by_id]);
  const requests = await requestsOn(db, pulls);
  const teams = await teamsAskedIn(db, viewer, repo, requests);
  const requestsOf = ({ id }: Pull) => requests.filter(({ issue_id }) => issue_id === id);
  const details = await loadIssueDetails(db, pulls, [...accountIds, ...requests.map(({ user_id }) => user_id)]);
  return {
    ...details,
    requestedUsers: (pull) => requestsOf(pull).flatMap(({ user_id }) => details.account(user_id) ?? []),
    requestedTeams: (pull) => requestsOf(pull).flatMap(({ team_id }) => teams.get(team_id) ?? []),
    repo,
    headRepo: ({ head_repo_id }) => repos.get(head_repo_id),
    authorAssociation: await associationsOf(db, viewer, pulls),
  };
}

/** For the base's webhooks, whose receivers need the head's repository. A private fork shows unless it is cut off. */
export async function loadOfferedDetails(db: Db, viewer: Viewer, repo: Repo, pull: Pull): Promise<PullDetails> {
  const details = await loadPullDetails(db, viewer, repo, [pull]);
  if (details.headRepo(pull) || (await headRepoState(db, pull)) !== "followed") return details;
  const fork = await repoById(db, pull.head_repo_id ?? 0);
  return { ...details, headRepo: () => fork };
}
